import { type Board, EMPTY, filledCells, pointOf } from "../../base/grid.ts";
import type { Fit, Shape } from "./shape.ts";

/** The worth of a 2 × 2 area that holds this many balls of one colour, and no others. */
const WORTH = [0, 1, 6, 24, 100];

/** Four balls of one colour in a 2 × 2 square. */
export const SQUARE: Shape = {
  size: 4,
  cellsIn: (board) =>
    filledCells(board).filter((cell) =>
      otherCorners(board, cell).some((corners) =>
        corners.every((corner) => board.cells[corner] === board.cells[cell])
      )
    ),
  survey: (board) => (cell, color) => fitOf(board, cell, color),
};

function fitOf(board: Board, cell: number, color: number): Fit {
  let built = 0, gain = 0;
  for (const corners of otherCorners(board, cell)) {
    const balls = corners.map((corner) => board.cells[corner]).filter((ball) => ball !== EMPTY);
    if (balls.some((ball) => ball !== balls[0])) continue;
    gain -= WORTH[balls.length];
    if (balls.length > 0 && balls[0] !== color) continue;
    gain += WORTH[balls.length + 1];
    built = Math.max(built, balls.length + 1);
  }
  return { built, gain };
}

/** For each 2 × 2 area that holds this cell, its other three cells. */
function otherCorners(board: Board, cell: number): number[][] {
  const { rows, cols } = board, [row, col] = pointOf(board, cell);
  const areas: number[][] = [];
  for (const down of [-1, 1]) {
    for (const right of [-1, 1]) {
      if (row + down < 0 || row + down >= rows || col + right < 0 || col + right >= cols) continue;
      areas.push([cell + right, cell + down * cols, cell + down * cols + right]);
    }
  }
  return areas;
}
