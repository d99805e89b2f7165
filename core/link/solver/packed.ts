/**
 * The solver keeps a move as one number: nine bits for each cell, and above them a merit, so that moves sort by
 * merit.
 */
import type { Pair } from "../pair.ts";

export function packMove(a: number, b: number, merit = 0): number {
  return merit << 18 | a << 9 | b;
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
