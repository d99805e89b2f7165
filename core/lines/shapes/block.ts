import { type Board, EMPTY, filledCells } from "../../base/grid.ts";
import type { Fit, Shape } from "./shape.ts";

const SIZE = 7;

/** Balls of one colour that are joined by their sides. */
interface Group {
  readonly color: number;
  readonly cells: number[];
  /** The empty cells beside it, on which it can grow. */
  readonly openings: Set<number>;
}

/** Seven or more balls of one colour that are joined by their sides. */
export const BLOCK: Shape = {
  size: SIZE,
  cellsIn(board) {
    const groups = groupsOf(board);
    return filledCells(board).filter((cell) => groups[cell]!.cells.length >= SIZE);
  },
  survey(board) {
    const groups = groupsOf(board);
    return (cell, color) => fitOf(board, groups, cell, color);
  },
};

/** One large group is worth far more than two small ones, and a group with no opening is worth half. */
function worth(balls: number, openings: number): number {
  return balls >= SIZE ? 1.3 * SIZE ** 3 + balls : balls ** 3 * (1 - 0.5 / (1 + openings));
}

function fitOf(board: Board, groups: readonly (Group | undefined)[], cell: number, color: number): Fit {
  const sides = sidesOf(board, cell);
  let built = 1, gain = 0, openings = sides.filter((side) => !groups[side]).length;
  for (const group of new Set(sides.map((side) => groups[side]))) {
    if (!group) continue;
    const balls = group.cells.length, left = group.openings.size - 1;
    gain -= worth(balls, left + 1);
    if (group.color !== color) gain += worth(balls, left);
    else {
      built += balls;
      openings += left;
    }
  }
  return { built, gain: gain + worth(built, openings) };
}

/** The group of the ball on each cell. */
function groupsOf(board: Board): (Group | undefined)[] {
  const groups = new Array<Group | undefined>(board.cells.length);
  for (const start of filledCells(board)) {
    if (groups[start]) continue;
    const group: Group = groups[start] = { color: board.cells[start], cells: [start], openings: new Set() };
    for (const cell of group.cells) {
      for (const side of sidesOf(board, cell)) {
        if (board.cells[side] === EMPTY) group.openings.add(side);
        if (board.cells[side] !== group.color || groups[side]) continue;
        groups[side] = group;
        group.cells.push(side);
      }
    }
  }
  return groups;
}

function sidesOf({ cols, cells }: Board, cell: number): number[] {
  const col = cell % cols;
  return [cell - cols, cell + cols, col > 0 ? cell - 1 : -1, col < cols - 1 ? cell + 1 : -1]
    .filter((side) => side >= 0 && side < cells.length);
}
