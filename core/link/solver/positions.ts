import type { Pair } from "../path.ts";

/** The number of the position from which the search starts. */
export const START = 0;

/**
 * Every position that a search has reached, each once, numbered in order, with the move that led to it.
 * Positions are compared in full, never by hash alone: a collision could pass off a winnable board as lost.
 */
export class Positions {
  /** The position being worked on: `load` fills it and `add` keeps a copy. */
  readonly cells: Uint8Array;
  /** The same memory, to copy, hash and compare four cells at a time. */
  readonly #words: Int32Array;
  readonly #kept: Int32Array;
  /** A hash table with open addressing: a position's number plus 1, or 0 in a free slot. */
  readonly #slots: Int32Array;
  readonly #parents: number[] = [];
  readonly #moves: Pair[] = [];

  constructor(start: Uint8Array, capacity: number) {
    this.#words = new Int32Array(Math.ceil(start.length / 4));
    this.cells = new Uint8Array(this.#words.buffer, 0, start.length);
    this.#kept = new Int32Array(this.#words.length * capacity);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity)));
    this.cells.set(start);
    this.add(START, [-1, -1]);
  }

  get size(): number {
    return this.#parents.length;
  }

  load(position: number): void {
    const words = this.#words, kept = this.#kept, offset = position * words.length;
    for (let i = 0; i < words.length; i++) words[i] = kept[offset + i];
  }

  /** The number of the position in `cells`, which is kept if it is new. */
  add(parent: number, move: Pair): number {
    const slots = this.#slots, mask = slots.length - 1;
    let slot = this.#hash() & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.#equals(slots[slot] - 1)) return slots[slot] - 1;
    }
    const position = this.#parents.length;
    slots[slot] = position + 1;
    this.#kept.set(this.#words, position * this.#words.length);
    this.#parents.push(parent);
    this.#moves.push(move);
    return position;
  }

  /** The moves from the start, each naming cells as they were at its turn. */
  movesTo(position: number): Pair[] {
    const moves: Pair[] = [];
    for (let step = position; step !== START; step = this.#parents[step]) moves.push(this.#moves[step]);
    return moves.reverse();
  }

  #hash(): number {
    const words = this.#words;
    let hash = 0;
    for (let i = 0; i < words.length; i++) {
      hash = Math.imul(hash ^ words[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  #equals(position: number): boolean {
    const words = this.#words, kept = this.#kept, offset = position * words.length;
    for (let i = 0; i < words.length; i++) {
      if (words[i] !== kept[offset + i]) return false;
    }
    return true;
  }
}
