import { type Board, EMPTY } from "../../base/grid.ts";
import type { Pair } from "../pair.ts";
import { type Lane, lanesOf, pack, type Shift } from "../shift.ts";
import { STONE } from "../stones.ts";

/** Makes moves in place, packing only the lanes that they disturb. */
export class Slider {
  readonly #lanes: Lane[];
  /** The lane in which each cell is packed first. Empty under `none`. */
  readonly #firstLane: Lane[] = [];
  /** The lane in which it is packed next. Empty unless the shift goes two ways in turn. */
  readonly #secondLane: Lane[] = [];
  /** Among stones, sliding the second way can open gaps in the first, which the next move closes. */
  readonly #neverSettles: boolean;

  constructor(board: Board, shift: Shift) {
    this.#lanes = lanesOf(board, shift);
    for (const lane of this.#lanes) {
      for (const cell of lane) (this.#firstLane[cell] ? this.#secondLane : this.#firstLane)[cell] = lane;
    }
    this.#neverSettles = this.#secondLane.length > 0 && board.cells.includes(STONE);
  }

  /** Removes a pair and slides the rest. A board is `settled` once any move has been made on it. */
  remove(values: Uint8Array | Int16Array, pair: Pair, settled: boolean, gap = EMPTY): void {
    values[pair[0]] = values[pair[1]] = gap;
    if (!settled || this.#neverSettles || this.#lanes.length === 0) {
      for (const lane of this.#lanes) pack(values, lane, gap);
      return;
    }
    const laneA = this.#firstLane[pair[0]], laneB = this.#firstLane[pair[1]];
    pack(values, laneA, gap);
    pack(values, laneB, gap);
    if (this.#secondLane.length === 0) return;
    for (const cell of laneA) pack(values, this.#secondLane[cell], gap);
    for (const cell of laneB) pack(values, this.#secondLane[cell], gap);
  }
}
