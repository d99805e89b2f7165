import { type Board, EMPTY, type Point, pointOf } from "../base/grid.ts";
import { RecentMap } from "../base/recent.ts";
import type { Pair } from "./pair.ts";
import { Moves } from "./solver/moves.ts";
import type { TwistedBoard } from "./twists/twist.ts";

export type { Pair };

/**
 * The ends and corners of the best path between two cells, whatever their kinds: fewest segments, then
 * least length. It may use the ring around the board, where a row or column is -1 or one past the last.
 */
export function findPath(board: Board, from: number, to: number): Point[] | null {
  let best: Point[] | null = null;
  for (const path of candidatePaths(board, pointOf(board, from), pointOf(board, to))) {
    if ((best === null || isBetter(path, best)) && isClear(board, path)) best = path;
  }
  return best;
}

/** Two equal tiles that can be picked and that a path joins, or null at a dead end. */
export function findRemovablePair(board: TwistedBoard): Pair | null {
  return scannerFor(board).scan(board.cells, 1).first();
}

/** By the board's size. A scanner takes longer to make than to use, and every move needs one. */
const scanners = new RecentMap<string, Moves>(32);

/** A scanner holds its board's twist, so only boards without one can share it. */
function scannerFor(board: TwistedBoard): Moves {
  if (board.twist) return new Moves(board);
  const size = `${board.rows} ${board.cols}`;
  if (!scanners.has(size)) scanners.set(size, new Moves(board));
  return scanners.get(size)!;
}

/** A path of up to three segments is fixed by the row or column along which its middle one runs. */
function candidatePaths(board: Board, start: Point, end: Point): Point[][] {
  const paths: Point[][] = [];
  if (start[1] !== end[1]) {
    for (let row = -1; row <= board.rows; row++) {
      if (mayTurn(board, start, row, start[1]) && mayTurn(board, end, row, end[1])) {
        paths.push([start, [row, start[1]], [row, end[1]], end]);
      }
    }
  }
  if (start[0] !== end[0]) {
    for (let col = -1; col <= board.cols; col++) {
      if (mayTurn(board, start, start[0], col) && mayTurn(board, end, end[0], col)) {
        paths.push([start, [start[0], col], [end[0], col], end]);
      }
    }
  }
  return paths.map((path) => path.filter((point, i) => i === 0 || distance(path[i - 1], point) > 0));
}

/** Whether a path can turn at this cell: it must be empty, or be the path's own end, which saves a segment. */
function mayTurn(board: Board, end: Point, row: number, col: number): boolean {
  return row === end[0] && col === end[1] || !isFilled(board, row, col);
}

function isBetter(path: Point[], rival: Point[]): boolean {
  return path.length === rival.length ? lengthOf(path) < lengthOf(rival) : path.length < rival.length;
}

/** How many steps from cell to cell a path takes. */
export function lengthOf(path: Point[]): number {
  return path.reduce((sum, point, i) => i === 0 ? 0 : sum + distance(path[i - 1], point), 0);
}

function distance(a: Point, b: Point): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** Whether every cell of the path but its two ends is free. */
function isClear(board: Board, path: Point[]): boolean {
  let [row, col] = path[0];
  let next = 1;
  for (let steps = lengthOf(path); steps > 1; steps--) {
    if (row === path[next][0] && col === path[next][1]) next++;
    row += Math.sign(path[next][0] - row);
    col += Math.sign(path[next][1] - col);
    if (isFilled(board, row, col)) return false;
  }
  return true;
}

function isFilled({ rows, cols, cells }: Board, row: number, col: number): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col] !== EMPTY;
}
