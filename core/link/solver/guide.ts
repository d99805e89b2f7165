import type { Board } from "../../base/grid.ts";
import type { Plan } from "../plan.ts";
import { lanesOf, type Shift } from "../shift.ts";
import { KIND_LIMIT } from "./moves.ts";

/** Lanes are numbered modulo this, to keep the tables small. */
const LANES = 32;

/**
 * What a search knows about a pair apart from any one position: what the plan meant to do with its tiles,
 * and how often it has been tried. A tile is known by its kind and by the lane in which it slides.
 * That sometimes confuses two tiles, which can cost time but never a verdict.
 */
export class Guide {
  readonly #laneOf: Uint8Array;
  /** For each tile, its turn in the plan, from 1. */
  readonly #turns = new Uint8Array(KIND_LIMIT * LANES);
  readonly #tries = new Int32Array(KIND_LIMIT * LANES * LANES);

  constructor(board: Board, shift: Shift, plan: Plan) {
    this.#laneOf = board.cells.map((_, cell) => cell % LANES);
    lanesOf(board, shift).forEach((lane, number) => {
      for (const cell of lane) this.#laneOf[cell] = number % LANES;
    });
    plan.forEach((pair, turn) => {
      for (const cell of pair) this.#turns[this.#tile(board.cells[cell], cell)] = turn + 1;
    });
  }

  /** The sum of the turns at which the plan meant to remove these two tiles. Without a plan it is 0. */
  turns(kind: number, a: number, b: number): number {
    return this.#turns[this.#tile(kind, a)] + this.#turns[this.#tile(kind, b)];
  }

  /** The number of binary digits in how often this pair has been tried. */
  wear(kind: number, a: number, b: number): number {
    return 32 - Math.clz32(this.#tries[this.#pair(kind, a, b)]);
  }

  noteTry(kind: number, a: number, b: number): void {
    this.#tries[this.#pair(kind, a, b)]++;
  }

  #tile(kind: number, cell: number): number {
    return kind * LANES + this.#laneOf[cell];
  }

  #pair(kind: number, a: number, b: number): number {
    return this.#tile(kind, a) * LANES + this.#laneOf[b];
  }
}
