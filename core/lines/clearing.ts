import { type Board, EMPTY, filledCells, type Point, pointOf } from "../base/grid.ts";

/** The fewest balls that make a line. */
export const LINE_LENGTH = 5;

/** One step along a row, a column and each diagonal. */
export const DIRECTIONS: readonly Point[] = [[0, 1], [1, 0], [1, 1], [1, -1]];

/** The cells of every ball that lies in a line. A ball where two lines cross is listed once. */
export function cellsInLines(board: Board): number[] {
  const { rows, cols, cells } = board;
  const colorAt = (row: number, col: number): number =>
    row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] : EMPTY;

  const found = new Set<number>();
  for (const start of filledCells(board)) {
    const [row, col] = pointOf(board, start);
    for (const [down, right] of DIRECTIONS) {
      let length = 1;
      while (colorAt(row + length * down, col + length * right) === cells[start]) length++;
      if (length < LINE_LENGTH) continue;
      for (let i = 0; i < length; i++) found.add(start + i * (down * cols + right));
    }
  }
  return [...found];
}
