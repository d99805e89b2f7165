import { type Board, pointOf, withPieces } from "../base/grid.ts";
import type { Random } from "../base/random.ts";
import { cellList } from "../base/schemas.ts";
import type { Pair } from "./pair.ts";
import type { Plan } from "./plan.ts";
import type { Shift } from "./shift.ts";
import { cellsBeside } from "./sides.ts";
import { Moves } from "./solver/moves.ts";
import { Playout } from "./solver/playout.ts";
import { KEY, STONE, tileCells } from "./stones.ts";
import type { Twist, TwistedBoard } from "./twists/twist.ts";

/** A board, and a way to clear it. */
export interface Deal {
  board: Board;
  plan: Plan;
  twist?: Twist;
}

/** A swap that pairs tiles nearer than this is often rejected. Near tiles connect more often, and would be favoured. */
const FAR = 6;

/** The chance of accepting a swap that leaves equal tiles side by side, which would make the deal look easy. */
const NEIGHBOUR_CHANCE = 0.1;

/**
 * How many times two tiles are drawn in search of an acceptable swap. On a plain board some two always
 * connect, such as the top ones of two columns. With stones or a twist there may be none, so the search gives up early.
 */
const DRAWS = { plain: 100_000, obstructed: 200 };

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

  readonly #movesHolds: boolean;

  /** With `movesHolds`, a twist's holds go with their tiles. Otherwise they keep their cells, and keys begin on theirs. */
  constructor(shift: Shift, random: Random, { movesHolds = false } = {}) {
    this.#movesHolds = movesHolds;
    this.#shift = shift;
    this.#random = random;
  }

  /** The same tiles on the same cells in a winnable order, or null if stones or a twist stranded some. */
  attempt(board: TwistedBoard): Deal | null {
    const random = this.#random;
    const dealt = this.#movesHolds ? scrambledWithHolds(board, random) : scrambled(board, random);
    const playout = new Playout(dealt, this.#shift);
    while (!playout.won) {
      const pair = this.#movesHolds
        ? playout.firstRemovablePair() ?? broughtPair(dealt, playout, random)
        : forcedPair(dealt, playout, this.#removeFirst, random) ?? playout.firstRemovablePair() ??
          openDeadEnd(dealt, playout, random);
      if (pair === null) return this.#giveUp(playout);
      playout.remove(pair);
    }
    const { rows, cols, cells } = dealt, { plan, holds } = playout;
    return { board: { rows, cols, cells }, plan, ...holds && { twist: holds.twist } };
  }

  #giveUp({ starts }: Playout): null {
    this.stranded = [...starts].filter((start) => start >= 0);
    this.#removeFirst = [...new Set([...this.#random.shuffled(this.stranded), ...this.#removeFirst])]
      .slice(0, MOST_REMOVED_FIRST);
    return null;
  }
}

function scrambled(board: TwistedBoard, random: Random): TwistedBoard {
  const { twist } = board, tiles = tileCells(board).filter((cell) => !twist || board.cells[cell] !== KEY);
  const dealt = withPieces(board, random.shuffled(tiles).map((source, i) => [tiles[i], board.cells[source]]));
  return twist ? { ...dealt, twist } : dealt;
}

function scrambledWithHolds(board: TwistedBoard, random: Random): TwistedBoard {
  const { name, held } = board.twist!, tiles = tileCells(board), sources = random.shuffled(tiles);
  return {
    ...withPieces(board, sources.map((source, i) => [tiles[i], board.cells[source]])),
    twist: { name, held: cellList(tiles.filter((_, i) => held.includes(sources[i]))) },
  };
}

/** Swaps a pair of free tiles onto two cells that a path joins. Held tiles that stood there take their holds along. */
function broughtPair(dealt: Board, playout: Playout, random: Random): Pair | null {
  const { cells } = playout, holds = playout.holds!, tiles = random.shuffled(tileCells({ ...dealt, cells }));
  const { reach } = new Moves(dealt).scan(cells);
  const freeTwinOf = (cell: number): number | undefined =>
    tiles.find((other) => other !== cell && cells[other] === cells[cell] && !holds.has(cells, other));
  function bring(source: number, target: number): void {
    swapTiles(dealt, playout, source, target);
    holds.swap(source, target);
  }

  const source = tiles.findLast((cell) => !holds.has(cells, cell) && freeTwinOf(cell) !== undefined);
  if (source === undefined) return null;
  for (const first of tiles) {
    const second = tiles.find((other) => other !== first && reach.connects(first, other));
    if (second === undefined) continue;
    bring(source, first);
    bring(freeTwinOf(first)!, second);
    return [first, second];
  }
  return null;
}

/** Swaps two tiles so that a pair can be removed, and gives that pair. Null if no two tiles connect. */
function openDeadEnd(dealt: Board, playout: Playout, random: Random): Pair | null {
  const { cells, starts } = playout;
  const tiles = tileCells({ ...dealt, cells });
  const isPlain = !playout.holds && !cells.includes(STONE);
  for (let draws = isPlain ? DRAWS.plain : DRAWS.obstructed; draws > 0; draws--) {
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
  return cellsBeside(board, cell).some((other) => board.cells[other] === board.cells[cell]);
}
