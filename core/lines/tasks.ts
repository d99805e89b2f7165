import { type Advice, advise } from "./advisor/advise.ts";
import type { Table } from "./turn.ts";

/** What the player sees, and so not the random state. */
export type HintQuestion = Pick<Table, "board" | "next">;

/** The searches of Lines, which run in the worker. */
export const TASKS = {
  hint: ({ board, next }: HintQuestion): Advice | null => advise(board, next),
};
