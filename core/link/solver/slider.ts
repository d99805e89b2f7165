import { type Board, EMPTY } from "../../base/grid.ts";
import type { Pair } from "../pair.ts";
import { pack, type Shift, type SlideLine, slideLinesOf } from "../shift.ts";
import { STONE } from "../stones.ts";

const NONE = -1;

/** Removes pairs in place, and closes the gaps only in the lines that each one affects. */
export class Slider {
  readonly #lines: SlideLine[];
  /** The line in which each cell is packed first. Empty under `none`. */
  readonly #firstLine: SlideLine[] = [];
  /** The line in which it is packed next. Empty unless the shift goes two ways in turn. */
  readonly #secondLine: SlideLine[] = [];
  /** Among stones, sliding the second way can open gaps in the first, which the next move closes. */
  readonly #neverSettles: boolean;
  /** For each cell, the next one of its line, away from the end towards which tiles slide. */
  readonly #cellBehind: Int16Array;

  constructor(board: Board, shift: Shift) {
    this.#lines = slideLinesOf(board, shift);
    this.#cellBehind = new Int16Array(board.cells.length).fill(NONE);
    for (const line of this.#lines) {
      for (const cell of line) (this.#firstLine[cell] ? this.#secondLine : this.#firstLine)[cell] = line;
      for (let place = 1; place < line.length; place++) this.#cellBehind[line[place - 1]] = line[place];
    }
    this.#neverSettles = this.#secondLine.length > 0 && board.cells.includes(STONE);
  }

  /** How many tiles stand behind a cell in its line, on a settled board. They slide when its tile goes. */
  tilesBehind(cells: Uint8Array, cell: number): number {
    const behind = this.#cellBehind;
    let tiles = 0;
    for (let next = behind[cell]; next !== NONE && cells[next] !== EMPTY; next = behind[next]) tiles++;
    return tiles;
  }

  /**
   * Whether every other tile will always stand where it would have, whether this pair goes now or later.
   * That is so if nothing slides, or if tiles slide one way only and no other stands behind these two.
   */
  movesNoOther(cells: Uint8Array, a: number, b: number, settled: boolean): boolean {
    if (this.#lines.length === 0) return true;
    if (!settled || this.#secondLine.length > 0) return false;
    const oneBehindTheOther = this.#cellBehind[a] === b || this.#cellBehind[b] === a;
    return this.tilesBehind(cells, a) + this.tilesBehind(cells, b) === Number(oneBehindTheOther);
  }

  /** Removes a pair and slides the rest. `settled` says that the board has slid before, so other lines have no gaps. */
  remove(values: Uint8Array | Int16Array, pair: Pair, settled: boolean, gap = EMPTY): void {
    values[pair[0]] = values[pair[1]] = gap;
    if (!settled || this.#neverSettles || this.#lines.length === 0) {
      for (const line of this.#lines) pack(values, line, gap);
      return;
    }
    if (this.#secondLine.length === 0 && this.#firstLine[pair[0]] !== this.#firstLine[pair[1]]) {
      this.#closeGap(values, pair[0], gap);
      this.#closeGap(values, pair[1], gap);
      return;
    }
    const lineA = this.#firstLine[pair[0]], lineB = this.#firstLine[pair[1]];
    pack(values, lineA, gap);
    pack(values, lineB, gap);
    if (this.#secondLine.length === 0) return;
    for (const cell of lineA) pack(values, this.#secondLine[cell], gap);
    for (const cell of lineB) pack(values, this.#secondLine[cell], gap);
  }

  /** Slides the tiles behind the only gap of a line. It is quicker than packing the whole line. */
  #closeGap(values: Uint8Array | Int16Array, cell: number, gap: number): void {
    const behind = this.#cellBehind;
    for (; behind[cell] !== NONE && values[behind[cell]] !== gap; cell = behind[cell]) {
      values[cell] = values[behind[cell]];
    }
    values[cell] = gap;
  }
}
