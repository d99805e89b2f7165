import { rulesOf, type Setup } from "../puzzles.ts";
import { RACING } from "./puzzles.ts";
import type { Progress } from "./records.ts";

/** A participant's state as the match begins. */
export function startedState(setup: Setup, opening: unknown, startsAt: number): unknown {
  return rulesOf(setup).act(opening, { type: "start" }, startsAt).state;
}

/**
 * The public progress of a state at the time `at`. If the amount equals that of `before`, it keeps the earlier
 * `reachedAt`.
 */
export function progressOf(setup: Setup, state: unknown, at: number, before?: Progress | null): Progress {
  const rules = rulesOf(setup), { progress: amount, finished, status } = rules.standing(state);
  const { board, battle } = rules.view(state, at);
  return {
    amount,
    reachedAt: before?.amount === amount ? before.reachedAt : at,
    finishedAt: finished ? at : null,
    cleared: status === "won",
    cells: board.cells.map(RACING[setup.puzzle].miniature).join(""),
    cols: board.cols,
    replay: null,
    ...battle && { combat: battle.combat },
  };
}

/** A participant's progress from a moment on. */
export interface Frame {
  readonly at: number;
  readonly progress: Progress;
}

/** The whole match of a participant whose moves are known in advance, in order of time. */
export type Timeline = readonly Frame[];

export function progressAt(timeline: Timeline, moment: number): Progress {
  return (timeline.findLast(({ at }) => at <= moment) ?? timeline[0]).progress;
}
