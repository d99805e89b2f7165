import { endOf } from "../match/match.ts";
import type { Report } from "../match/records.ts";
import { type MatchState, nextChange, progressIn } from "../match/state.ts";
import type { Site } from "../play/context.ts";
import { LAST_SECONDS } from "./news.ts";
import { peopleIn } from "./room.ts";
import type { RoomState } from "./state.ts";
import { isWaitingAt } from "./waiting.ts";

/** When a feed looks at its room again, if no commit tells it to. */

/** A watch does not see another process's writes to the same file, so a room is also read this often. */
export const POLL_MS = 1000;
/** For a room in which a poll is unlikely to find anything. It is still read once within any countdown. */
const SLOW_POLL_MS = 2500;
/** The same during a round. Once a poll has found a move from elsewhere, the polls are quick again. */
const SLOW_ROUND_POLL_MS = 5000;
const IDLE_AFTER_MS = 300_000;
/** A process that follows more rooms than this is busy. Polls would take a tenth of its time. */
export const MANY_ROOMS = 40;
/** A busy process shows a battle's pairs of this long together, as a party's phones do. That leaves time for attacks. */
export const BUSY_PAIRS_MS = 1100;
/** Computers' moves within this time are shown together, since each message costs a phone a morph. */
const COMPUTERS_MS = 500;

/**
 * Until the next poll. It is slow for a room that nobody has used for five minutes. With `mayWait` it is also slow for
 * a room whose people all have their streams here, because their clicks most likely come here too.
 */
export function untilPoll({ hearings }: Site, { room, now }: RoomState, mayWait: boolean): number {
  const streams = hearings.get(room.code)?.streams;
  const isAllHere = mayWait && peopleIn(room).every(({ player }) => streams?.has(player));
  if (room.racing) return isAllHere ? SLOW_ROUND_POLL_MS : POLL_MS;
  return isAllHere || now - room.used > IDLE_AFTER_MS ? SLOW_POLL_MS : POLL_MS;
}

/** Whether a battle's report tells only of a pair: no attack, no input and no finish. */
export function isOnlyAPair(before: Report | undefined, report: Report | undefined): boolean {
  return before?.combat !== undefined && report?.finishedAt === null &&
    report.inputs.length === before.inputs.length && report.combat?.sent.length === before.combat.sent.length;
}

/** Whether two states of a room show different moves in one match. */
export function haveMovesChanged({ latest: before }: RoomState, { latest }: RoomState): boolean {
  const movesIn = ({ reports, board }: MatchState): string =>
    typeof board === "object" ? `${board.revision}` : reports.map((report) => report?.reachedAt).join();
  return before !== null && latest?.match.id === before.match.id && movesIn(before) !== movesIn(latest);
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
