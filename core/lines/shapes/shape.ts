import type { Board } from "../../base/grid.ts";

/** What a ball would achieve on an empty cell. */
export interface Fit {
  /** The most balls of one unfinished shape that it would be part of, itself included. */
  readonly built: number;
  /** How much better the board would be for it, less what it would spoil for other colours. */
  readonly gain: number;
}

/** What vanishes in a game that is not played for lines. */
export interface Shape {
  /** The fewest balls that make one. */
  readonly size: number;
  /** The cells of every ball that lies in one, each once and in order. */
  cellsIn(board: Board): number[];
  /** Looks over a board once, and gives a function that rates any colour on any of its empty cells. */
  survey(board: Board): (cell: number, color: number) => Fit;
}
