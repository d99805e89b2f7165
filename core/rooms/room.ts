import { isTogether } from "../match/together/partners.ts";
import type { Setup } from "../puzzles.ts";
import { GAME_LIFETIME_MS, matchIdOf } from "../store/games.ts";
import { NO_RECEIPTS } from "../store/receipts.ts";
import { DEFAULT_OPTIONS, USUAL_SEATS } from "./options.ts";
import { type PersonSeat, type Room, ROOM_LIFETIME_MS } from "./records.ts";
import { NEW_SERIES } from "./series.ts";

/** Questions about a room as a pure value. act.ts changes one, with the help of seats.ts and rounds.ts. */

export const COUNTDOWN_MS = 3000;
/** How long a host may keep the others waiting before one of them can take over. */
export const HOST_WAIT_MS = 30_000;

export function emptyRoom(code: string, setup: Setup, now: number): Room {
  const empty = { seats: [], formerSeats: [], lastSeat: 0, round: 0, racing: false };
  const usual = { options: DEFAULT_OPTIONS, locked: false, series: NEW_SERIES };
  return { format: 3, code, setup, ...empty, ...usual, used: now, receipts: NO_RECEIPTS, keys: NO_RECEIPTS };
}

export function isPlayNow({ waitEndsAt }: Pick<Room, "waitEndsAt">): boolean {
  return waitEndsAt !== undefined;
}

export function isParty({ options }: Pick<Room, "options">): boolean {
  return options.seats > USUAL_SEATS;
}

/** A room of Together lasts as long as its board. Clicks do not write the room, so the match's end sets `used`. */
export function isExpired(
  { used, setup, racing }: Pick<Room, "used" | "setup"> & { racing?: boolean },
  now: number,
): boolean {
  return isTogether(setup) ? !racing && now >= used + GAME_LIFETIME_MS : now >= used + ROOM_LIFETIME_MS;
}

/** The id of the latest round's match. */
export function latestMatchId({ code, round }: Room): string | null {
  return round > 0 ? matchIdOf(code, round) : null;
}

export function peopleIn({ seats }: Room): PersonSeat[] {
  return seats.filter((seat) => seat.kind === "person");
}

/** The host's player, who need not have a seat. */
export function hostOf(room: Room): string | undefined {
  return room.host ?? (isPlayNow(room) || isParty(room) ? undefined : peopleIn(room)[0]?.player);
}

export function seatOf({ seats }: Room, player: string | null): PersonSeat | undefined {
  return seats.find((seat): seat is PersonSeat => seat.kind === "person" && seat.player === player);
}

/** Whether the player has a seat or is the host, and so is more than a spectator. */
export function isMember(room: Room, player: string | null): boolean {
  return room.host === player || seatOf(room, player) !== undefined;
}

/** A host whose page is open may still have walked off, so this goes by the room's last change and not by presence. */
export function mayTakeOver(room: Room, player: string | null, now: number): boolean {
  return !isPlayNow(room) && !isParty(room) && !room.racing && now >= room.used + HOST_WAIT_MS &&
    seatOf(room, player)?.ready === true && player !== hostOf(room);
}
