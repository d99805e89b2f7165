import { type Advice, advise } from "./advisor/advise.ts";
import type { VisiblePosition } from "./position.ts";
import { REVIEW_TASKS } from "./review/tasks.ts";

/** The searches of Lines, which run in the worker. */
export const TASKS = {
  hint: ({ board, next, landing }: VisiblePosition): Advice | null => advise(board, next, landing),
  ...REVIEW_TASKS,
};
