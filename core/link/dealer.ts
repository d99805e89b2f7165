import { type Board, pointOf, withPieces } from "../base/grid.ts";
import type { Random } from "../base/random.ts";
import type { Pair } from "./pair.ts";
import type { Plan } from "./plan.ts";
import type { Shift } from "./shift.ts";
import { Playout } from "./solver/playout.ts";
import { STONE, tileCells } from "./stones.ts";

/** A swap that pairs tiles nearer than this is often rejected. Near tiles connect more often, and would be favoured. */
const FAR = 6;

/** The chance of accepting a swap that leaves equal tiles side by side, which would make the deal look easy. */
const NEIGHBOUR_CHANCE = 0.1;

/**
 * How many times two tiles are drawn in search of an acceptable swap. Without stones some two always
 * connect, such as the top ones of two columns. With stones there may be none, so the search gives up early.
 */
const DRAWS = { withoutStones: 100_000, withStones: 200 };

/** How many stranded cells an attempt removes first. The list is short, since only a few can come first. */
const MOST_REMOVED_FIRST = 6;

/**
 * Shuffles a board and plays it out, and at each dead end swaps two of the remaining tiles so that play can
 * go on. The moves already made stay legal, since paths and slides depend on where tiles are, not on their
 * kinds. Most tiles are never swapped, so the result stays close to the uniform shuffle that it began as.
 */
export class Dealer {
  /** The cells of the tiles that the last failed attempt left, of which no two connected. */
  stranded: readonly number[] = [];
  /** Cells whose tiles have been stranded, the latest first. Each attempt removes them as early as it can. */
  #removeFirst: number[] = [];
  readonly #shift: Shift;
  readonly #random: Random;

  constructor(shift: Shift, random: Random) {
    this.#shift = shift;
    this.#random = random;
  }

  /** The same tiles on the same cells in a winnable order, or null if stones stranded some. */
  attempt(board: Board): { board: Board; plan: Plan } | null {
    const random = this.#random;
    const dealt = scrambled(board, random);
    const playout = new Playout(dealt, this.#shift);
    while (!playout.won) {
      const pair = forcedPair(dealt, playout, this.#removeFirst, random) ?? playout.firstRemovablePair() ??
        openDeadEnd(dealt, playout, random);
      if (pair === null) return this.#giveUp(playout);
      playout.remove(pair);
    }
    return { board: dealt, plan: playout.plan };
  }

  #giveUp({ starts }: Playout): null {
    this.stranded = [...starts].filter((start) => start >= 0);
    this.#removeFirst = [...new Set([...this.#random.shuffled(this.stranded), ...this.#removeFirst])]
      .slice(0, MOST_REMOVED_FIRST);
    return null;
  }
}

function scrambled(board: Board, random: Random): Board {
  const tiles = tileCells(board);
  return withPieces(board, random.shuffled(tiles).map((source, i) => [tiles[i], board.cells[source]]));
}

/** Swaps two tiles so that a pair can be removed, and gives that pair. Null if no two tiles connect. */
function openDeadEnd(dealt: Board, playout: Playout, random: Random): Pair | null {
  const { cells, starts } = playout;
  const tiles = tileCells({ ...dealt, cells });
  for (let draws = cells.includes(STONE) ? DRAWS.withStones : DRAWS.withoutStones; draws > 0; draws--) {
    const kept = random.pick(tiles), replaced = random.pick(tiles);
    if (kept === replaced || !playout.connects(kept, replaced)) continue;
    if (random.fraction() > (distance(dealt, starts[kept], starts[replaced]) / FAR) ** 2) continue;

    const donor = pickEqual(cells, kept, random);
    swapTiles(dealt, playout, replaced, donor);
    const adjoins = hasEqualNeighbour(dealt, starts[replaced]) || hasEqualNeighbour(dealt, starts[donor]);
    if (!adjoins || random.fraction() < NEIGHBOUR_CHANCE) return [kept, replaced];
    swapTiles(dealt, playout, replaced, donor);
  }
  return forcedPair(dealt, playout, random.shuffled(tiles).map((cell) => starts[cell]), random);
}

/**
 * Finds the first tile that began on a `wanted` cell and connects with another. A swap makes the two equal, if
 * needed.
 */
function forcedPair(dealt: Board, playout: Playout, wanted: readonly number[], random: Random): Pair | null {
  const { cells, starts } = playout;
  for (const start of wanted) {
    const kept = starts.indexOf(start);
    const partners = kept < 0 ? [] : playout.connectedTo(kept);
    if (partners.length === 0) continue;
    const partner = random.pick(partners);
    if (cells[partner] !== cells[kept]) swapTiles(dealt, playout, partner, pickEqual(cells, kept, random));
    return [kept, partner];
  }
  return null;
}

function pickEqual(cells: Uint8Array, cell: number, random: Random): number {
  const equals: number[] = [];
  for (let other = 0; other < cells.length; other++) {
    if (other !== cell && cells[other] === cells[cell]) equals.push(other);
  }
  return random.pick(equals);
}

/** Swaps the tiles that now stand on two cells, in the playout and in the deal alike. */
function swapTiles(dealt: Board, { cells, starts }: Playout, a: number, b: number): void {
  [cells[a], cells[b]] = [cells[b], cells[a]];
  dealt.cells[starts[a]] = cells[a];
  dealt.cells[starts[b]] = cells[b];
}

function distance(board: Board, a: number, b: number): number {
  const [rowA, colA] = pointOf(board, a), [rowB, colB] = pointOf(board, b);
  return Math.abs(rowA - rowB) + Math.abs(colA - colB);
}

function hasEqualNeighbour(board: Board, cell: number): boolean {
  const { cols, cells } = board;
  return [cell - cols, cell - 1, cell + 1, cell + cols].some((other) =>
    cells[other] === cells[cell] && distance(board, cell, other) === 1
  );
}
