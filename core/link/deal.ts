import { type Board, EMPTY, emptyBoard, emptyCells, withPieces } from "../base/grid.ts";
import type { Random } from "../base/random.ts";
import { Dealer } from "./dealer.ts";
import type { Plan } from "./plan.ts";
import type { Shift } from "./shift.ts";
import { tileCells } from "./stones.ts";

/** How many tiles may be played out, over all attempts, on the cells where they stand and then on others. */
const EFFORT = { inPlace: 2_400, moved: 12_000 };

/** However few the tiles, an attempt counts as this many. */
const LEAST_EFFORT = 24;

/** A board, and a way to clear it. */
export interface Deal {
  board: Board;
  plan: Plan;
}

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
  const board = withPieces(shape, tileCells(shape).map((cell, i) => [cell, Math.floor(i / 2) % kinds + 1]));
  return certain(arranged(board, shift, random, () => true));
}

/**
 * The same tiles in a winnable order: a new one, if there is another. They keep their cells unless stones
 * leave no way to clear those. Null if no order is found on other free cells either.
 */
export function tryReshuffle(board: Board, shift: Shift, random: Random): Deal | null {
  const canDiffer = new Set(tileCells(board).map((cell) => board.cells[cell])).size > 1;
  const isNew = ({ cells }: Board): boolean => cells.some((kind, cell) => kind !== board.cells[cell]);
  return arranged(board, shift, random, (result) => !canDiffer || isNew(result));
}

/** As `tryReshuffle`, but it throws where that gives null, as only stones or an unpaired tile can make it. */
export function reshuffle(board: Board, shift: Shift, random: Random): Deal {
  return certain(tryReshuffle(board, shift, random));
}

function certain(found: Deal | null): Deal {
  if (found === null) throw new RangeError("No winnable order of these tiles was found");
  return found;
}

function arranged(
  board: Board,
  shift: Shift,
  random: Random,
  isWanted: (board: Board) => boolean,
): Deal | null {
  const kinds = tileCells(board).map((cell) => board.cells[cell]).sort();
  if (kinds.some((kind, i) => i % 2 === 0 && kind !== kinds[i + 1])) return null;
  const effort = Math.max(kinds.length, LEAST_EFFORT);
  const dealer = new Dealer(shift, random);
  let unwanted: Deal | null = null;
  for (let spent = 0; spent < EFFORT.inPlace; spent += effort) {
    const found = dealer.attempt(board);
    if (found && isWanted(found.board)) return found;
    unwanted ??= found;
  }
  if (unwanted || emptyCells(board).length === 0) return unwanted;

  let moved = board;
  for (let spent = 0; spent < EFFORT.moved; spent += effort) {
    moved = withSomeMoved(moved, dealer.stranded, random);
    const found = dealer.attempt(moved);
    if (found) return found;
  }
  return null;
}

/** Moves half of the stranded tiles to free cells: often one of two is enough. */
function withSomeMoved(board: Board, stranded: readonly number[], random: Random): Board {
  const sources = random.shuffled(stranded);
  const targets = random.shuffled(emptyCells(board)).slice(0, sources.length / 2);
  return withPieces(
    board,
    targets.flatMap((target, i) => [[target, board.cells[sources[i]]], [sources[i], EMPTY]]),
  );
}
