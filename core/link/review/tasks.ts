import { findHint, type Hint } from "../hint.ts";
import type { Plan } from "../plan.ts";
import type { Shift } from "../shift.ts";
import type { TwistedBoard } from "../twists/twist.ts";

export interface Position {
  readonly board: TwistedBoard;
  readonly shift: Shift;
  /** The dealer's hidden solution. It only makes the search quicker, and never changes what is true of the board. */
  readonly plan: Plan;
}

/** The searches of a review, which run in the worker. */
export const REVIEW_TASKS = {
  probe: ({ board, shift, plan }: Position): Hint | null => findHint(board, shift, plan),
};
