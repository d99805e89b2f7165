import { type Board, EMPTY, filledCells } from "../base/grid.ts";

/** What a cell holds when a stone fills it: no path crosses it, and it never moves. Every kind is below this. */
export const STONE = 63;

/** How a typed position writes a stone. */
export const STONE_MARKS = { "#": STONE };

/** Whether a cell's value is a tile, rather than a stone or nothing. */
export function isTile(kind: number): boolean {
  return kind !== EMPTY && kind !== STONE;
}

/** The cells that hold tiles, in reading order. */
export function tileCells(board: Board): number[] {
  return filledCells(board).filter((cell) => board.cells[cell] !== STONE);
}

/** Whether no tile is left. Stones stay. */
export function isCleared(board: Board): boolean {
  return !board.cells.some(isTile);
}
