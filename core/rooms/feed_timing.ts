import { endOf } from "../match/match.ts";
import type { Report } from "../match/records.ts";
import { nextChange, progressIn } from "../match/state.ts";
import { LAST_SECONDS } from "./news.ts";
import type { RoomState } from "./state.ts";
import { isWaitingAt } from "./waiting.ts";

/** How soon a feed shows a change to its listeners. polling.ts says when it looks for one. */

/** A party's changes within this time are shown together, so the work for each second does not grow with its moves. */
export const TICK_MS = 200;
/** A process that follows more rooms than this is busy. Polls would take a tenth of its time. */
export const MANY_ROOMS = 40;
/** A busy process shows a battle's pairs at most this often, as a party's phones do. That leaves time for attacks. */
export const BUSY_PAIRS_MS = 1100;
/** Computers' moves within this time are shown together, since each message costs a phone a morph. */
const COMPUTERS_MS = 500;

/** Whether a battle's report tells only of a pair: no attack, no input and no finish. */
export function isOnlyAPair(before: Report | undefined, report: Report | undefined): boolean {
  return before?.combat !== undefined && report?.finishedAt === null &&
    report.inputs.length === before.inputs.length && report.combat?.sent.length === before.combat.sent.length;
}

/** Until the room changes by itself: a wait ends, a computer moves, or a second is counted aloud. */
export function untilChange({ room, latest, now }: RoomState): number {
  if (isWaitingAt(room, now)) return room.waitEndsAt! - now;
  if (!room.racing || !latest || latest.board) return Infinity;
  const { match } = latest;
  const left = (now < match.startsAt ? match.startsAt : endOf(match, progressIn(latest, now))) - now;
  const untilSecond = left > 0 ? Math.max(left - LAST_SECONDS * 1000, left % 1000 || 1000) : Infinity;
  return Math.min(untilSecond, Math.max(nextChange(latest, now) - now, COMPUTERS_MS));
}
