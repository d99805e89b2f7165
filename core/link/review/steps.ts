import type { Logged } from "../../base/review.ts";
import { msLeft } from "../../base/time.ts";
import type { Pair } from "../pair.ts";
import type { LinkState } from "../state.ts";

/** What happened between two steps of a log. */

export type Step = Logged<LinkState>;

/** A wait is counted from the last of these actions. The time before it was spent on moves that were taken back. */
const RETURNS = ["undo", "redo", "rewind"];

/** The pair that was removed between two steps. Null if the step was a shuffle or a new level. */
export function pairBetween(before: LinkState, { pairs, move }: LinkState): Pair | null {
  if (!move || pairs !== before.pairs + 1) return null;
  const [first, last] = [move.path[0], move.path[move.path.length - 1]];
  const { cols } = before.board;
  return [first[0] * cols + first[1], last[0] * cols + last[1]];
}

/**
 * The time between two steps, in whole milliseconds of playing time, so without pauses. It is 0 where the log
 * cannot tell.
 */
export function waitBetween(before: Step, after: Step): number {
  return before.state.status === "won" ? 0 : Math.max(0, Math.round(playingTime(before, after)));
}

function playingTime(before: Step, after: Step): number {
  if (before.playedMs !== undefined && after.playedMs !== undefined) {
    const returned = after.notes?.findLast(([, action]) => RETURNS.includes(action));
    return after.playedMs - (returned?.[0] ?? before.playedMs);
  }
  // In format 1 only a timed game could pause, and an untimed one did not log when it was started.
  const was = before.state.countdown, is = after.state.countdown;
  if (was && is) return msLeft(was, before.at) - msLeft(is, after.at);
  return before.state.status === "ready" ? 0 : after.at - before.at;
}
