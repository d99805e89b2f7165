import { findEndgame, findFormerEndgame } from "./endgame.ts";
import { findHint, type Hint } from "./hint.ts";
import type { HintQuestion } from "./state.ts";

/** Link's searches, which run in the worker. */
export const TASKS = {
  hint: ({ board, shift, plan }: HintQuestion): Hint | null => findHint(board, shift, plan),
  endgame: findEndgame,
  formerEndgame: findFormerEndgame,
};
