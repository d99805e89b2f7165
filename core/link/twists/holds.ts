import type { Board } from "../../base/grid.ts";
import { cellList } from "../../base/schemas.ts";
import { type Twist, TWISTS } from "./twist.ts";

/** Tells the dealer and the solver which tiles a twist holds, in any position that play reaches from one board. */
export class Holds {
  readonly #start: Board;
  readonly #name: Twist["name"];
  /** 1 for each cell whose tile was held at the start. */
  readonly #held: Uint8Array;

  constructor(start: Board, { name, held }: Twist) {
    this.#start = start;
    this.#name = name;
    this.#held = new Uint8Array(start.cells.length);
    for (const cell of held) this.#held[cell] = 1;
  }

  /** The twist as it stood at the start, after any swaps. */
  get twist(): Twist {
    return { name: this.#name, held: cellList([...this.#held.keys()].filter((cell) => this.#held[cell])) };
  }

  has(cells: Uint8Array, cell: number): boolean {
    return this.#held[cell] === 1 && TWISTS[this.#name].stillHolds(cell, this.#start, cells);
  }

  swap(a: number, b: number): void {
    [this.#held[a], this.#held[b]] = [this.#held[b], this.#held[a]];
  }
}
