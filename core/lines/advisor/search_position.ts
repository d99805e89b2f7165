import { type Board, EMPTY } from "../../base/grid.ts";
import {
  BALL_SURROUNDING,
  BALL_ZONE,
  CONSTANT,
  GAP_SURROUNDING,
  LOCAL_FEATURES,
  WINDOW,
} from "./features.ts";
import { type Geometry, geometryOf, RING_LENGTH } from "./geometry.ts";
import { shapeOf, SHAPES } from "./shapes.ts";
import { OPEN_SIDES_OF_RING, SURROUNDING_OF_RING } from "./surroundings.ts";

/** What the cell off the board holds: neither a colour nor `EMPTY`. */
const WALL = 0xff;

/** A board that the search changes in place, and that keeps its local features counted as it changes. */
export class SearchPosition {
  readonly geometry: Geometry;
  /** The board's cells, and then the wall. */
  readonly cells: Uint8Array;
  /** For each window, the colours of its cells packed into one number. */
  readonly codes: Uint16Array;
  /** The count of each local feature. */
  readonly localCounts: Int16Array = new Int16Array(LOCAL_FEATURES);
  balls = 0;
  /** For each cell, a bit for each empty neighbour. */
  readonly #openings: Uint8Array;

  constructor(board: Board) {
    this.geometry = geometryOf(board.cols);
    const { area, orientations, rings } = this.geometry;
    this.cells = new Uint8Array(area + 1).fill(WALL, area);
    this.codes = new Uint16Array(orientations.length);
    this.#openings = new Uint8Array(area);

    this.localCounts[CONSTANT] = 1;
    for (const orientation of orientations) this.localCounts[windowFeature(orientation, 0)]++;
    for (let cell = 0; cell < area; cell++) {
      for (let place = 0; place < RING_LENGTH; place++) {
        if (rings[cell * RING_LENGTH + place] !== area) this.#openings[cell] |= 1 << place;
      }
      this.localCounts[cellFeature(EMPTY, this.#openings[cell])]++;
    }
    board.cells.forEach((color, cell) => color !== EMPTY && this.put(cell, color));
  }

  /** Puts a ball on an empty cell. */
  put(cell: number, color: number): void {
    this.#toggle(cell, color, 1);
  }

  /** Takes a ball off, and gives its colour. */
  take(cell: number): number {
    const color = this.cells[cell];
    this.#toggle(cell, color, -1);
    return color;
  }

  move(from: number, to: number): void {
    this.put(to, this.take(from));
  }

  openSides(cell: number): number {
    return OPEN_SIDES_OF_RING[this.#openings[cell]];
  }

  /** What a ball adds to the weighted counts by standing on this cell, which must hold that ball or nothing. */
  gainOfBall(cell: number, color: number, weights: Float32Array): number {
    return this.gainInSpace(cell, weights) + this.gainInWindows(cell, color, weights);
  }

  /** The part of that gain that comes from taking up room, whatever the colour. */
  gainInSpace(cell: number, weights: Float32Array): number {
    const { area, rings, zones } = this.geometry;
    const openings = this.#openings;
    let gain = weights[BALL_ZONE + zones[cell]] + weights[cellFeature(WALL, openings[cell])] -
      weights[cellFeature(EMPTY, openings[cell])];
    for (let place = 0; place < RING_LENGTH; place++) {
      const neighbour = rings[cell * RING_LENGTH + place];
      if (neighbour === area) continue;
      const held = this.cells[neighbour];
      const ring = openings[neighbour];
      gain += weights[cellFeature(held, ring & ~facing(place))] -
        weights[cellFeature(held, ring | facing(place))];
    }
    return gain;
  }

  /** The part that comes from the windows through the cell. */
  gainInWindows(cell: number, color: number, weights: Float32Array): number {
    const { firstCrossing, crossingWindow, crossingShift, orientations } = this.geometry;
    let gain = 0;
    for (let crossing = firstCrossing[cell]; crossing < firstCrossing[cell + 1]; crossing++) {
      const window = crossingWindow[crossing];
      const code = this.codes[window];
      const ball = color << crossingShift[crossing];
      gain += weights[windowFeature(orientations[window], code | ball)] -
        weights[windowFeature(orientations[window], code & ~ball)];
    }
    return gain;
  }

  /** Puts a ball on or takes it off, and updates the counts. Both flip the same bits. */
  #toggle(cell: number, color: number, change: 1 | -1): void {
    const { area, firstCrossing, crossingWindow, crossingShift, orientations, rings, zones } = this.geometry;
    const { cells, codes, localCounts } = this;
    const openings = this.#openings;

    this.balls += change;
    localCounts[BALL_ZONE + zones[cell]] += change;
    localCounts[cellFeature(cells[cell], openings[cell])]--;
    cells[cell] ^= color;
    localCounts[cellFeature(cells[cell], openings[cell])]++;

    for (let crossing = firstCrossing[cell]; crossing < firstCrossing[cell + 1]; crossing++) {
      const window = crossingWindow[crossing];
      localCounts[windowFeature(orientations[window], codes[window])]--;
      codes[window] ^= color << crossingShift[crossing];
      localCounts[windowFeature(orientations[window], codes[window])]++;
    }
    for (let place = 0; place < RING_LENGTH; place++) {
      const neighbour = rings[cell * RING_LENGTH + place];
      if (neighbour === area) continue;
      localCounts[cellFeature(cells[neighbour], openings[neighbour])]--;
      openings[neighbour] ^= facing(place);
      localCounts[cellFeature(cells[neighbour], openings[neighbour])]++;
    }
  }
}

const SHAPE_COUNT = SHAPES.length;

function windowFeature(orientation: number, code: number): number {
  return WINDOW + orientation * SHAPE_COUNT + shapeOf(code);
}

function cellFeature(held: number, ring: number): number {
  return (held === EMPTY ? GAP_SURROUNDING : BALL_SURROUNDING) + SURROUNDING_OF_RING[ring];
}

/** The bit that stands for a cell in the ring of its neighbour at this place, which is the opposite place. */
function facing(place: number): number {
  return 1 << (place ^ RING_LENGTH / 2);
}
