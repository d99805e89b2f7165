import type { Setup } from "../puzzles.ts";
import type { PersonSeat, Room } from "./records.ts";
import { emptyRoom } from "./room.ts";

/** The rooms of Play now, as pure values. Such a room has no host and one round, which begins when its wait ends. */

export type Waiter = Required<Pick<PersonSeat, "player" | "rating" | "newcomer">>;

export function newWaitingRoom(code: string, setup: Setup, now: number, waitEndsAt: number): Room {
  return { ...emptyRoom(code, setup, now), waitEndsAt };
}

export function isWaitingAt({ waitEndsAt, round }: Room, now: number): boolean {
  return waitEndsAt !== undefined && round === 0 && now < waitEndsAt;
}

/** Whether the wait has ended, and the people in it have yet to be given their race. */
export function isWaitOver({ waitEndsAt, round, seats }: Room, now: number): boolean {
  return waitEndsAt !== undefined && round === 0 && now >= waitEndsAt && seats.length > 0;
}

/** Whoever takes the last of the `seats` ends the wait. */
export function withWaiter(room: Room, waiter: Waiter, seats: number, now: number): Room {
  const seat = room.lastSeat + 1, isFull = room.seats.length + 1 >= seats;
  return {
    ...room,
    seats: [...room.seats, { kind: "person", seat, ready: true, wins: 0, ...waiter }],
    formerSeats: room.formerSeats.filter(({ player }) => player !== waiter.player),
    lastSeat: seat,
    waitEndsAt: isFull ? now : room.waitEndsAt,
  };
}
