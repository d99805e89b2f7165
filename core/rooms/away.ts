import { isTogether } from "../match/together/partners.ts";
import type { PersonSeat, Room, Seat } from "./records.ts";
import { hostOf, isPlayNow, peopleIn } from "./room.ts";

/** What silence does to a seat. presence.ts knows when each was last heard. */

export const AWAY_MS = 60_000;
export const GIVE_WAY_MS = 10 * 60_000;

/** By player: when they were last heard in a room. */
export type Heard = ReadonlyMap<string, number>;

export interface Presence {
  readonly heard: Heard;
  readonly now: number;
}

/** Taking a seat counts as being heard, so that a newcomer needs no other write. */
export function heardAt(room: Room, { player, satAt }: PersonSeat, heard: Heard): number {
  return Math.max(satAt ?? room.used, heard.get(player) ?? 0);
}

/** Play now has its own rule for people who have gone. */
export function isAway(room: Room, seat: Seat, { heard, now }: Presence): boolean {
  return seat.kind === "person" && !isPlayNow(room) && now >= heardAt(room, seat, heard) + AWAY_MS;
}

export function presentIn(room: Room, presence: Presence): Seat[] {
  return room.seats.filter((seat) => !isAway(room, seat, presence));
}

/** The seat that gives way to a newcomer if the room is full: the one that has been silent longest, but not the host's. */
export function seatToGiveWay(room: Room, { heard, now }: Presence): PersonSeat | undefined {
  // Partners may be days apart.
  if (isTogether(room.setup)) return undefined;
  const host = hostOf(room), silence = (seat: PersonSeat): number => now - heardAt(room, seat, heard);
  return peopleIn(room).filter((seat) => seat.player !== host && silence(seat) >= GIVE_WAY_MS)
    .sort((a, b) => silence(b) - silence(a))[0];
}

/** In Play now, someone whose page has not fetched their board this long after the start is shown as away. */
export const BOARD_FETCH_MS = 3000;
