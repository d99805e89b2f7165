/** The generator's 128 bits of state. A game stores them, so the same move after an undo has the same outcome. */
export type RandomState = Uint32Array;

const rotate = (bits: number, by: number): number => bits << by | bits >>> 32 - by;

/** The xoshiro128** generator of Blackman and Vigna: small, quick, and the same on every machine. */
export class Random {
  /** Signed 32-bit numbers. A plain array is quicker to make than a typed one, and each click makes one. */
  readonly #words: number[];

  constructor(state: ArrayLike<number>) {
    this.#words = [state[0] | 0, state[1] | 0, state[2] | 0, state[3] | 0];
  }

  /** Stirs each character of any text into the whole state. */
  static fromSeed(seed: string): Random {
    const random = new Random([0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344]);
    const words = random.#words;
    for (let i = 0; i < seed.length + 16; i++) {
      const stirred = random.#next() ^ (i < seed.length ? seed.charCodeAt(i) + 1 : 0);
      words[i % 4] = words[i % 4] + Math.imul(stirred, 0x9e3779b1) | 0;
    }
    return random;
  }

  get state(): RandomState {
    return new Uint32Array(this.#words);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return this.#next() / 2 ** 32;
  }

  /** A whole number under `limit`. It takes one draw whatever the limit, so equal seeds stay in step. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  #next(): number {
    const words = this.#words;
    const result = Math.imul(rotate(Math.imul(words[1], 5), 7), 9);
    const carried = words[1] << 9;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= carried;
    words[3] = rotate(words[3], 11);
    return result >>> 0;
  }
}
