import type { Move } from "../advisor/moves.ts";
import { type Judged, judgeTurn } from "./judge_turn.ts";
import type { Seen } from "./seen.ts";

export interface PlayedTurn {
  readonly seen: Seen;
  readonly move: Move;
}

/** The searches of a review, which run in the worker. */
export const REVIEW_TASKS = {
  judge: (turns: readonly PlayedTurn[]): Judged[] => turns.map(({ seen, move }) => judgeTurn(seen, move)),
};
