import type { Board } from "../base/grid.ts";
import { cellsBeside, isOnEdge } from "./sides.ts";
import { STONE } from "./stones.ts";

/**
 * The parts into which stones divide a board, each as its cells. No tile or path ever leaves its part.
 * The first is the one that reaches the ring around the board, and it may have no cells.
 */
export function regionsOf(board: Board): number[][] {
  const { cells } = board;
  const taken = cells.map((kind) => Number(kind === STONE));

  function flood(seeds: readonly number[]): number[] {
    const region: number[] = [];
    for (const open = [...seeds]; open.length > 0;) {
      const cell = open.pop()!;
      if (taken[cell] !== 0) continue;
      taken[cell] = 1;
      region.push(cell);
      open.push(...cellsBeside(board, cell));
    }
    return region;
  }

  const all = [...cells.keys()];
  const outer = flood(all.filter((cell) => isOnEdge(board, cell)));
  return [outer, ...all.map((cell) => flood([cell])).filter((region) => region.length > 0)];
}
