import type { Board } from "../../base/grid.ts";
import { findHint, type Hint } from "../hint.ts";
import type { Shift } from "../shift.ts";

export interface Position {
  readonly board: Board;
  readonly shift: Shift;
}

/** The searches of a review, which run in the worker. */
export const REVIEW_TASKS = {
  probe: ({ board, shift }: Position): Hint | null => findHint(board, shift, []),
};
