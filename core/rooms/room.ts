import { isDeepStrictEqual } from "node:util";
import { newMatch, winnerOf } from "../match/match.ts";
import type { NamedPace } from "../match/paces.ts";
import type { EndedMatch, Match, Participant } from "../match/records.ts";
import type { Setup } from "../puzzles.ts";
import { matchIdOf } from "../store/games.ts";
import { NO_RECEIPTS } from "../store/receipts.ts";
import { type PersonSeat, type Room, ROOM_LIFETIME_MS, type Seat } from "./records.ts";

/** A room as a pure value: who sits where, and when a round begins. Time and secrets come as arguments. */

export const MAX_SEATS = 8;
export const COUNTDOWN_MS = 3000;
/** How long a host may keep the others waiting before one of them can take over. */
export const HOST_WAIT_MS = 30_000;
/** Keeps a room's record small, however many people pass through it. */
const FORMER_SEATS_KEPT = 100;

export type RoomAction =
  | { readonly type: "join" | "ready" | "wait" | "leave" | "start" | "host" }
  | { readonly type: "add"; readonly pace: NamedPace }
  | { readonly type: "remove"; readonly seat: number }
  | { readonly type: "set"; readonly setup: Setup };

const HOST_ACTIONS: readonly RoomAction["type"][] = ["start", "add", "remove", "set"];

export interface Moment {
  readonly now: number;
  newSecret(): string;
}

/** What an action did. `room` is the very same object if the action did not apply. */
export interface Acted {
  readonly room: Room;
  /** The match of the round that the action began. */
  readonly match?: Match;
}

export function emptyRoom(code: string, setup: Setup, now: number): Room {
  const empty = { seats: [], formerSeats: [], lastSeat: 0, round: 0, racing: false };
  return { format: 3, code, setup, ...empty, used: now, receipts: NO_RECEIPTS, keys: NO_RECEIPTS };
}

export function newRoom(code: string, setup: Setup, player: string, now: number): Room {
  return withPerson(emptyRoom(code, setup, now), player);
}

export function isPlayNow({ waitEndsAt }: Pick<Room, "waitEndsAt">): boolean {
  return waitEndsAt !== undefined;
}

export function isExpired({ used }: Pick<Room, "used">, now: number): boolean {
  return now >= used + ROOM_LIFETIME_MS;
}

/** The id of the latest round's match. */
export function latestMatchId({ code, round }: Room): string | null {
  return round > 0 ? matchIdOf(code, round) : null;
}

export function peopleIn({ seats }: Room): PersonSeat[] {
  return seats.filter((seat) => seat.kind === "person");
}

export function hostOf(room: Room): PersonSeat | undefined {
  return isPlayNow(room) ? undefined : peopleIn(room)[0];
}

export function seatOf(room: Room, player: string | null): PersonSeat | undefined {
  return peopleIn(room).find((seat) => seat.player === player);
}

/** A room cannot tell whether its host is present, so 30 idle seconds between rounds count as away. */
export function mayTakeOver(room: Room, player: string | null, now: number): boolean {
  const own = seatOf(room, player);
  return !isPlayNow(room) && own?.ready === true && own !== hostOf(room) && !room.racing &&
    now >= room.used + HOST_WAIT_MS;
}

export function isAllowed(room: Room, player: string | null, { type }: Pick<RoomAction, "type">): boolean {
  return !HOST_ACTIONS.includes(type) || hostOf(room)?.player === player;
}

export function act(before: Room, player: string | null, action: RoomAction, moment: Moment): Acted {
  // In Play now, and during any round, people can only leave. Removing someone would end a rival's race.
  const applies = player !== null && isAllowed(before, player, action) &&
    (!before.racing && !isPlayNow(before) || action.type === "leave");
  const changed = applies ? applied(before, player, action, moment.now) : before;
  if (changed === before) return { room: before };
  const room = { ...changed, used: moment.now };
  return beginsRound(before, room, action) ? withRound(room, moment) : { room };
}

/** Ends the room's round with its match, and counts the win. The same room if it has heard of that end before. */
export function afterMatch(room: Room, { id, participants, result }: EndedMatch): Room {
  if (!room.racing || latestMatchId(room) !== id) return room;
  const winner = participants[winnerOf(result.progress) ?? -1]?.seat;
  const counted = <S extends Seat>(seat: S): S =>
    seat.seat === winner ? { ...seat, wins: seat.wins + 1 } : seat;
  return {
    ...room,
    seats: room.seats.map(counted),
    formerSeats: room.formerSeats.map(counted),
    racing: false,
    used: Math.max(room.used, result.endedAt),
  };
}

/** For players who have erased themselves: their seats are not kept for them. */
export function withoutPlayers(room: Room, players: readonly string[]): Room {
  const stays = (seat: Seat): boolean => seat.kind !== "person" || !players.includes(seat.player);
  return { ...room, seats: room.seats.filter(stays), formerSeats: room.formerSeats.filter(stays) };
}

function applied(room: Room, player: string, action: RoomAction, now: number): Room {
  const own = seatOf(room, player);
  if (!own) return action.type === "join" ? withPerson(room, player) : room;

  const withReady = (ready: boolean): Room => (
    { ...room, seats: room.seats.map((seat) => seat === own ? { ...own, ready } : seat) }
  );
  switch (action.type) {
    case "join":
      return room;
    case "ready":
      return withReady(true);
    case "wait":
      return withReady(false);
    case "start":
      return room.seats.length >= 2 ? withReady(true) : room;
    case "host":
      if (!mayTakeOver(room, player, now)) return room;
      return { ...room, seats: [own, ...room.seats.filter((seat) => seat !== own)] };
    case "add":
      return withComputer(room, action.pace);
    case "set":
      if (isDeepStrictEqual(action.setup, room.setup)) return room;
      // Nobody has agreed to the new game yet.
      return { ...room, setup: action.setup, seats: unready(room.seats) };
    case "remove":
      return withoutSeat(room, action.seat, action.seat !== own.seat);
    case "leave":
      return withoutSeat(room, own.seat, false);
  }
}

/**
 * A round begins when the host says so, or when the last person who was not ready gets ready or goes. Adding a
 * computer never begins one, so that a host who is ready can add several.
 */
function beginsRound(before: Room, room: Room, { type }: RoomAction): boolean {
  if (room.racing || room.seats.length < 2 || !hostOf(room)) return false;
  const allReady = ({ seats }: Room): boolean => seats.every(({ ready }) => ready);
  return type === "start" || allReady(room) && (type === "ready" || !allReady(before));
}

function withPerson(room: Room, player: string): Room {
  if (room.seats.length >= MAX_SEATS) return room;
  const former = room.formerSeats.find((seat) => seat.player === player);
  const seat = former?.seat ?? room.lastSeat + 1;
  return {
    ...room,
    seats: [...room.seats, { kind: "person", seat, player, ready: false, wins: former?.wins ?? 0 }],
    formerSeats: room.formerSeats.filter((other) => other !== former),
    lastSeat: Math.max(room.lastSeat, seat),
  };
}

function withComputer(room: Room, pace: NamedPace): Room {
  if (room.seats.length >= MAX_SEATS) return room;
  const taken = room.seats.flatMap((seat) =>
    seat.kind === "computer" && seat.pace === pace ? [seat.number] : []
  );
  let number = 1;
  while (taken.includes(number)) number++;
  const seat = room.lastSeat + 1;
  const seats = [...room.seats, { kind: "computer", seat, pace, number, ready: true, wins: 0 } as const];
  return { ...room, seats, lastSeat: seat };
}

function withoutSeat(room: Room, number: number, removed: boolean): Room {
  const seat = room.seats.find(({ seat }) => seat === number);
  if (!seat) return room;
  const former = seat.kind === "person" ? [{ ...seat, removed }] : [];
  return {
    ...room,
    seats: room.seats.filter((other) => other !== seat),
    formerSeats: [...room.formerSeats, ...former].slice(-FORMER_SEATS_KEPT),
  };
}

function withRound(before: Room, { now, newSecret }: Moment): Acted {
  const room = { ...before, seats: unready(before.seats), round: before.round + 1, racing: true };
  const participants = before.seats.filter(({ ready }) => ready).map((
    { ready: _, wins: __, ...one },
  ): Participant => one.kind === "person" ? { ...one, game: newSecret() } : one);
  const plan = { room: room.code, setup: room.setup, seed: newSecret(), startsAt: now + COUNTDOWN_MS };
  return { room, match: newMatch({ id: latestMatchId(room)!, ...plan, participants }) };
}

/** A computer is always ready. */
function unready(seats: readonly Seat[]): Seat[] {
  return seats.map((seat) => seat.kind === "person" ? { ...seat, ready: false } : seat);
}
