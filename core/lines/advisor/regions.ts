import { EMPTY } from "../../base/grid.ts";
import { RING_LENGTH } from "./geometry.ts";
import type { SearchPosition } from "./search_position.ts";
import { COLOR_SLOTS } from "./shapes.ts";

/** The region of a cell that is not empty. */
export const NO_REGION = 0;

/**
 * The connected regions of empty cells, numbered from 1, and the balls that can enter each. A set of balls of
 * one colour is a number with a bit for each. With more than 32 of a colour, some share a bit. That only
 * makes a rating less exact: whether a move is legal is checked with `touches`.
 */
export class Regions {
  count = 0;
  largest = NO_REGION;
  readonly ofCell: Uint8Array;
  readonly sizes: Uint8Array;
  /** For each ball, its bit. */
  readonly ballBits: Int32Array;
  /** For each colour, how many balls are on the board. */
  readonly stock: Uint8Array = new Uint8Array(COLOR_SLOTS);
  /** At `region * COLOR_SLOTS + color`, the set of balls that can enter the region. */
  readonly ballsReaching: Int32Array;
  readonly #position: SearchPosition;
  readonly #queue: Uint8Array;

  constructor(position: SearchPosition) {
    const slots = position.cells.length;
    this.#position = position;
    this.#queue = new Uint8Array(slots);
    this.ofCell = new Uint8Array(slots);
    this.sizes = new Uint8Array(slots);
    this.ballBits = new Int32Array(slots);
    this.ballsReaching = new Int32Array(slots * COLOR_SLOTS);
  }

  /** Finds the regions again. Call it after the position has changed. */
  update(): void {
    const { cells, geometry: { area } } = this.#position;
    const { ofCell, sizes, stock, ballBits } = this;
    stock.fill(0);
    for (let cell = 0; cell < area; cell++) {
      ofCell[cell] = NO_REGION;
      if (cells[cell] !== EMPTY) ballBits[cell] = 1 << stock[cells[cell]]++;
    }
    this.count = 0;
    this.largest = NO_REGION;
    for (let cell = 0; cell < area; cell++) {
      if (cells[cell] !== EMPTY || ofCell[cell] !== NO_REGION) continue;
      const region = ++this.count;
      sizes[region] = this.#flood(cell, region);
      if (sizes[region] > sizes[this.largest]) this.largest = region;
    }
  }

  /** Whether a side of this cell lies on the region, so that a ball there can go anywhere in it. */
  touches(cell: number, region: number): boolean {
    const { rings } = this.#position.geometry;
    for (let side = 0; side < RING_LENGTH; side += 2) {
      if (this.ofCell[rings[cell * RING_LENGTH + side]] === region) return true;
    }
    return false;
  }

  #flood(start: number, region: number): number {
    const { cells, geometry: { area, rings } } = this.#position;
    const { ofCell, ballsReaching, ballBits } = this;
    const queue = this.#queue;
    for (let color = 0; color < COLOR_SLOTS; color++) ballsReaching[region * COLOR_SLOTS + color] = 0;
    ofCell[start] = region;
    queue[0] = start;
    let size = 1;
    for (let head = 0; head < size; head++) {
      for (let side = 0; side < RING_LENGTH; side += 2) {
        const neighbour = rings[queue[head] * RING_LENGTH + side];
        if (neighbour === area || ofCell[neighbour] !== NO_REGION) continue;
        if (cells[neighbour] === EMPTY) {
          ofCell[neighbour] = region;
          queue[size++] = neighbour;
        } else {
          ballsReaching[region * COLOR_SLOTS + cells[neighbour]] |= ballBits[neighbour];
        }
      }
    }
    return size;
  }
}

/** The number of balls in a set. */
export function sizeOfSet(balls: number): number {
  let size = 0;
  for (let rest = balls; rest !== 0; rest &= rest - 1) size++;
  return size;
}
