import { type Board, EMPTY } from "../../base/grid.ts";
import type { Pair } from "../pair.ts";
import { pack, type Shift, type SlideLine, slideLinesOf } from "../shift.ts";
import { STONE } from "../stones.ts";

/** Removes pairs in place, and closes the gaps only in the lines that each one affects. */
export class Slider {
  readonly #lines: SlideLine[];
  /** The line in which each cell is packed first. Empty under `none`. */
  readonly #firstLine: SlideLine[] = [];
  /** The line in which it is packed next. Empty unless the shift goes two ways in turn. */
  readonly #secondLine: SlideLine[] = [];
  /** Among stones, sliding the second way can open gaps in the first, which the next move closes. */
  readonly #neverSettles: boolean;

  constructor(board: Board, shift: Shift) {
    this.#lines = slideLinesOf(board, shift);
    for (const line of this.#lines) {
      for (const cell of line) (this.#firstLine[cell] ? this.#secondLine : this.#firstLine)[cell] = line;
    }
    this.#neverSettles = this.#secondLine.length > 0 && board.cells.includes(STONE);
  }

  /** Removes a pair and slides the rest. `settled` says that the board has slid before, so other lines have no gaps. */
  remove(values: Uint8Array | Int16Array, pair: Pair, settled: boolean, gap = EMPTY): void {
    values[pair[0]] = values[pair[1]] = gap;
    if (!settled || this.#neverSettles || this.#lines.length === 0) {
      for (const line of this.#lines) pack(values, line, gap);
      return;
    }
    const lineA = this.#firstLine[pair[0]], lineB = this.#firstLine[pair[1]];
    pack(values, lineA, gap);
    pack(values, lineB, gap);
    if (this.#secondLine.length === 0) return;
    for (const cell of lineA) pack(values, this.#secondLine[cell], gap);
    for (const cell of lineB) pack(values, this.#secondLine[cell], gap);
  }
}
