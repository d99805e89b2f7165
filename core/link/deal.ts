import { type Board, EMPTY, emptyBoard, emptyCells, withPieces } from "../base/grid.ts";
import type { Random } from "../base/random.ts";
import { type Deal, Dealer } from "./dealer.ts";
import { regionsOf } from "./regions.ts";
import type { Shift } from "./shift.ts";
import { isTile, KEY, tileCells } from "./stones.ts";

/**
 * Limits on the work, counted in tiles over all attempts. `deal` and `shuffle` apply while tiles keep their cells, and
 * `moved` applies once some are moved to other cells. A deal tries longer than a shuffle, to keep its stage's picture.
 */
const EFFORT = { deal: 4_000, shuffle: 800, moved: 12_000 };

/** However few the tiles, an attempt counts as this many. */
const LEAST_EFFORT = 24;

/**
 * A full board that can be won under the shift, with the kinds in pairs and as even as can be.
 * If the number of cells is odd, the middle one stays empty.
 */
export function deal(size: Pick<Board, "rows" | "cols">, kinds: number, shift: Shift, random: Random): Deal {
  const shape = emptyBoard(size.rows, size.cols);
  const area = shape.cells.fill(1).length;
  if (area % 2 === 1) shape.cells[(area - 1) / 2] = EMPTY;
  return dealShape(shape, kinds, shift, random);
}

/**
 * Deals onto the cells where the shape has tiles, of whatever kinds, and keeps its stones. If stones leave
 * no way to clear those cells, some tiles go to others. It throws if that fails too, or if their number is odd.
 */
export function dealShape(shape: Board, kinds: number, shift: Shift, random: Random): Deal {
  const found = arranged(withKindsInPairs(shape, kinds), shift, random, EFFORT.deal);
  if (found === null) throw new RangeError("No winnable order of these tiles was found");
  return found;
}

/** Gives a shape's tiles their kinds, in pairs and as evenly as can be. Keys stay as they are. */
export function withKindsInPairs(shape: Board, kinds: number): Board {
  const plain = tileCells(shape).filter((cell) => shape.cells[cell] !== KEY);
  return withPieces(shape, plain.map((cell, i) => [cell, Math.floor(i / 2) % kinds + 1]));
}

/**
 * The same tiles in a winnable order: a new one, if there is another. They keep their cells unless stones
 * leave no way to clear those. Null if no order is found on other free cells either.
 */
export function tryReshuffle(board: Board, shift: Shift, random: Random): Deal | null {
  // On a full board no tile can be moved to another cell, so a shuffle tries as long as a deal.
  const effort = board.cells.includes(EMPTY) ? EFFORT.shuffle : EFFORT.deal;
  return arranged(board, shift, random, effort, (result) => isNewOrder(result, board));
}

/** Whether a shuffle has changed the board. Tiles that are all of one kind have no other order, so any counts. */
export function isNewOrder(shuffled: Board, board: Board): boolean {
  return shuffled.cells.some((kind, cell) => kind !== board.cells[cell]) ||
    new Set(board.cells.filter(isTile)).size <= 1;
}

/** The board's tiles in a winnable order. One that `isWanted` rejects is given only if no other is found. */
function arranged(
  board: Board,
  shift: Shift,
  random: Random,
  mostEffort: number,
  isWanted: (board: Board) => boolean = () => true,
): Deal | null {
  const kinds = tileCells(board).map((cell) => board.cells[cell]).sort();
  if (kinds.some((kind, i) => i % 2 === 0 && kind !== kinds[i + 1])) return null;
  const effort = Math.max(kinds.length, LEAST_EFFORT);
  const dealer = new Dealer(shift, random);
  let unwanted: Deal | null = null;
  for (let spent = 0; spent < mostEffort; spent += effort) {
    const found = dealer.attempt(board);
    if (found && isWanted(found.board)) return found;
    unwanted ??= found;
    if (spent === 0 && !found && wallsInOddTile(board)) break;
  }
  return unwanted ?? rearranged(board, dealer, random, EFFORT.moved / effort);
}

/** Whether some region has an odd number of tiles, so that no order on these cells can win. */
function wallsInOddTile(board: Board): boolean {
  return regionsOf(board).some((region) =>
    region.filter((cell) => isTile(board.cells[cell])).length % 2 === 1
  );
}

/**
 * After a failed attempt: moves the tiles that it could not remove to empty cells and tries again, until one
 * succeeds.
 */
function rearranged(board: Board, dealer: Dealer, random: Random, attempts: number): Deal | null {
  const regions = regionsOf(board), outer = new Set(regions[0]);
  // A region with an odd number of cells must keep one empty.
  const needed = regions.filter((region) => region.length % 2 === 1).length;
  if (emptyCells(board).length < Math.max(needed, 1)) return null;

  let moved = board;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const sources = random.shuffled(dealer.stranded), targets = random.shuffled(emptyCells(moved));
    // Moving them all to the outer region usually works at once. Some boards need other cells, so every third
    // attempt moves half of them to any empty cells.
    if (attempt % 3 === 2) sources.length /= 2;
    else targets.sort((a, b) => Number(outer.has(b)) - Number(outer.has(a)));
    const { cells } = moved;
    moved = withPieces(
      moved,
      sources.slice(0, targets.length).flatMap((source, i) => [[targets[i], cells[source]], [source, EMPTY]]),
    );
    const found = dealer.attempt(moved);
    if (found) return found;
  }
  return null;
}
