/** The number of the position from which the search starts. */
export const START = 0;

/** Positions are kept in pages of this many, so that memory grows with the search and is never copied. */
const PAGE = 1024;

/**
 * Every position that a search has reached, each once, numbered in order.
 * Positions are compared in full, never by hash alone: a collision could pass off a winnable board as lost.
 */
export class Positions {
  /** The position being worked on: `load` fills it and `add` keeps a copy. */
  readonly cells: Uint8Array;
  /** The same memory, to copy, hash and compare four cells at a time. */
  readonly #words: Int32Array;
  readonly #pages: Int32Array[] = [];
  /** A hash map with open addressing. Each slot is a position's hash, then its number plus 1, or 0 if free. */
  #slots = new Int32Array(4 * PAGE);
  #size = 0;

  constructor(start: Uint8Array) {
    this.#words = new Int32Array(Math.ceil(start.length / 4));
    this.cells = new Uint8Array(this.#words.buffer, 0, start.length);
    this.cells.set(start);
    this.add();
  }

  get size(): number {
    return this.#size;
  }

  load(position: number): void {
    const words = this.#words, page = this.#pageOf(position), offset = position % PAGE * words.length;
    for (let i = 0; i < words.length; i++) words[i] = page[offset + i];
  }

  /** The number of the position in `cells`, which is kept if it is new. */
  add(): number {
    const slots = this.#slots, mask = slots.length - 2, hash = this.#hash();
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && this.#equals(slots[slot + 1] - 1)) return slots[slot + 1] - 1;
    }
    const position = this.#size++, words = this.#words;
    slots[slot] = hash;
    slots[slot + 1] = position + 1;
    if (position % PAGE === 0) this.#pages.push(new Int32Array(PAGE * words.length));
    this.#pageOf(position).set(words, position % PAGE * words.length);
    if (4 * this.#size > slots.length) this.#growSlots();
    return position;
  }

  #pageOf(position: number): Int32Array {
    return this.#pages[Math.floor(position / PAGE)];
  }

  #growSlots(): void {
    const old = this.#slots, slots = this.#slots = new Int32Array(2 * old.length), mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }

  #hash(): number {
    const words = this.#words;
    let hash = 0;
    for (let i = 0; i < words.length; i++) {
      hash = Math.imul(hash << 13 | hash >>> 19, 0x9e3779b1) + words[i] | 0;
    }
    hash = Math.imul(hash ^ hash >>> 15, 0x85ebca6b);
    return hash ^ hash >>> 15;
  }

  #equals(position: number): boolean {
    const words = this.#words, page = this.#pageOf(position), offset = position % PAGE * words.length;
    for (let i = 0; i < words.length; i++) {
      if (words[i] !== page[offset + i]) return false;
    }
    return true;
  }
}
