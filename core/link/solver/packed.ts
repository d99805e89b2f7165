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

/** Sorts moves in place, with the best last. For the usual handful, insertion is much the quickest way. */
export function sorted(moves: number[]): number[] {
  if (moves.length > 16) return moves.sort((a, b) => a - b);
  for (let i = 1; i < moves.length; i++) {
    const move = moves[i];
    let place = i;
    for (; place > 0 && moves[place - 1] > move; place--) moves[place] = moves[place - 1];
    moves[place] = move;
  }
  return moves;
}
