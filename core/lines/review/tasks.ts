import type { Move } from "../advisor/moves.ts";
import { type Judged, judgeTurn } from "./judge_turn.ts";
import type { VisiblePosition } from "../position.ts";

export interface PlayedTurn {
  readonly visible: VisiblePosition;
  readonly move: Move;
}

/** The searches of a review, which run in the worker. */
export const REVIEW_TASKS = {
  judge: (turns: readonly PlayedTurn[]): Judged[] =>
    turns.map(({ visible, move }) => judgeTurn(visible, move)),
};
