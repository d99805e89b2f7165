import { isDeepStrictEqual } from "node:util";
import type { Setup } from "../puzzles.ts";
import { NO_RECEIPTS } from "../store/receipts.ts";
import type { Pace, Racer, Room, Seat, Track } from "./records.ts";
import { winnerOf } from "./round.ts";

/** A room as a pure value: who sits where, and when a round begins. Time and secrets come as arguments. */

export const MAX_SEATS = 8;
export const COUNTDOWN_MS = 3000;
/** How long a host may keep the others waiting before one of them can take over. */
export const HOST_WAIT_MS = 30_000;

export type RoomAction =
  | { readonly type: "join" | "ready"; readonly name: string }
  | { readonly type: "wait" | "leave" | "start" | "host" }
  | { readonly type: "add"; readonly pace: Pace }
  | { readonly type: "remove"; readonly seat: number }
  | { readonly type: "set"; readonly setup: Setup };

const HOST_ACTIONS: readonly RoomAction["type"][] = ["start", "add", "remove", "set"];

export interface Moment {
  readonly now: number;
  newSecret(): string;
}

export function newRoom(setup: Setup, player: string, name: string, now: number): Room {
  const bare = { setup, seats: [], lastSeat: 0, round: null, receipts: NO_RECEIPTS, keys: NO_RECEIPTS };
  return withSeat({ format: 2, ...bare, used: now }, { name, player, pace: null });
}

/** The first seat in which a person sits. */
export function hostOf({ seats }: Room): Seat | undefined {
  return seats.find(({ player }) => player !== null);
}

export function seatOf({ seats }: Room, player: string | null): Seat | undefined {
  return player === null ? undefined : seats.find((seat) => seat.player === player);
}

export function isRacing({ round }: Room): boolean {
  return round !== null && round.results === null;
}

/** A host who has closed the page never leaves. All that shows is that nothing happens, ready or not. */
export function isHostAway(room: Room, now: number): boolean {
  return !isRacing(room) && now >= room.used + HOST_WAIT_MS;
}

export function mayTakeOver(room: Room, player: string | null, now: number): boolean {
  const own = seatOf(room, player);
  return own?.ready === true && own !== hostOf(room) && isHostAway(room, now);
}

export function isAllowed(room: Room, player: string | null, { type }: RoomAction): boolean {
  return !HOST_ACTIONS.includes(type) || player !== null && hostOf(room)?.player === player;
}

/** The very same room if the action does not apply. */
export function act(before: Room, player: string | null, action: RoomAction, moment: Moment): Room {
  if (player === null || !isAllowed(before, player, action)) return before;
  const room = isRacing(before)
    ? actInRound(before, player, action)
    : actInLobby(before, player, action, moment);
  if (room === before) return before;
  const begins = !isRacing(room) && room.seats.length >= 2 && hostOf(room) !== undefined &&
    (action.type === "start" || room.seats.every(({ ready }) => ready));
  return { ...begins ? withRound(room, moment) : room, used: moment.now };
}

/** Fixes the results of the round under way, and counts its win. */
export function settle(room: Room, tracks: readonly Track[], endedAt: number): Room {
  const round = room.round!, lane = winnerOf(tracks);
  const winner = lane === undefined ? undefined : round.racers[lane].seat;
  return {
    ...room,
    seats: room.seats.map((seat) => seat.seat === winner ? { ...seat, wins: seat.wins + 1 } : seat),
    round: { ...round, results: tracks.map((track) => ({ ...track, cells: "" })) },
    used: Math.max(room.used, endedAt),
  };
}

/** Leaves nothing of these players but their places in the round. */
export function withoutPlayers(room: Room, players: readonly string[]): Room {
  const isGone = ({ player }: Seat | Racer): boolean => player !== null && players.includes(player);
  const round = room.round && {
    ...room.round,
    racers: room.round.racers.map((racer) => isGone(racer) ? { ...racer, name: "", player: null } : racer),
  };
  return { ...forgetRemoval(room, players), seats: room.seats.filter((seat) => !isGone(seat)), round };
}

/** A seat can be given up at any time, but not taken away: that would end a rival's race. */
function actInRound(room: Room, player: string, action: RoomAction): Room {
  return action.type === "leave" ? withoutSeat(room, seatOf(room, player)?.seat) : room;
}

function actInLobby(room: Room, player: string, action: RoomAction, { now }: Moment): Room {
  const own = seatOf(room, player);
  if (!own) return action.type === "join" ? withSeat(room, { name: action.name, player, pace: null }) : room;
  const changed = (change: Partial<Seat>): Room => (
    { ...room, seats: room.seats.map((seat) => seat === own ? { ...seat, ...change } : seat) }
  );
  switch (action.type) {
    case "join":
      return action.name ? changed({ name: action.name }) : room;
    case "ready":
      return changed({ ready: true, name: action.name || own.name });
    case "wait":
      return changed({ ready: false });
    case "start":
      return room.seats.length >= 2 ? changed({ ready: true }) : room;
    case "host":
      if (!mayTakeOver(room, player, now)) return room;
      return { ...room, seats: [own, ...room.seats.filter((seat) => seat !== own)] };
    case "add":
      return withSeat(room, { name: computerName(room, action.pace), player: null, pace: action.pace });
    case "set":
      if (isDeepStrictEqual(action.setup, room.setup)) return room;
      // No one has agreed to the new game yet.
      return { ...room, setup: action.setup, seats: unready(room.seats) };
    case "remove":
      return withRemoval(room, action.seat, player);
    case "leave":
      return withoutSeat(room, own.seat);
  }
}

/** What tells it from the others of its pace: nothing for the first, and then a number. */
function computerName({ seats }: Room, pace: Pace): string {
  const taken = seats.filter((seat) => seat.pace === pace).map(({ name }) => name);
  return ["", ...taken.map((_, i) => `${i + 2}`)].find((name) => !taken.includes(name))!;
}

function withSeat(room: Room, occupant: Pick<Seat, "name" | "player" | "pace">): Room {
  if (room.seats.length >= MAX_SEATS) return room;
  const seat = room.lastSeat + 1;
  const seats = [...room.seats, { ...occupant, seat, ready: occupant.pace !== null, wins: 0 }];
  return { ...forgetRemoval(room, [occupant.player]), seats, lastSeat: seat };
}

/** Remembers whose seat it was, so that they can be told. */
function withRemoval(room: Room, number: number, host: string): Room {
  const player = room.seats.find(({ seat }) => seat === number)?.player, rest = withoutSeat(room, number);
  if (!player || player === host) return rest;
  return { ...rest, removed: [...room.removed ?? [], player].slice(-MAX_SEATS) };
}

function forgetRemoval(room: Room, players: readonly (string | null)[]): Room {
  return room.removed ? { ...room, removed: room.removed.filter((id) => !players.includes(id)) } : room;
}

function withoutSeat(room: Room, number: number | undefined): Room {
  const seats = room.seats.filter(({ seat }) => seat !== number);
  return seats.length === room.seats.length ? room : { ...room, seats };
}

function withRound(room: Room, { now, newSecret }: Moment): Room {
  const racers = room.seats.filter(({ ready }) => ready)
    .map(({ seat, name, player, pace }) => ({ seat, name, player, pace, game: player && newSecret() }));
  const number = (room.round?.number ?? 0) + 1, startsAt = now + COUNTDOWN_MS;
  return {
    ...room,
    seats: unready(room.seats),
    round: { number, setup: room.setup, seed: newSecret(), startsAt, racers, results: null },
  };
}

/** A computer is always ready. */
function unready(seats: readonly Seat[]): Seat[] {
  return seats.map((seat) => ({ ...seat, ready: seat.pace !== null }));
}
