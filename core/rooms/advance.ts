import { newSecret } from "../base/ids.ts";
import { addMatch, advanceMatch, changeMatch } from "../match/advance.ts";
import { withForfeits } from "../match/match.ts";
import type { EndedMatch } from "../match/records.ts";
import { isTogether } from "../match/together/partners.ts";
import type { Site } from "../play/context.ts";
import { Topic } from "../play/events.ts";
import { unlessGone } from "../play/gone.ts";
import type { Transaction } from "../store/transaction.ts";
import { forgetHeard, readHeard } from "./presence.ts";
import { type Room, ROOMS } from "./records.ts";
import { latestMatchId } from "./room.ts";
import { afterMatch, isStartDue, withRound } from "./rounds.ts";
import { withoutPlayers } from "./seats.ts";
import { erasedIn, isUpToDate, readRoom, type RoomState } from "./state.ts";
import { withSeatsOf } from "./together.ts";
import { loadRoom } from "./upgrade.ts";
import { isWaitOver } from "./waiting.ts";

/** Published while a room of Play now has people whose wait is over. Its subscriber begins their race. */
export const WAIT_ENDED = new Topic<Room>();

/** Reads a room, and brings it up to date. */
export async function currentRoom(site: Site, code: string, known?: RoomState): Promise<RoomState> {
  return advanceRoom(site, await readRoom(site, code, known));
}

/**
 * Frees the seats of erased players, ends a wait that is over, begins a round that only away seats held up, and
 * advances the match. Usually none of that is needed.
 */
export async function advanceRoom(site: Site, state: RoomState): Promise<RoomState> {
  if (isUpToDate(state)) return state;

  const { code } = state.room, erased = erasedIn(state);
  if (erased.length > 0) await forgetPlayers(site, code, erased);
  else if (isWaitOver(state.room, state.now)) {
    await site.sharedWork.run(`wait ${code}`, () => WAIT_ENDED.publish(site, state.room));
  } else if (isStartDue(state.room, state)) await startWithoutAway(site, code);
  else await advanceMatch(site, state.latest);
  return currentRoom(site, code, state);
}

function startWithoutAway(site: Site, code: string): Promise<void> {
  return site.store.transact(code, async (tx) => {
    const before = await loadRoom(tx, code);
    const situation = before && { heard: await readHeard(site, before), now: site.clock(), newSecret };
    if (!situation || !isStartDue(before, situation)) return;
    const { room, match } = withRound(before, situation);
    tx.set(ROOMS, [code], room);
    addMatch(tx, match!);
  });
}

export async function forgetPlayers(site: Site, code: string, players: readonly string[]): Promise<void> {
  await forgetHeard(site, code, players);
  await site.store.transact(code, async (tx) => {
    const room = await loadRoom(tx, code);
    if (room) await saveRoom(tx, room, withoutPlayers(room, players), site.clock());
  });
}

/** Stores a change of a room. Whoever has lost their seat in mid-round forfeits the match in the same commit. */
export async function saveRoom(tx: Transaction, before: Room, room: Room, now: number): Promise<void> {
  tx.set(ROOMS, [room.code], room);
  if (before.racing && isTogether(room.setup)) {
    await changeMatch(tx, latestMatchId(before)!, (match) => withSeatsOf(room, match, { now, newSecret }));
    return;
  }
  const kept = new Set(room.seats.map(({ seat }) => seat));
  const gone = before.seats.map(({ seat }) => seat).filter((seat) => !kept.has(seat));
  if (before.racing && gone.length > 0) {
    await changeMatch(tx, latestMatchId(before)!, (match) => withForfeits(match, gone, now));
  }
}

/** Handles `MATCH_ENDED`: ends the room's round, and counts the win. */
export async function endRound({ store }: Site, match: EndedMatch): Promise<void> {
  await unlessGone(store.transact(match.room, async (tx) => {
    const before = await loadRoom(tx, match.room), room = before && afterMatch(before, match);
    if (room && room !== before) tx.set(ROOMS, [room.code], room);
  }));
}
