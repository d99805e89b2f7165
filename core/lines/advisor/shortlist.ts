import type { Move } from "./moves.ts";

/** A move, and how good it looks. More is better. */
export interface Candidate extends Move {
  readonly worth: number;
}

/** The best few of the moves offered, best first. Of two with equal worth, the one offered first comes first. */
export class Shortlist {
  readonly moves: Candidate[] = [];
  /** The worth that a move must exceed to get in. */
  bar = -Infinity;
  readonly #length: number;

  constructor(length: number) {
    this.#length = length;
  }

  offer(from: number, to: number, worth: number): void {
    if (worth <= this.bar) return;
    const { moves } = this;
    let place = Math.min(moves.length, this.#length - 1);
    for (; place > 0 && moves[place - 1].worth < worth; place--) moves[place] = moves[place - 1];
    moves[place] = { from, to, worth };
    if (moves.length === this.#length) this.bar = moves[moves.length - 1].worth;
  }
}
