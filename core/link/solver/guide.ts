import type { Board } from "../../base/grid.ts";
import type { Plan } from "../plan.ts";
import { type Shift, slideLinesOf } from "../shift.ts";
import { KIND_LIMIT, type Moves } from "./moves.ts";
import type { Slider } from "./slider.ts";
import { MERIT, PATH, WORTH } from "./weights.ts";

/** Slide lines are numbered modulo this, to keep the arrays small. */
const LINES = 32;

/**
 * Rates moves and positions for the search, by the weights in weights.ts.
 *
 * It knows where the plan has each tile, and how often each tile and pair has been tried in any position. A tile is
 * identified by its kind and by the line in which it slides. That sometimes confuses two tiles, which can slow the
 * search but cannot make its answer wrong.
 *
 * A lane is a row if tiles slide sideways, and otherwise a column. Under most shifts a tile never leaves its lane.
 */
export class Guide {
  /** For each cell: its slide line, its lane, and how many cells of the line lie ahead of it. */
  readonly #lineOf: Uint8Array;
  readonly #laneOf: Uint8Array;
  readonly #ahead: Uint8Array;
  readonly #slider: Slider;
  readonly #lanesAreRows: boolean;
  /** For each tile, its pair's place in the plan, from 1. */
  readonly #planOrder = new Uint8Array(KIND_LIMIT * LINES);
  readonly #tileTries = new Int32Array(KIND_LIMIT * LINES);
  /** For each pair, 1 if it is in the plan. */
  readonly #planned = new Uint8Array(KIND_LIMIT * LINES * LINES);
  readonly #pairTries = new Int32Array(KIND_LIMIT * LINES * LINES);

  constructor(board: Board, shift: Shift, plan: Plan, slider: Slider) {
    const { cells, cols } = board, lines = slideLinesOf(board, shift);

    this.#lanesAreRows = lines.some((line) => Math.abs(line[1] - line[0]) === 1);
    this.#laneOf = cells.map((_, cell) => this.#lanesAreRows ? Math.floor(cell / cols) : cell % cols);
    this.#lineOf = cells.map((_, cell) => cell % LINES);
    this.#ahead = new Uint8Array(cells.length);
    this.#slider = slider;
    lines.forEach((line, number) =>
      line.forEach((cell, place) => {
        this.#lineOf[cell] = number % LINES;
        this.#ahead[cell] = place;
      })
    );
    plan.forEach(([a, b], place) => {
      this.#planOrder[this.#tile(cells[a], a)] = this.#planOrder[this.#tile(cells[b], b)] = place + 1;
      this.#planned[this.#pair(cells[a], a, b)] = this.#planned[this.#pair(cells[a], b, a)] = 1;
    });
  }

  /** How soon to try a pair among the moves of its position. `tiles` is how many of its kind are left. */
  merit(cells: Uint8Array, a: number, b: number, tiles: number): number {
    const kind = cells[a], pair = this.#pair(kind, a, b);
    return MERIT.tileOfKind * tiles + MERIT.lastPair * Number(tiles === 2) +
      MERIT.planned * this.#planned[pair] +
      MERIT.tileBehind * this.#tilesBehind(cells, a, b) +
      MERIT.tileAhead * (this.#ahead[a] + this.#ahead[b]) + MERIT.laneApart * this.#lanesApart(a, b) +
      MERIT.pairTries * doublings(this.#pairTries[pair]) + MERIT.tileTries * this.#tileDoublings(kind, a, b);
  }

  /** What a move adds to the priority of every position that follows it. `cells` is the position before it. */
  pathWorth(cells: Uint8Array, a: number, b: number): number {
    const kind = cells[a], pair = this.#pair(kind, a, b);
    const planOrder = this.#planOrder[this.#tile(kind, a)] + this.#planOrder[this.#tile(kind, b)];
    return PATH.planOrder * planOrder + PATH.planned * this.#planned[pair] +
      PATH.tileBehind * this.#tilesBehind(cells, a, b) +
      PATH.tileAhead * (this.#ahead[a] + this.#ahead[b]) + PATH.pairTries * doublings(this.#pairTries[pair]);
  }

  /** Counts a try of a pair, and gives what its tries add to the priority of the position that it reached. */
  noteTry(kind: number, a: number, b: number): number {
    const tries = ++this.#pairTries[this.#pair(kind, a, b)];
    this.#tileTries[this.#tile(kind, a)]++;
    this.#tileTries[this.#tile(kind, b)]++;
    return WORTH.pairTries * doublings(tries) + WORTH.tileTries * this.#tileDoublings(kind, a, b);
  }

  /** How promising the position is that `moves` has just scanned. */
  worth(moves: Moves): number {
    const { kinds, count, kindsLeft, lastPairs, exposedOfLastPairs, reach } = moves;
    return WORTH.removableKind * kinds + WORTH.removablePair * count + WORTH.kindLeft * kindsLeft +
      WORTH.lastTileBuried * (2 * lastPairs - exposedOfLastPairs) + WORTH.exposedTile * moves.exposed +
      WORTH.laneInUse * (this.#lanesAreRows ? reach.height : reach.width);
  }

  #tilesBehind(cells: Uint8Array, a: number, b: number): number {
    return this.#slider.tilesBehind(cells, a) + this.#slider.tilesBehind(cells, b);
  }

  #lanesApart(a: number, b: number): number {
    return Math.abs(this.#laneOf[a] - this.#laneOf[b]);
  }

  #tileDoublings(kind: number, a: number, b: number): number {
    return doublings(this.#tileTries[this.#tile(kind, a)]) + doublings(this.#tileTries[this.#tile(kind, b)]);
  }

  #tile(kind: number, cell: number): number {
    return kind * LINES + this.#lineOf[cell];
  }

  #pair(kind: number, a: number, b: number): number {
    return this.#tile(kind, a) * LINES + this.#lineOf[b];
  }
}

/** A count on a logarithmic scale: the number of its binary digits. */
function doublings(count: number): number {
  return 32 - Math.clz32(count);
}
