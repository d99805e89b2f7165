import { filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { MODEL } from "../../../core/lines/advisor/advise.ts";
import { KnownLandingSearch } from "../../../core/lines/advisor/known_landing_search.ts";
import type { Move } from "../../../core/lines/advisor/moves.ts";
import { bestMove, oneMoveDeep } from "../../../core/lines/advisor/search.ts";
import { type Position } from "../../../core/lines/position.ts";
import type { Ruleset } from "../../../core/lines/ruleset.ts";
import { playTurn } from "../../../core/lines/turn.ts";
import type { Player } from "./self_play.ts";

/** How far a playout goes. It counts landings, so that both sides of a comparison are dealt as many balls. */
export const LANDINGS = 10;

const ONE_MOVE_DEEP = oneMoveDeep(8);

/** The advisor at one move deep: a good player, and quick enough for playouts. */
export const hastyAdvisor: Player = (board, next, landing) =>
  (landing
    ? new KnownLandingSearch(board, { next, landing }, MODEL).best(ONE_MOVE_DEEP)
    : bestMove(board, next, MODEL, ONE_MOVE_DEEP)) ??
    null;

/** Where a playout ends. A lost game counts as a full board. */
export interface Ending {
  readonly balls: number;
  readonly lost: boolean;
}

/** Makes a move, and lets a player go on. The seed replaces the game's own future, which nobody had seen. */
export function playOut(
  ruleset: Ruleset,
  start: Position,
  first: Move,
  player: Player,
  seed: string,
): Ending {
  let position: Position = { ...start, random: Random.fromSeed(seed).state };
  let move = first;
  let landings = 0;
  while (true) {
    const turn = playTurn(ruleset, position, move.from, move.to)!;
    position = turn.position;
    if (turn.over) return { balls: position.board.cells.length, lost: true };
    landings += turn.phases.filter(({ type }) => type === "land").length;
    if (landings >= LANDINGS) return { balls: filledCells(position.board).length, lost: false };
    move = player(position.board, position.next, position.landing)!;
  }
}
