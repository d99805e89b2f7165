import { type Board, pointOf } from "../base/grid.ts";
import { STONE } from "./stones.ts";

/**
 * The parts into which stones divide a board, each as its cells. No tile or path ever leaves its part.
 * The first is the one that reaches the ring around the board, and it may have no cells.
 */
export function regionsOf(board: Board): number[][] {
  const { cols, cells } = board;
  const taken = cells.map((kind) => Number(kind === STONE));

  function flood(seeds: readonly number[]): number[] {
    const region: number[] = [];
    for (const open = [...seeds]; open.length > 0;) {
      const cell = open.pop()!;
      if (taken[cell] !== 0) continue;
      taken[cell] = 1;
      region.push(cell);
      // `cell ± 1` wraps round at the end of a row. That is harmless: both cells are on the edge, so in the
      // outer region.
      open.push(
        ...[cell - cols, cell - 1, cell + 1, cell + cols].filter((next) => next >= 0 && next < cells.length),
      );
    }
    return region;
  }

  const all = [...cells.keys()];
  const outer = flood(all.filter((cell) => isOnEdge(board, cell)));
  return [outer, ...all.map((cell) => flood([cell])).filter((region) => region.length > 0)];
}

function isOnEdge(board: Board, cell: number): boolean {
  const [row, col] = pointOf(board, cell);
  return row === 0 || row === board.rows - 1 || col === 0 || col === board.cols - 1;
}
