import { type PublicSetup, publicSetupOf } from "../play/scene.ts";
import { CONTESTS } from "./puzzles.ts";
import type { Pace, Racer, Seat, Track } from "./records.ts";
import { hostOf, isRacing, MAX_SEATS, mayTakeOver, seatOf } from "./room.ts";
import { endOf, ranking, winnerOf } from "./round.ts";
import { maySkip, type RoomState } from "./state.ts";

export type RoomStatus = "waiting" | "counting" | "racing" | "done";

export interface Person {
  readonly seat: number;
  readonly name: string;
  readonly pace: Pace | null;
  readonly own: boolean;
}

export interface RacerScene extends Person {
  readonly track: Track;
  /** From 1. While the round is under way, as it stands. */
  readonly place: number;
}

export interface SeatScene extends Person {
  readonly ready: boolean;
  readonly wins: number;
  readonly host: boolean;
  /** Their part in the round under way, or the last one. */
  readonly racer: RacerScene | undefined;
}

export interface RoundScene {
  readonly number: number;
  readonly setup: PublicSetup;
  readonly startsAt: number;
  /** As far as what has happened tells. */
  readonly endsAt: number;
  readonly goal: number | null;
  /** From first place to last, with those who have left. */
  readonly racers: readonly RacerScene[];
  /** The first of them, unless no one has scored. */
  readonly winner: RacerScene | undefined;
}

/** A room as one visitor sees it. It holds no game's id, no player's, and no seed. */
export interface RoomScene {
  readonly code: string;
  readonly status: RoomStatus;
  readonly now: number;
  /** The game of the next round. */
  readonly setup: PublicSetup;
  readonly seats: readonly SeatScene[];
  readonly own: SeatScene | undefined;
  readonly full: boolean;
  /** The host has taken the visitor's seat away. */
  readonly removed: boolean;
  /** The visitor has waited for the host long enough to take their place. */
  readonly mayTakeOver: boolean;
  /** Only computers are still racing, and the visitor may go on to the results. */
  readonly maySkip: boolean;
  readonly round: RoundScene | null;
}

export function statusOf({ room, now }: RoomState): RoomStatus {
  if (!room.round) return "waiting";
  return !isRacing(room) ? "done" : now < room.round.startsAt ? "counting" : "racing";
}

export function roomSceneOf(state: RoomState, player: string | null): RoomScene {
  const { code, room, now } = state, ownSeat = seatOf(room, player)?.seat;
  const round = roundSceneOf(state, ownSeat);
  const seats = room.seats.map((seat) => ({
    ...personOf(seat, ownSeat),
    ready: seat.ready,
    wins: seat.wins,
    host: seat === hostOf(room),
    racer: round?.racers.find((racer) => racer.seat === seat.seat),
  }));
  return {
    code,
    status: statusOf(state),
    now,
    setup: publicSetupOf(room.setup),
    seats,
    own: seats.find(({ own }) => own),
    full: seats.length >= MAX_SEATS,
    removed: room.removed?.some((id) => id === player) ?? false,
    mayTakeOver: mayTakeOver(room, player, now),
    maySkip: maySkip(state, player),
    round,
  };
}

/** The secret id of a player's game in the round under way, or the last one. */
export function gameOf({ room }: RoomState, player: string | null): string | null {
  const own = seatOf(room, player);
  return room.round?.racers.find(({ seat }) => seat === own?.seat)?.game ?? null;
}

function roundSceneOf(state: RoomState, ownSeat: number | undefined): RoundScene | null {
  const { room: { round }, tracks } = state;
  if (!round) return null;
  const withheld = statusOf(state) === "counting";
  const racers = ranking(tracks).map((lane, index) => ({
    ...personOf(round.racers[lane], ownSeat),
    track: withheld ? { ...tracks[lane], cells: "0".repeat(tracks[lane].cells.length) } : tracks[lane],
    place: index + 1,
  }));
  const { number, setup, startsAt } = round, goal = CONTESTS[setup.puzzle].goal(setup.params);
  const endsAt = endOf(round, tracks), winner = winnerOf(tracks) === undefined ? undefined : racers[0];
  return { number, setup: publicSetupOf(setup), startsAt, endsAt, goal, racers, winner };
}

function personOf({ seat, name, pace }: Seat | Racer, ownSeat: number | undefined): Person {
  return { seat, name, pace, own: seat === ownSeat };
}
