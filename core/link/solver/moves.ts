import type { Board } from "../../base/grid.ts";
import type { Pair } from "../path.ts";
import { isTile } from "../stones.ts";
import { Reach } from "./reach.ts";

/** Every kind is below this. */
export const KIND_LIMIT = 64;

const NONE = -1;

/** Lists the removable pairs of one position after another, reusing its memory: the solver's inner loop. */
export class Moves {
  readonly reach: Reach;
  /** How many pairs the last scan found. */
  count = 0;
  /** How many different kinds those pairs have. */
  kinds = 0;
  /** How many of the tiles scanned have a free side. */
  exposed = 0;
  /** How many pairs it had to test for a path. */
  pathTests = 0;

  readonly #rows: number;
  readonly #cols: number;
  readonly #found: number[] = [];
  readonly #hasPair = new Uint8Array(KIND_LIMIT);
  /** Chains that lead back through the exposed tiles of each kind. */
  readonly #lastOfKind = new Int16Array(KIND_LIMIT);
  readonly #previousEqual: Int16Array;

  constructor(size: Pick<Board, "rows" | "cols">) {
    this.reach = new Reach(size);
    this.#rows = size.rows;
    this.#cols = size.cols;
    this.#previousEqual = new Int16Array(size.rows * size.cols);
  }

  /** Finds pairs in reading order. It stops after the row in which it has `enough`. */
  scan(cells: Uint8Array, enough = Infinity): this {
    const { reach } = this;
    const cols = this.#cols, lastOfKind = this.#lastOfKind.fill(NONE), previousEqual = this.#previousEqual;
    reach.survey(cells);
    this.#hasPair.fill(0);
    this.count = this.kinds = 0;
    this.exposed = this.pathTests = 0;
    for (let row = 0, cell = 0; row < this.#rows && this.count < enough; row++) {
      const exposed = reach.exposedIn(row);
      for (let col = 0; col < cols; col++, cell++) {
        const kind = cells[cell];
        if (!isTile(kind)) continue;
        const left = col > 0 ? cell - 1 : NONE, above = row > 0 ? cell - cols : NONE;
        if (left !== NONE && cells[left] === kind) this.#add(left, cell, kind);
        if (above !== NONE && cells[above] === kind) this.#add(above, cell, kind);
        // A buried tile can pair only with a neighbour, which spares most of the work on a full board.
        if ((exposed >> col & 1) === 0) continue;
        for (let other = lastOfKind[kind]; other !== NONE; other = previousEqual[other]) {
          this.pathTests++;
          if (other !== left && other !== above && reach.connects(other, cell)) this.#add(other, cell, kind);
        }
        previousEqual[cell] = lastOfKind[kind];
        lastOfKind[kind] = cell;
        this.exposed++;
      }
    }
    return this;
  }

  first(): Pair | null {
    return this.count === 0 ? null : [this.#found[0], this.#found[1]];
  }

  all(): Pair[] {
    const pairs: Pair[] = [];
    for (let i = 0; i < this.count; i++) pairs.push([this.#found[2 * i], this.#found[2 * i + 1]]);
    return pairs;
  }

  #add(a: number, b: number, kind: number): void {
    this.#found[2 * this.count] = a;
    this.#found[2 * this.count + 1] = b;
    this.count++;
    if (this.#hasPair[kind] === 0) this.kinds++;
    this.#hasPair[kind] = 1;
  }
}
