import { findEndgame, findFormerEndgame } from "./endgame.ts";
import { findHint, type Hint } from "./hint.ts";
import type { Plan } from "./plan.ts";
import { REVIEW_TASKS } from "./review/tasks.ts";
import type { Shift } from "./shift.ts";
import type { TwistedBoard } from "./twists/twist.ts";

export interface HintQuestion {
  readonly board: TwistedBoard;
  readonly shift: Shift;
  readonly plan: Plan;
}

/** Link's searches, which run in the worker. */
export const TASKS = {
  hint: ({ board, shift, plan }: HintQuestion): Hint | null => findHint(board, shift, plan),
  endgame: findEndgame,
  formerEndgame: findFormerEndgame,
  ...REVIEW_TASKS,
};
