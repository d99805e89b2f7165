import { filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { MODEL } from "../../../core/lines/advisor/advise.ts";
import { Foresight } from "../../../core/lines/advisor/foresight.ts";
import type { Move } from "../../../core/lines/advisor/moves.ts";
import { bestMove, glance } from "../../../core/lines/advisor/search.ts";
import { playTurn, type Table } from "../../../core/lines/turn.ts";
import type { Player } from "./self_play.ts";

/** How far a playout goes. It counts landings, so that both sides of a comparison are dealt as many balls. */
export const LANDINGS = 10;

const GLANCE = glance(8);

/** The advisor at one move deep: a good player, and quick enough for playouts. */
export const hastyAdvisor: Player = (board, next, landing) =>
  (landing
    ? new Foresight(board, { next, landing }, MODEL).best(GLANCE)
    : bestMove(board, next, MODEL, GLANCE)) ??
    null;

/** Where a playout ends. A lost game counts as a full board. */
export interface Ending {
  readonly balls: number;
  readonly lost: boolean;
}

/** Makes a move, and lets a player go on. The seed replaces the game's own future, which nobody had seen. */
export function playOut(start: Table, first: Move, player: Player, seed: string): Ending {
  let table: Table = { ...start, random: Random.fromSeed(seed).state };
  let move = first;
  let landings = 0;
  while (true) {
    const turn = playTurn(table, move.from, move.to)!;
    table = turn.table;
    if (turn.over) return { balls: table.board.cells.length, lost: true };
    landings += turn.phases.filter(({ type }) => type === "land").length;
    if (landings >= LANDINGS) return { balls: filledCells(table.board).length, lost: false };
    move = player(table.board, table.next, table.landing)!;
  }
}
