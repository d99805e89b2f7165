import type { Board } from "../base/grid.ts";
import { ANYWHERE, type Arrival, ON_SHOWN_CELLS } from "./arrival.ts";
import { cellsInLines } from "./clearing.ts";

/** How one kind of Lines differs from the others. A mode picks one, and `linesRules` builds whole rules from it. */
export interface Ruleset {
  /** The cells of the balls that vanish from this board, each once. */
  vanishing(board: Board): number[];
  /** The points for this many balls vanishing together. */
  points(balls: number): number;
  /** How new balls are previewed, and where they land. */
  readonly arrival: Arrival;
  /** How many balls a new board of this size has. */
  openingBalls(size: number): number;
}

export const CLASSIC: Ruleset = {
  vanishing: cellsInLines,
  points: (balls) => 2 * balls ** 2 - 20 * balls + 60,
  arrival: ANYWHERE,
  openingBalls: (size) => size === 9 ? 5 : 3,
};

export const LINES_98: Ruleset = {
  vanishing: cellsInLines,
  points: (balls) => balls * (balls - 4),
  arrival: ON_SHOWN_CELLS,
  openingBalls: () => 3,
};
