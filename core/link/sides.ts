import { type Board, EMPTY, pointOf } from "../base/grid.ts";

/** The cells beside this one, without the diagonals. A cell on the edge has fewer than four. */
export function cellsBeside(board: Board, cell: number): number[] {
  const { rows, cols } = board, [row, col] = pointOf(board, cell);
  const beside: number[] = [];
  if (row > 0) beside.push(cell - cols);
  if (col > 0) beside.push(cell - 1);
  if (col < cols - 1) beside.push(cell + 1);
  if (row < rows - 1) beside.push(cell + cols);
  return beside;
}

export function isOnEdge(board: Board, cell: number): boolean {
  return cellsBeside(board, cell).length < 4;
}

/** Whether tiles or stones stand on all four sides of this cell. */
export function isBuried(board: Board, cell: number): boolean {
  return cellsBeside(board, cell).filter((other) => board.cells[other] !== EMPTY).length === 4;
}
