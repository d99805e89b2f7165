import process from "node:process";
import { type Board, filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import type { Move } from "../../../core/lines/advisor/moves.ts";
import { LINES_98, openTable, openTable98, playTurn, type Table } from "../../../core/lines/turn.ts";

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

export const sideOf = (size: Size): number => size === "98" ? LINES_98.size : size;

export const nameOf = (size: Size): string => size === "98" ? "Lines 98" : `${size} × ${size}`;

export function open(size: Size, colors: number, seed: string): Table {
  const random = Random.fromSeed(seed);
  return size === "98" ? openTable98(random) : openTable(size, colors, random);
}

/** The CPU time that the process has used, in milliseconds. Other programs disturb it less than the clock. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A turn as it was played. */
export interface Played {
  readonly table: Table;
  readonly move: Move;
}

/** Plays one game until it is lost, or for this many turns. */
export function playGame(player: Player, opening: Table, turns: number): Played[] {
  const played: Played[] = [];
  let table = opening;
  while (played.length < turns) {
    const move = player(table.board, table.next, table.landing)!;
    played.push({ table, move });
    const turn = playTurn(table, move.from, move.to)!;
    if (turn.over) break;
    table = turn.table;
  }
  return played;
}

/** Plays by the real rules until the turns are used up, opening a new game after each one lost. */
export function selfPlay(
  player: Player,
  { size, colors, turns, seed }: Trial,
  onProgress?: (soFar: Outcome) => void,
): Outcome {
  const game = (number: number): Table => open(size, colors, `${seed} ${size} ${number}`);
  const times = new Float64Array(turns);
  let gamesLost = 0;
  let balls = 0;
  let mostBalls = 0;
  let table = game(0);

  function outcomeAfter(played: number): Outcome {
    const sorted = times.slice(0, played).sort();
    return { turns: played, gamesLost, meanBalls: balls / played, mostBalls, times: sorted };
  }

  for (let played = 0; played < turns; played++) {
    if (played > 0 && played % STRETCH === 0) onProgress?.(outcomeAfter(played));
    const standing = filledCells(table.board).length;
    balls += standing;
    mostBalls = Math.max(mostBalls, standing);
    const start = cpuTime();
    const move = player(table.board, table.next, table.landing);
    times[played] = cpuTime() - start;

    const turn = move && playTurn(table, move.from, move.to);
    if (!turn) throw new Error(`No legal move was chosen at turn ${played + 1}`);
    table = turn.over ? game(++gamesLost) : turn.table;
  }
  return outcomeAfter(turns);
}
