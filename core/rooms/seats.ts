import type { NamedPace } from "../match/paces.ts";
import { type Presence, seatToGiveWay } from "./away.ts";
import type { RoomOptions } from "./options.ts";
import type { FormerSeat, Room, Seat } from "./records.ts";
import { hostOf, isParty, seatOf } from "./room.ts";
import { NEW_SERIES } from "./series.ts";

/** Who sits where. A function gives the very same room if it does not apply. */

/** These keep a room's record within KV's limit, however many people pass through it. */
const FORMER_SEATS_KEPT = { left: 100, removed: 200 };

/** Why someone cannot take a seat. */
export type Obstacle = "removed" | "locked" | "full";

export function isFull(room: Room, presence: Presence): boolean {
  return room.seats.length >= room.options.seats && !seatToGiveWay(room, presence);
}

export function isRemoved({ formerSeats }: Room, number: number): boolean {
  return formerSeats.some(({ seat, removed }) => seat === number && removed);
}

export function obstacleTo(room: Room, player: string | null, presence: Presence): Obstacle | null {
  if (room.formerSeats.some((seat) => seat.player === player && seat.removed)) return "removed";
  if (room.locked && hostOf(room) !== player) return "locked";
  return isFull(room, presence) ? "full" : null;
}

export function withPerson(room: Room, player: string, presence: Presence): Room {
  return seatOf(room, player) || obstacleTo(room, player, presence) ? room : seated(room, player, presence);
}

/** Someone who comes back gets their old seat's number, and so its wins and points. The room must not be full. */
function seated(before: Room, player: string, presence: Presence): Room {
  const former = before.formerSeats.find((seat) => seat.player === player);
  const needsSpace = before.seats.length >= before.options.seats;
  const room = needsSpace ? withoutSeat(before, seatToGiveWay(before, presence)!.seat) : before;
  const seat = former?.seat ?? room.lastSeat + 1, wins = former?.wins ?? 0;
  return withPlay({
    ...room,
    seats: [...room.seats, { kind: "person", seat, player, ready: false, wins, satAt: presence.now }],
    formerSeats: room.formerSeats.filter((other) => other !== former),
    lastSeat: Math.max(room.lastSeat, seat),
  });
}

/** Keeps the option `play` true to whether the host has a seat. */
function withPlay(room: Room): Room {
  return room.host ? withHost(room, room.host) : room;
}

export function withComputer(room: Room, pace: NamedPace): Room {
  if (room.seats.length >= room.options.seats) return room;
  const taken = room.seats.flatMap((seat) =>
    seat.kind === "computer" && seat.pace === pace ? [seat.number] : []
  );
  let number = 1;
  while (taken.includes(number)) number++;
  const seat = room.lastSeat + 1;
  const seats = [...room.seats, { kind: "computer", seat, pace, number, ready: true, wins: 0 } as const];
  return { ...room, seats, lastSeat: seat };
}

/** A person who is `removed` cannot sit down again, unless the host restores them. */
export function withoutSeat(room: Room, number: number, removed = false): Room {
  const seat = room.seats.find(({ seat }) => seat === number);
  if (!seat) return room;
  const former = [...room.formerSeats, ...seat.kind === "person" ? [{ ...seat, removed }] : []];
  const latest = (removed: boolean, count: number): FormerSeat[] =>
    former.filter((seat) => seat.removed === removed).slice(-count);
  return unlockedIfHostless(withPlay({
    ...room,
    seats: room.seats.filter((other) => other !== seat),
    formerSeats: [...latest(false, FORMER_SEATS_KEPT.left), ...latest(true, FORMER_SEATS_KEPT.removed)],
  }));
}

/** Only a host can unlock a small room, and only someone who sits down can become its host. */
function unlockedIfHostless(room: Room): Room {
  return room.locked && !isParty(room) && hostOf(room) === undefined ? { ...room, locked: false } : room;
}

/** Undoes a removal, also in a locked room. If the room is full, they may sit down when a seat comes free. */
export function withRestored(before: Room, number: number, presence: Presence): Room {
  const former = before.formerSeats.find(({ seat, removed }) => seat === number && removed);
  if (!former) return before;
  const formerSeats = before.formerSeats.map((seat) => seat === former ? { ...seat, removed: false } : seat);
  const room = { ...before, formerSeats };
  return isFull(room, presence) ? room : seated(room, former.player, presence);
}

/** Makes a player the host. In a small room a host with a seat is simply the first person, so that the role passes on. */
export function withHost({ host: _, ...room }: Room, player: string): Room {
  const own = seatOf(room, player), options = { ...room.options, play: own !== undefined };
  if (!own || isParty(room)) return { ...room, options, host: player };
  return { ...room, options, seats: [own, ...room.seats.filter((seat) => seat !== own)] };
}

/** The host's new options. A series of another length starts again. */
export function withOptions(before: Room, options: RoomOptions, presence: Presence): Room {
  const host = hostOf(before)!, own = seatOf(before, host);
  const series = options.rounds === before.options.rounds ? before.series : NEW_SERIES;
  const room = { ...before, options, series, host };
  const after = options.play ? withPerson(room, host, presence) : own ? withoutSeat(room, own.seat) : room;
  return after.seats.length > options.seats ? before : withHost(after, host);
}

/** For players who have erased themselves: their seats are not kept for them. A party whose host is among them has none. */
export function withoutPlayers(before: Room, players: readonly string[]): Room {
  const stays = (seat: Seat): boolean => seat.kind !== "person" || !players.includes(seat.player);
  const room = {
    ...before,
    seats: before.seats.filter(stays),
    formerSeats: before.formerSeats.filter(stays),
  };
  const { host, ...hostless } = room;
  return unlockedIfHostless(
    host && players.includes(host) ? { ...hostless, options: { ...room.options, play: true } } : room,
  );
}

/** For a player with a seat it always gives a new room, so that pressing Ready again can begin a round. */
export function withReady(room: Room, player: string, ready: boolean): Room {
  const own = seatOf(room, player);
  return own ? { ...room, seats: room.seats.map((seat) => seat === own ? { ...own, ready } : seat) } : room;
}

/** A computer is always ready. */
export function unready(seats: readonly Seat[]): Seat[] {
  return seats.map((seat) => seat.kind === "person" ? { ...seat, ready: false } : seat);
}
