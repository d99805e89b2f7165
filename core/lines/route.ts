import { type Board, EMPTY } from "../base/grid.ts";

/**
 * Maps each empty cell that the ball can reach to the cell before it on a shortest route. The search is
 * breadth-first.
 */
export function reach({ cols, cells }: Board, from: number): Map<number, number> {
  const cameFrom = new Map<number, number>();
  const queue = [from];
  for (const cell of queue) {
    const col = cell % cols;
    const neighbours = [cell - cols, cell + cols, col > 0 ? cell - 1 : -1, col < cols - 1 ? cell + 1 : -1];
    for (const neighbour of neighbours) {
      // Off the board a cell reads as undefined, which is not EMPTY.
      if (cells[neighbour] !== EMPTY || cameFrom.has(neighbour)) continue;
      cameFrom.set(neighbour, cell);
      queue.push(neighbour);
    }
  }
  return cameFrom;
}

/** Every cell of a shortest route, both ends included, or null if there is none. */
export function shortestRoute(board: Board, from: number, to: number): number[] | null {
  const cameFrom = reach(board, from);
  if (!cameFrom.has(to)) return null;
  const route: number[] = [];
  for (let cell: number | undefined = to; cell !== undefined; cell = cameFrom.get(cell)) route.push(cell);
  return route.reverse();
}
