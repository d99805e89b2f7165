import type { Board } from "../../base/grid.ts";

/**
 * Tells which tiles connect, without tracing paths. Each row and column is one integer with a bit for
 * each tile or stone on it. Bit 0 is the empty ring outside the board, so 30 columns and the ring on
 * both sides just fit in 32 bits.
 */
export class Reach {
  readonly #rowTiles: Int32Array;
  readonly #colTiles: Int32Array;
  readonly #rowOf: Uint8Array;
  readonly #colOf: Uint8Array;

  constructor({ rows, cols }: Pick<Board, "rows" | "cols">) {
    this.#rowTiles = new Int32Array(rows + 2);
    this.#colTiles = new Int32Array(cols + 2);
    this.#rowOf = new Uint8Array(rows * cols);
    this.#colOf = new Uint8Array(rows * cols);
    for (let cell = 0; cell < rows * cols; cell++) {
      this.#rowOf[cell] = Math.floor(cell / cols) + 1;
      this.#colOf[cell] = cell % cols + 1;
    }
  }

  /** Fills an empty cell, or empties a filled one. All cells are empty at first. */
  toggle(cell: number): void {
    const row = this.#rowOf[cell], col = this.#colOf[cell];
    this.#rowTiles[row] ^= 1 << col;
    this.#colTiles[col] ^= 1 << row;
  }

  /** A bit for each row that is not empty. */
  get rowsInUse(): number {
    return union(this.#colTiles);
  }

  /** A bit for each column that is not empty. */
  get colsInUse(): number {
    return union(this.#rowTiles);
  }

  /** Whether a path joins two different tiles, whatever their kinds. */
  connects(a: number, b: number): boolean {
    const rowA = this.#rowOf[a], colA = this.#colOf[a], rowB = this.#rowOf[b], colB = this.#colOf[b];
    return bridged(this.#rowTiles, rowA, colA, rowB, colB) || bridged(this.#colTiles, colA, rowA, colB, rowB);
  }

  /** A bit for each tile or stone of a row, with bit 0 for column 0. */
  filledIn(row: number): number {
    return this.#rowTiles[row + 1] >>> 1;
  }

  /** A bit for each tile of a row that has a free side, with bit 0 for column 0. */
  exposedIn(row: number): number {
    const tiles = this.#rowTiles[row + 1];
    const buried = tiles << 1 & tiles >>> 1 & this.#rowTiles[row] & this.#rowTiles[row + 2];
    return (tiles & ~buried) >>> 1;
  }
}

/** Whether a path can leave both tiles along their own rows (or columns), and cross between those at one free place. */
function bridged(lines: Int32Array, lineA: number, placeA: number, lineB: number, placeB: number): boolean {
  let shared = span(lines[lineA], placeA) & span(lines[lineB], placeB);
  if (shared === 0) return false;
  const last = Math.max(lineA, lineB);
  for (let line = Math.min(lineA, lineB) + 1; shared !== 0 && line < last; line++) shared &= ~lines[line];
  return shared !== 0;
}

/** The bits of a tile's own place and of the free places on either side of it. */
function span(tiles: number, place: number): number {
  const own = 1 << place;
  const above = tiles & -(own << 1);
  const below = tiles & (own - 1);
  return ((above & -above) - 1) & (-1 << (32 - Math.clz32(below)));
}

function union(lines: Int32Array): number {
  let any = 0;
  for (let line = 0; line < lines.length; line++) any |= lines[line];
  return any;
}

/** The place of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
