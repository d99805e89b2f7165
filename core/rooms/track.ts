import type { AnyRules, PuzzleName } from "../puzzles.ts";
import { CONTESTS } from "./puzzles.ts";
import type { Track } from "./records.ts";

/** A racer's state as the round begins. */
export function started(rules: AnyRules, opening: unknown, startsAt: number): unknown {
  return rules.act(opening, { type: "start" }, startsAt).state;
}

/** What rivals may know of a state that came about at this moment, after the track `before`. */
export function trackOf(
  puzzle: PuzzleName,
  rules: AnyRules,
  state: unknown,
  at: number,
  before?: Track | null,
): Track {
  const { progress, finished, status } = rules.standing(state), { board } = rules.view(state, at);
  return {
    progress,
    reachedAt: before?.progress === progress ? before.reachedAt : at,
    finishedAt: finished ? at : null,
    cleared: status === "won",
    cells: board.cells.map(CONTESTS[puzzle].miniature).join(""),
    cols: board.cols,
    replay: null,
  };
}
