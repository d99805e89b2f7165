import type { Board } from "../../base/grid.ts";
import type { Plan } from "../plan.ts";
import { type Shift, slideLinesOf } from "../shift.ts";
import { KIND_LIMIT } from "./moves.ts";

/** Slide lines are numbered modulo this, to keep the arrays small. */
const LINES = 32;

/**
 * Helps the search to order its moves. For a pair, in whatever position, it knows where the plan has its tiles and how
 * often it has been tried. A tile is identified by its kind and by the line in which it slides. That sometimes
 * confuses two tiles, which can slow the search but cannot make its answer wrong.
 */
export class MoveHistory {
  readonly #lineOf: Uint8Array;
  /** For each tile, its pair's place in the plan, from 1. */
  readonly #places = new Uint8Array(KIND_LIMIT * LINES);
  readonly #tries = new Int32Array(KIND_LIMIT * LINES * LINES);

  constructor(board: Board, shift: Shift, plan: Plan) {
    this.#lineOf = board.cells.map((_, cell) => cell % LINES);
    slideLinesOf(board, shift).forEach((line, number) => {
      for (const cell of line) this.#lineOf[cell] = number % LINES;
    });
    plan.forEach((pair, place) => {
      for (const cell of pair) this.#places[this.#tile(board.cells[cell], cell)] = place + 1;
    });
  }

  /** The sum of these two tiles' places in the plan. Without a plan it is 0. */
  planOrder(kind: number, a: number, b: number): number {
    return this.#places[this.#tile(kind, a)] + this.#places[this.#tile(kind, b)];
  }

  /** How often this pair has been tried, on a logarithmic scale: the number of binary digits in the count. */
  triesLog(kind: number, a: number, b: number): number {
    return 32 - Math.clz32(this.#tries[this.#pair(kind, a, b)]);
  }

  noteTry(kind: number, a: number, b: number): void {
    this.#tries[this.#pair(kind, a, b)]++;
  }

  #tile(kind: number, cell: number): number {
    return kind * LINES + this.#lineOf[cell];
  }

  #pair(kind: number, a: number, b: number): number {
    return this.#tile(kind, a) * LINES + this.#lineOf[b];
  }
}
