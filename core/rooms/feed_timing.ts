import { endOf } from "../match/match.ts";
import { nextChange, progressIn } from "../match/state.ts";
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
const IDLE_AFTER_MS = 300_000;
/** A process that follows more rooms than this is busy. Polls would take a tenth of its time. */
export const MANY_ROOMS = 40;
/** Computers' moves within this time are shown together, since each message costs a phone a morph. */
const COMPUTERS_MS = 500;

/**
 * Until the next poll. It is slow for a room that nobody has used for five minutes. On a busy process it is also slow
 * for a room whose people all have their streams here, because their clicks most likely come here too.
 */
export function untilPoll({ hearings }: Site, { room, now }: RoomState, roomsFollowed: number): number {
  const isIdle = !room.racing && now - room.used > IDLE_AFTER_MS;
  const streams = hearings.get(room.code)?.streams;
  const isAllHere = roomsFollowed > MANY_ROOMS && peopleIn(room).every(({ player }) => streams?.has(player));
  return isIdle || isAllHere ? SLOW_POLL_MS : POLL_MS;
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
