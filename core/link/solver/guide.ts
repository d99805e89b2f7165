import type { Board } from "../../base/grid.ts";
import type { Plan } from "../plan.ts";
import { type Shift, slideLinesOf } from "../shift.ts";
import { tileCells } from "../stones.ts";
import { KIND_LIMIT, type Moves } from "./moves.ts";
import type { Age } from "./nodes.ts";
import { lowestBit } from "./reach.ts";
import type { Slider } from "./slider.ts";
import { MERIT, PATH, WORTH } from "./weights.ts";

/** Slide lines are numbered modulo this, to keep the arrays small. */
const LINES = 32;

/** A set of slide lines, as `linesOf` gives them, with every line in it. */
export const ALL_LINES = -1;

/** Two tiles that slide in opposite directions count as this many more lanes apart. */
const OPPOSED = 3;

/** Detours are worked out only for kinds with at most this many tiles. More can be paired in too many ways. */
const MOST_FOR_DETOURS = 6;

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
  /** For each cell: its slide line, its lane, its direction, and how many cells of the line lie ahead of it. */
  readonly #lineOf: Uint8Array;
  readonly #laneOf: Uint8Array;
  readonly #directionOf: Int8Array;
  readonly #ahead: Uint8Array;
  readonly #slider: Slider;
  readonly #lanesAreRows: boolean;
  /** For each tile, its pair's place in the plan, from 1. */
  readonly #planOrder = new Uint8Array(KIND_LIMIT * LINES);
  readonly #tileTries = new Int32Array(KIND_LIMIT * LINES);
  /** For each pair, 1 if it is in the plan. */
  readonly #planned = new Uint8Array(KIND_LIMIT * LINES * LINES);
  /** For each pair, how many lanes it adds to the shortest way of pairing all the tiles of its kind. */
  readonly #detour = new Uint8Array(KIND_LIMIT * LINES * LINES);
  readonly #pairTries = new Int32Array(KIND_LIMIT * LINES * LINES);

  constructor(board: Board, shift: Shift, plan: Plan, slider: Slider) {
    const { cells, cols } = board, lines = slideLinesOf(board, shift);

    this.#lanesAreRows = lines.some((line) => Math.abs(line[1] - line[0]) === 1);
    this.#laneOf = cells.map((_, cell) => this.#lanesAreRows ? Math.floor(cell / cols) : cell % cols);
    this.#lineOf = cells.map((_, cell) => cell % LINES);
    this.#directionOf = new Int8Array(cells.length);
    this.#ahead = new Uint8Array(cells.length);
    this.#slider = slider;
    lines.forEach((line, number) =>
      line.forEach((cell, place) => {
        this.#lineOf[cell] = number % LINES;
        this.#directionOf[cell] = Math.sign(line[1] - line[0]);
        this.#ahead[cell] = place;
      })
    );
    plan.forEach(([a, b], place) => {
      this.#planOrder[this.#tile(cells[a], a)] = this.#planOrder[this.#tile(cells[b], b)] = place + 1;
      this.#planned[this.#pair(cells[a], a, b)] = this.#planned[this.#pair(cells[a], b, a)] = 1;
    });
    for (const [kind, tiles] of Map.groupBy(tileCells(board), (cell) => cells[cell])) {
      if (tiles.length <= MOST_FOR_DETOURS) this.#noteDetours(kind, tiles);
    }
  }

  /** A bit for the slide line of each of two cells. */
  linesOf(a: number, b: number): number {
    return 1 << this.#lineOf[a] | 1 << this.#lineOf[b];
  }

  /** How soon to try a pair among the moves of its position. `tiles` is how many of its kind are left. */
  merit(cells: Uint8Array, a: number, b: number, tiles: number, age: Age): number {
    const kind = cells[a], pair = this.#pair(kind, a, b);
    const ofAge = age === "fresh" ? 0 : age === "waiting" ? MERIT.waiting : MERIT.postponed;
    return ofAge + MERIT.tileOfKind * tiles +
      (tiles === 2 ? MERIT.lastPair : MERIT.detour * this.#detour[pair]) +
      MERIT.planned * this.#planned[pair] +
      MERIT.tileBehind * (this.#slider.tilesBehind(cells, a) + this.#slider.tilesBehind(cells, b)) +
      MERIT.pairTries * doublings(this.#pairTries[pair]) + MERIT.tileTries * this.#tileDoublings(kind, a, b);
  }

  /** What a move adds to the priority of every position that follows it. `tiles` is how many its kind had before it. */
  pathWorth(kind: number, a: number, b: number, tiles: number): number {
    const pair = this.#pair(kind, a, b);
    const planOrder = this.#planOrder[this.#tile(kind, a)] + this.#planOrder[this.#tile(kind, b)];
    const ofPairing = tiles === 2
      ? PATH.lastPair
      : PATH.lastPairButOne * Number(tiles === 4) + PATH.planned * this.#planned[pair] +
        PATH.detour * this.#detour[pair];
    return ofPairing + PATH.planOrder * planOrder + PATH.laneApart * this.#lanesApart(a, b) +
      PATH.tileAhead * (this.#ahead[a] + this.#ahead[b]);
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
    const { kinds, count, exposedOfLastPairs, reach } = moves;
    const lanes = this.#lanesAreRows ? reach.rowsInUse : reach.colsInUse;
    return WORTH.removableKinds * Math.sqrt(kinds) + WORTH.removablePair * count +
      WORTH.lastTileExposed * exposedOfLastPairs + WORTH.exposedTile * moves.exposed +
      WORTH.laneSpanned * (32 - Math.clz32(lanes) - lowestBit(lanes)) + WORTH.laneInUse * bitCount(lanes);
  }

  #noteDetours(kind: number, tiles: number[]): void {
    const shortest = this.#shortestPairing(tiles);
    for (const a of tiles) {
      for (const b of tiles) {
        if (a !== b) this.#detour[this.#pair(kind, a, b)] = this.#pairingWith(a, b, tiles) - shortest;
      }
    }
  }

  /** The fewest lanes that lie between partners, in all, when these tiles are paired. */
  #shortestPairing(tiles: number[]): number {
    if (tiles.length < 2) return 0;
    return Math.min(...tiles.slice(1).map((partner) => this.#pairingWith(tiles[0], partner, tiles)));
  }

  /** The same, if two of them must be partners. */
  #pairingWith(a: number, b: number, tiles: number[]): number {
    return this.#lanesApart(a, b) + this.#shortestPairing(tiles.filter((tile) => tile !== a && tile !== b));
  }

  #lanesApart(a: number, b: number): number {
    const opposed = this.#directionOf[a] !== this.#directionOf[b];
    return Math.abs(this.#laneOf[a] - this.#laneOf[b]) + OPPOSED * Number(opposed);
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

function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}
