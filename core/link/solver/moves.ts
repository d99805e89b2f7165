import type { Pair } from "../pair.ts";
import { STONE } from "../stones.ts";
import { Holds } from "../twists/holds.ts";
import type { TwistedBoard } from "../twists/twist.ts";
import { packMove, unpackMove } from "./packed.ts";
import { lowestBit, Reach } from "./reach.ts";

/** Every kind is below this. */
export const KIND_LIMIT = 64;

const NONE = -1;

/** Lists the removable pairs of one position after another, reusing its memory: the solver's inner loop. */
export class Moves {
  readonly reach: Reach;
  /** The tiles that the board's twist holds, if it has one. No pair with a held tile is listed. */
  readonly holds: Holds | null;
  /** How many pairs the last scan found. */
  count = 0;
  /** How many different kinds those pairs have. */
  kinds = 0;
  /** How many of the tiles scanned have a free side. */
  exposed = 0;
  /** How many pairs it had to test for a path. */
  pathTests = 0;
  /** How many different kinds it saw, and how many tiles of each. */
  kindsLeft = 0;
  readonly tilesOf = new Uint16Array(KIND_LIMIT);
  /** The pairs, packed. Only the first `count` belong to the last scan. */
  readonly found: number[] = [];

  readonly #rows: number;
  readonly #cols: number;
  readonly #hasPair = new Uint8Array(KIND_LIMIT);
  /** A linked list of the exposed tiles of each kind: the last one found, and for each tile the one before it. */
  readonly #lastOfKind = new Int16Array(KIND_LIMIT);
  readonly #previousEqual: Int16Array;

  constructor(board: TwistedBoard) {
    this.reach = new Reach(board);
    this.holds = board.twist ? new Holds(board, board.twist) : null;
    this.#rows = board.rows;
    this.#cols = board.cols;
    this.#previousEqual = new Int16Array(board.rows * board.cols);
  }

  /** Finds pairs in reading order. It stops after the row in which it has `enough`. */
  scan(cells: Uint8Array, enough = Infinity): this {
    const { reach, holds } = this;
    const cols = this.#cols, lastOfKind = this.#lastOfKind.fill(NONE), previousEqual = this.#previousEqual;
    reach.load(cells);
    this.#hasPair.fill(0);
    const tilesOf = this.tilesOf.fill(0);
    this.count = this.kinds = this.kindsLeft = 0;
    this.exposed = this.pathTests = 0;
    for (let row = 0; row < this.#rows && this.count < enough; row++) {
      const exposed = reach.exposedIn(row);
      for (let filled = reach.filledIn(row); filled !== 0; filled &= filled - 1) {
        const col = lowestBit(filled), cell = row * cols + col, kind = cells[cell];
        if (kind === STONE) continue;
        this.kindsLeft += Number(tilesOf[kind]++ === 0);
        if (holds?.has(cells, cell)) continue;
        const left = col > 0 ? cell - 1 : NONE, above = row > 0 ? cell - cols : NONE;
        if (left !== NONE && cells[left] === kind && !holds?.has(cells, left)) this.#add(left, cell, kind);
        if (above !== NONE && cells[above] === kind && !holds?.has(cells, above)) {
          this.#add(above, cell, kind);
        }
        // A tile with no free side can pair only with a neighbour. Skipping it saves most of the work on a full board.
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
    return this.count === 0 ? null : unpackMove(this.found[0]);
  }

  all(): Pair[] {
    return this.found.slice(0, this.count).map(unpackMove);
  }

  #add(a: number, b: number, kind: number): void {
    this.found[this.count++] = packMove(a, b);
    if (this.#hasPair[kind] === 0) this.kinds++;
    this.#hasPair[kind] = 1;
  }
}
