/**
 * The solver keeps a move as one number: nine bits for each cell, one that marks it as postponed (see `Age`), and
 * above them a merit, so that moves sort by merit.
 */
import type { Pair } from "../pair.ts";

export function packMove(a: number, b: number, merit = 0, postponed = false): number {
  return merit << 19 | Number(postponed) << 18 | a << 9 | b;
}

/** The move without its merit and its mark. */
export function cellsOf(move: number): number {
  return move & (1 << 18) - 1;
}

export function isPostponed(move: number): boolean {
  return (move >> 18 & 1) === 1;
}

export function firstOf(move: number): number {
  return move >> 9 & 511;
}

export function secondOf(move: number): number {
  return move & 511;
}

export function unpackMove(move: number): Pair {
  return [firstOf(move), secondOf(move)];
}
