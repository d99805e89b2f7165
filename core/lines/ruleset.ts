import type { Board } from "../base/grid.ts";
import { ANYWHERE, type Arrival, ON_SHOWN_CELLS } from "./arrival.ts";
import { cellsInLines } from "./clearing.ts";
import { BLOCK } from "./shapes/block.ts";
import { SQUARE } from "./shapes/square.ts";

export type ShapeName = "square" | "block";

/** The name of what vanishes. The views choose their words by it. */
export type Goal = "line" | ShapeName;

/** How one kind of Lines differs from the others. A mode picks one, and `linesRules` builds whole rules from it. */
export interface Ruleset {
  readonly goal: Goal;
  /** The cells of the balls that vanish from this board, each once. */
  vanishing(board: Board): number[];
  /** The points for this many balls vanishing together. */
  points(balls: number): number;
  /** How new balls are previewed, and where they land. */
  readonly arrival: Arrival;
  /** How many balls a new board of this size has. */
  openingBalls(size: number): number;
  /** The search in tasks.ts that finds a hint. */
  readonly hintTask: "hint" | "squareHint" | "blockHint";
  /** A review judges moves as the advisor does, which knows only lines. */
  readonly hasReview: boolean;
}

export const CLASSIC: Ruleset = {
  goal: "line",
  vanishing: cellsInLines,
  points: (balls) => 2 * balls ** 2 - 20 * balls + 60,
  arrival: ANYWHERE,
  openingBalls: (size) => size === 9 ? 5 : 3,
  hintTask: "hint",
  hasReview: true,
};

export const LINES_98: Ruleset = {
  ...CLASSIC,
  points: (balls) => balls * (balls - 4),
  arrival: ON_SHOWN_CELLS,
  openingBalls: () => 3,
};

export const SQUARES: Ruleset = {
  ...LINES_98,
  goal: "square",
  vanishing: SQUARE.cellsIn,
  points: (balls) => balls * (balls - 3),
  hintTask: "squareHint",
  hasReview: false,
};

export const BLOCKS: Ruleset = {
  ...LINES_98,
  goal: "block",
  vanishing: BLOCK.cellsIn,
  points: (balls) => balls * (balls - 6),
  hintTask: "blockHint",
  hasReview: false,
};
