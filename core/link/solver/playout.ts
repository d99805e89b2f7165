import type { Pair } from "../pair.ts";
import type { Shift } from "../shift.ts";
import { countTiles, isTile } from "../stones.ts";
import type { Holds } from "../twists/holds.ts";
import { Moves } from "./moves.ts";
import { Slider } from "./slider.ts";
import type { TwistedBoard } from "../twists/twist.ts";

/** A game played ahead on a copy of a board. It remembers where each tile began, so its moves make a plan. */
export class Playout {
  readonly cells: Uint8Array;
  /** For each cell, the one on which its tile began, or -1. */
  readonly starts: Int16Array;
  readonly plan: Pair[] = [];
  readonly #moves: Moves;
  readonly #slider: Slider;
  readonly #movesToWin: number;

  constructor(board: TwistedBoard, shift: Shift) {
    this.cells = board.cells.slice();
    this.starts = new Int16Array(this.cells.length).map((_, cell) => isTile(this.cells[cell]) ? cell : -1);
    this.#moves = new Moves(board);
    this.#moves.load(this.cells);
    this.#slider = new Slider(board, shift);
    this.#movesToWin = countTiles(board) / 2;
  }

  get won(): boolean {
    return this.plan.length === this.#movesToWin;
  }

  get holds(): Holds | null {
    return this.#moves.holds;
  }

  /** Whether a path now joins two different tiles, whatever their kinds, and no twist holds either. */
  connects(a: number, b: number): boolean {
    const { reach, holds } = this.#moves;
    return reach.connects(a, b) && !holds?.has(this.cells, a) && !holds?.has(this.cells, b);
  }

  /** The cells of all the tiles that a path now joins to this one, whatever their kinds. */
  connectedTo(cell: number): number[] {
    const found: number[] = [];
    for (let other = 0; other < this.starts.length; other++) {
      if (other !== cell && this.starts[other] >= 0 && this.connects(cell, other)) found.push(other);
    }
    return found;
  }

  firstRemovablePair(): Pair | null {
    return this.#moves.scan(this.cells, 1).first();
  }

  /** Removes the tiles that now stand on these cells, and slides the rest. */
  remove(pair: Pair): void {
    const settled = this.plan.length > 0;
    this.plan.push([this.starts[pair[0]], this.starts[pair[1]]]);
    this.#slider.remove(this.cells, pair, settled);
    this.#slider.remove(this.starts, pair, settled, -1);
    this.#moves.load(this.cells);
  }
}
