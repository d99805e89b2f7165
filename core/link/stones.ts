import { type Board, cellsWhere, EMPTY } from "../base/grid.ts";

/** What a cell holds when a stone fills it: no path crosses it, and it never moves. Every kind is below this. */
export const STONE = 63;

/** The kind of the two keys of a board with locks. It follows the 40 kinds that any board may have. */
export const KEY = 41;

/** What a view's board holds in place of a kind that the player may not see. No stored board has it. */
export const FACE_DOWN = 62;

/** How a typed position writes a stone. */
export const STONE_MARKS = { "#": STONE };

/** Whether a cell's value is a tile, rather than a stone or nothing. */
export function isTile(kind: number): boolean {
  return kind !== EMPTY && kind !== STONE;
}

/** The cells that hold tiles, in reading order. */
export function tileCells(board: Board): number[] {
  return cellsWhere(board, isTile);
}

export function countTiles({ cells }: Board): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (isTile(cells[cell])) count++;
  return count;
}

/** Whether no tile is left. Stones stay. */
export function isCleared(board: Board): boolean {
  return !board.cells.some(isTile);
}
