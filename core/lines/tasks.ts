import { type Advice, advise } from "./advisor/advise.ts";
import { REVIEW_TASKS } from "./review/tasks.ts";
import type { Table } from "./turn.ts";

/** What the player sees, and so not the random state. */
export type HintQuestion = Pick<Table, "board" | "next" | "landing">;

/** The searches of Lines, which run in the worker. */
export const TASKS = {
  hint: ({ board, next, landing }: HintQuestion): Advice | null => advise(board, next, landing),
  ...REVIEW_TASKS,
};
