import process from "node:process";
import { type Board, filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import type { Move } from "../../../core/lines/advisor/moves.ts";
import { PRESET_98 } from "../../../core/lines/modes/lines98.ts";
import { openingPosition, type Position } from "../../../core/lines/position.ts";
import { CLASSIC, LINES_98, type Ruleset } from "../../../core/lines/ruleset.ts";
import { playTurn } from "../../../core/lines/turn.ts";

/** Chooses a move from what a person would see. */
export type Player = (board: Board, next: readonly number[], landing?: readonly number[]) => Move | null;

/** A classic board's size, or the rules of Lines 98. */
export type Size = number | "98";

/** Which game to play, and for how many turns. A turn is one move, whether or not it clears a line. */
export interface Trial {
  readonly size: Size;
  readonly colors: number;
  readonly turns: number;
  readonly seed: string;
}

/** How a player fared. */
export interface Outcome {
  readonly turns: number;
  readonly gamesLost: number;
  readonly meanBalls: number;
  readonly mostBalls: number;
  /** The milliseconds of CPU time spent choosing each move, in rising order. */
  readonly times: Float64Array;
}

/** How many turns pass between reports of progress. */
const STRETCH = 20_000;

export const readSizes = (list: string): Size[] =>
  list.split(",").map((size) => size === "98" ? size : Number(size));

export const sideOf = (size: Size): number => size === "98" ? PRESET_98.size : size;

export const nameOf = (size: Size): string => size === "98" ? "Lines 98" : `${size} × ${size}`;

export const rulesetOf = (size: Size): Ruleset => size === "98" ? LINES_98 : CLASSIC;

export function open(size: Size, colors: number, seed: string): Position {
  return openingPosition(
    rulesetOf(size),
    sideOf(size),
    size === "98" ? PRESET_98.colors : colors,
    Random.fromSeed(seed),
  );
}

/** The CPU time that the process has used, in milliseconds. Other programs disturb it less than the clock. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A turn as it was played. */
export interface Played {
  readonly position: Position;
  readonly move: Move;
}

/** Plays one game until it is lost, or for this many turns. */
export function playGame(size: Size, player: Player, opening: Position, turns: number): Played[] {
  const played: Played[] = [];
  let position = opening;
  while (played.length < turns) {
    const move = player(position.board, position.next, position.landing)!;
    played.push({ position, move });
    const turn = playTurn(rulesetOf(size), position, move.from, move.to)!;
    if (turn.over) break;
    position = turn.position;
  }
  return played;
}

/** Plays by the real rules until the turns are used up, opening a new game after each one lost. */
export function selfPlay(
  player: Player,
  { size, colors, turns, seed }: Trial,
  onProgress?: (soFar: Outcome) => void,
): Outcome {
  const game = (number: number): Position => open(size, colors, `${seed} ${size} ${number}`);
  const times = new Float64Array(turns);
  let gamesLost = 0;
  let balls = 0;
  let mostBalls = 0;
  let position = game(0);

  function outcomeAfter(played: number): Outcome {
    const sorted = times.slice(0, played).sort();
    return { turns: played, gamesLost, meanBalls: balls / played, mostBalls, times: sorted };
  }

  for (let played = 0; played < turns; played++) {
    if (played > 0 && played % STRETCH === 0) onProgress?.(outcomeAfter(played));
    const standing = filledCells(position.board).length;
    balls += standing;
    mostBalls = Math.max(mostBalls, standing);
    const start = cpuTime();
    const move = player(position.board, position.next, position.landing);
    times[played] = cpuTime() - start;

    const turn = move && playTurn(rulesetOf(size), position, move.from, move.to);
    if (!turn) throw new Error(`No legal move was chosen at turn ${played + 1}`);
    position = turn.over ? game(++gamesLost) : turn.position;
  }
  return outcomeAfter(turns);
}
