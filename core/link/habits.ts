/** Simple rules by which a player might choose pairs without thinking ahead. No endgame may be won by one. */
import { type Board, type Point, pointOf } from "../base/grid.ts";
import { findPath, lengthOf, type Pair } from "./path.ts";
import type { Shift } from "./shift.ts";
import { Moves } from "./solver/moves.ts";
import { Positions, START } from "./solver/positions.ts";
import { Slider } from "./solver/slider.ts";
import { isCleared } from "./stones.ts";

/** Ranks a removable pair. A player with this habit always takes one of the pairs that rank lowest. */
type Habit = (board: Board, pair: Pair) => number;

/** How far a cell is along each direction in which a player may scan: down, up, rightwards and leftwards. */
const SCANS: readonly ((point: Point) => number)[] = [
  ([row]) => row,
  ([row]) => -row,
  ([, col]) => col,
  ([, col]) => -col,
];

/** More than any path's length, so that one segment fewer always outranks a shorter length. */
const SEGMENT_WEIGHT = 1000;

const HABITS: readonly Habit[] = [
  // The pair whose first tile the scan meets first, and the pair whose second tile it meets first.
  ...SCANS.flatMap((scan) =>
    [Math.min, Math.max].map((pick): Habit => (board, [a, b]) =>
      pick(scan(pointOf(board, a)), scan(pointOf(board, b)))
    )
  ),
  // The shortest path, by length alone and by segments first.
  (board, [a, b]) => lengthOf(findPath(board, a, b)!),
  (board, [a, b]) => {
    const path = findPath(board, a, b)!;
    return path.length * SEGMENT_WEIGHT + lengthOf(path);
  },
];

/** Whether some habit clears the board, with its ties broken in the luckiest way. */
export function isWonByHabit(start: Board, shift: Shift): boolean {
  const moves = new Moves(start), slider = new Slider(start, shift);
  const positions = new Positions(start.cells), board = { ...start, cells: positions.cells };
  return HABITS.some((habit) => {
    const visited = new Set<number>();
    function wins(position: number): boolean {
      if (visited.has(position)) return false;
      visited.add(position);
      positions.load(position);
      const pairs = moves.scan(board.cells).all();
      if (pairs.length === 0) return isCleared(board);
      const ranks = pairs.map((pair) => habit(board, pair)), lowest = Math.min(...ranks);
      return pairs.some((pair, i) => {
        if (ranks[i] > lowest) return false;
        positions.load(position);
        slider.remove(board.cells, pair, position !== START);
        return wins(positions.add());
      });
    }
    return wins(START);
  });
}
