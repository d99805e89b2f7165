import { EMPTY } from "../../base/grid.ts";
import type { Pair } from "../pair.ts";
import { STONE } from "../stones.ts";
import { Holds } from "../twists/holds.ts";
import type { TwistedBoard } from "../twists/twist.ts";
import { packMove, unpackMove } from "./packed.ts";
import { lowestBit, Reach } from "./reach.ts";

/** Every kind is below this. */
export const KIND_LIMIT = 64;

const NONE = -1;

/**
 * Lists the removable pairs of one position after another: the solver's inner loop. Most positions differ from
 * the one before in a few cells, so it keeps what it knows and looks again only at the cells that changed.
 */
export class Moves {
  readonly reach: Reach;
  /** The tiles that the board's twist holds, if it has one. No pair with a held tile is listed. */
  readonly holds: Holds | null;
  /** How many tiles of each kind the position has. The entries for empty cells and stones mean nothing. */
  readonly tilesOf = new Uint16Array(KIND_LIMIT);
  /** How many pairs the last scan found, and how many different kinds those have. */
  count = 0;
  kinds = 0;
  /** How many of the tiles scanned have a free side, and how many of those are among the last two of their kind. */
  exposed = 0;
  exposedOfLastPairs = 0;
  /** How many pairs it had to test for a path. */
  pathTests = 0;
  /** The pairs, packed. Only the first `count` belong to the last scan. */
  readonly found: number[] = [];

  readonly #rows: number;
  readonly #cols: number;
  readonly #rowOf: Uint8Array;
  /** The loaded position and the one being loaded, each also as words, to compare four cells at a time. */
  readonly #cells: Uint8Array;
  readonly #words: Int32Array;
  readonly #nextCells: Uint8Array;
  readonly #nextWords: Int32Array;
  /** For each row, a bit for each cell that may equal the one to its left or above it. A scan clears those that do not. */
  readonly #mayAdjoin: Int32Array;
  /** For each kind, the number of the last scan that found a pair of it. */
  readonly #lastScanWithPair = new Int32Array(KIND_LIMIT);
  #scans = 0;
  /** A linked list of the exposed tiles of each kind: the last one found, and for each tile the one before it. */
  readonly #lastOfKind = new Int16Array(KIND_LIMIT);
  readonly #previousEqual: Int16Array;

  constructor(board: TwistedBoard) {
    const size = board.rows * board.cols;
    this.reach = new Reach(board);
    this.holds = board.twist ? new Holds(board, board.twist) : null;
    this.#rows = board.rows;
    this.#cols = board.cols;
    this.#rowOf = new Uint8Array(size).map((_, cell) => Math.floor(cell / board.cols));
    this.#words = new Int32Array(Math.ceil(size / 4));
    this.#cells = new Uint8Array(this.#words.buffer);
    this.#nextWords = new Int32Array(this.#words.length);
    this.#nextCells = new Uint8Array(this.#nextWords.buffer);
    this.#mayAdjoin = new Int32Array(board.rows);
    this.#previousEqual = new Int16Array(size);
  }

  /** Brings `reach` and the counts of tiles up to date with a position. */
  load(cells: Uint8Array): void {
    const words = this.#words, nextWords = this.#nextWords;
    this.#nextCells.set(cells);
    for (let word = 0; word < words.length; word++) {
      if (words[word] === nextWords[word]) continue;
      for (let cell = 4 * word; cell < 4 * word + 4; cell++) {
        if (this.#cells[cell] !== this.#nextCells[cell]) this.#change(cell, this.#nextCells[cell]);
      }
    }
  }

  /** Loads a position and finds its pairs in reading order. It stops after the row in which it has `enough`. */
  scan(cells: Uint8Array, enough = Infinity): this {
    this.load(cells);
    const { reach, holds, tilesOf } = this;
    const cols = this.#cols, lastOfKind = this.#lastOfKind.fill(NONE), previousEqual = this.#previousEqual;
    let exposedTiles = 0, exposedOfLastPairs = 0, pathTests = 0;
    this.#scans++;
    this.count = this.kinds = 0;
    for (let row = 0; row < this.#rows && this.count < enough; row++) {
      const exposed = reach.exposedIn(row), mayAdjoin = this.#mayAdjoin[row] & reach.filledIn(row);
      // A tile with no free side can pair only with a neighbour. Skipping the others saves most of the work.
      for (let toVisit = exposed | mayAdjoin; toVisit !== 0; toVisit &= toVisit - 1) {
        const col = lowestBit(toVisit), cell = row * cols + col, kind = cells[cell];
        if (kind === STONE || holds?.has(cells, cell)) continue;
        const left = col > 0 ? cell - 1 : NONE, above = row > 0 ? cell - cols : NONE;
        if (mayAdjoin >> col & 1) {
          const equalsLeft = left !== NONE && cells[left] === kind;
          const equalsAbove = above !== NONE && cells[above] === kind;
          if (equalsLeft && !holds?.has(cells, left)) this.#add(left, cell, kind);
          if (equalsAbove && !holds?.has(cells, above)) this.#add(above, cell, kind);
          if (!equalsLeft && !equalsAbove) this.#mayAdjoin[row] ^= 1 << col;
          if ((exposed >> col & 1) === 0) continue;
        }
        for (let other = lastOfKind[kind]; other !== NONE; other = previousEqual[other]) {
          pathTests++;
          if (other !== left && other !== above && reach.connects(other, cell)) this.#add(other, cell, kind);
        }
        previousEqual[cell] = lastOfKind[kind];
        lastOfKind[kind] = cell;
        exposedTiles++;
        exposedOfLastPairs += Number(tilesOf[kind] === 2);
      }
    }
    this.exposed = exposedTiles;
    this.exposedOfLastPairs = exposedOfLastPairs;
    this.pathTests = pathTests;
    return this;
  }

  first(): Pair | null {
    return this.count === 0 ? null : unpackMove(this.found[0]);
  }

  all(): Pair[] {
    return this.found.slice(0, this.count).map(unpackMove);
  }

  #change(cell: number, kind: number): void {
    const old = this.#cells[cell], next = this.#nextCells, cols = this.#cols;
    this.#cells[cell] = kind;
    if (old === EMPTY || kind === EMPTY) this.reach.toggle(cell);
    this.tilesOf[old]--;
    this.tilesOf[kind]++;
    if (kind === EMPTY) return;
    const row = this.#rowOf[cell], bit = 1 << cell - row * cols;
    if (cell > 0 && next[cell - 1] === kind || row > 0 && next[cell - cols] === kind) {
      this.#mayAdjoin[row] |= bit;
    }
    if (cell + 1 < next.length && next[cell + 1] === kind) this.#mayAdjoin[row] |= bit << 1;
    if (row + 1 < this.#rows && next[cell + cols] === kind) this.#mayAdjoin[row + 1] |= bit;
  }

  #add(a: number, b: number, kind: number): void {
    this.found[this.count++] = packMove(a, b);
    if (this.#lastScanWithPair[kind] !== this.#scans) this.kinds++;
    this.#lastScanWithPair[kind] = this.#scans;
  }
}
