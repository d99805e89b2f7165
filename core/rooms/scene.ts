import { endOf, peopleOf, ranking, winnerOf } from "../match/match.ts";
import { RACING } from "../match/puzzles.ts";
import type { Computer, Participant, Progress, RatingChange } from "../match/records.ts";
import { progressIn } from "../match/state.ts";
import { type PublicSetup, publicSetupOf } from "../play/scene.ts";
import { maySkip } from "./actions.ts";
import type { Seat } from "./records.ts";
import { hostOf, mayTakeOver, seatOf } from "./room.ts";
import { isFull } from "./seats.ts";
import type { RoomState } from "./state.ts";

/** What the views get of a room. It holds no game's id, no player's id, and no seed. */

export type RoomStatus = "waiting" | "counting" | "racing" | "done";

/** Whoever has a seat, or had one in the latest round. A person's name may be empty. */
export type Occupant = Computer | {
  readonly kind: "person" | "recording";
  readonly seat: number;
  readonly name: string;
};

export type RacerScene = Occupant & {
  readonly progress: Progress;
  /** From 1. While the round is under way, as it stands. */
  readonly place: number;
  /** What a rated race has done to a person's rating, once it is over. */
  readonly change: RatingChange | undefined;
  /** In a rated race: a person's points afterwards, or those at which a recording counts. */
  readonly points: number | undefined;
};

export type SeatScene = Occupant & {
  readonly ready: boolean;
  readonly wins: number;
  readonly host: boolean;
  /** They have never raced in Play now. */
  readonly newcomer: boolean;
  /** Their part in the latest round. */
  readonly racer: RacerScene | undefined;
};

export interface RoundScene {
  readonly number: number;
  readonly setup: PublicSetup;
  readonly startsAt: number;
  /** As far as the moves so far tell. */
  readonly endsAt: number;
  readonly goal: number | null;
  /** From first place to last, with those who have left. */
  readonly racers: readonly RacerScene[];
  /** The first of them, unless nobody has scored. */
  readonly winner: RacerScene | undefined;
}

/** What is the same for every visitor. */
export interface SharedScene {
  readonly code: string;
  readonly status: RoomStatus;
  readonly now: number;
  /** The game of the next round. */
  readonly setup: PublicSetup;
  readonly seats: readonly SeatScene[];
  readonly full: boolean;
  /** Only in Play now. */
  readonly waitEndsAt: number | undefined;
  /** That of the room's maker. */
  readonly language: string | undefined;
  readonly round: RoundScene | null;
}

/** A room as one visitor sees it. */
export interface RoomScene extends SharedScene {
  readonly own: SeatScene | undefined;
  /** The host has taken the visitor's seat away. */
  readonly removed: boolean;
  /** The visitor has waited for the host long enough to take their place. */
  readonly mayTakeOver: boolean;
  /** Only computers are still racing, and the visitor may go on to the results. */
  readonly maySkip: boolean;
}

/** A feed gives one state to all of a room's streams, which then share this work and these objects. */
const sharedScenes = new WeakMap<RoomState, SharedScene>();

export function roomSceneOf(state: RoomState, player: string | null): RoomScene {
  const { room, now } = state,
    ownSeat = shownSeats(state).find((one) => one.kind === "person" && one.player === player)?.seat;
  const shared = sharedScenes.get(state) ?? sharedSceneOf(state);
  sharedScenes.set(state, shared);
  return {
    ...shared,
    own: shared.seats.find(({ seat }) => seat === ownSeat),
    removed: room.formerSeats.some((seat) => seat.player === player && seat.removed),
    mayTakeOver: mayTakeOver(room, player, now),
    maySkip: maySkip(state, player),
  };
}

export function isOwn({ own }: RoomScene, { seat }: Occupant): boolean {
  return seat === own?.seat;
}

/** The secret id of a player's game in the latest round. */
export function gameOf({ room, latest }: RoomState, player: string | null): string | null {
  const own = seatOf(room, player);
  return latest && (peopleOf(latest.match).find(({ seat }) => seat === own?.seat)?.game ?? null);
}

/** Whoever leaves a rated race after its start stays in its standings, since it counts as a loss. */
function shownSeats({ room, latest }: RoomState): readonly Seat[] {
  if (!latest?.match.rated) return room.seats;
  const leavers = peopleOf(latest.match).filter(({ leftAt = 0 }) => leftAt >= latest.match.startsAt);
  const former = room.formerSeats.filter(({ seat }) => leavers.some((leaver) => leaver.seat === seat));
  return [...room.seats, ...former].sort((a, b) => a.seat - b.seat);
}

function statusOf({ room, latest, now }: RoomState): RoomStatus {
  if (!latest) return "waiting";
  return !room.racing ? "done" : now < latest.match.startsAt ? "counting" : "racing";
}

function sharedSceneOf(state: RoomState): SharedScene {
  const { room, now } = state, round = roundSceneOf(state), host = hostOf(room);
  const racers = new Map(round?.racers.map((racer) => [racer.seat, racer]));
  const seats = shownSeats(state).map((seat) => ({
    ...occupantOf(state, seat),
    ready: seat.ready,
    wins: seat.wins,
    host: seat.kind === "person" && seat.player === host,
    newcomer: seat.kind === "person" && seat.newcomer === true,
    racer: racers.get(seat.seat),
  }));
  const setup = publicSetupOf(room.setup), full = isFull(room, state);
  const { code, waitEndsAt, language } = room;
  return { code, status: statusOf(state), now, setup, seats, full, round, waitEndsAt, language };
}

function roundSceneOf(state: RoomState): RoundScene | null {
  const { room, latest, now } = state;
  if (!latest) return null;
  const { match } = latest, { setup, startsAt } = match, all = progressIn(latest, now);
  // Blank the miniatures during the countdown, since they would reveal the deal.
  const shown = (progress: Progress): Progress =>
    statusOf(state) === "counting" ? { ...progress, cells: "0".repeat(progress.cells.length) } : progress;
  const racers = ranking(all).map((index, rank) => {
    const one = match.participants[index], change = match.rated?.changes[index];
    const points = change?.after.points ?? (one.kind === "computer" ? undefined : one.rating?.points);
    return { ...occupantOf(state, one), progress: shown(all[index]), place: rank + 1, change, points };
  });
  return {
    number: room.round,
    setup: publicSetupOf(setup),
    startsAt,
    endsAt: endOf(match, all),
    goal: RACING[setup.puzzle].goal(setup.params),
    racers,
    winner: racers.find(({ seat }) => seat === match.participants[winnerOf(all) ?? -1]?.seat),
  };
}

function occupantOf({ names }: RoomState, one: Seat | Participant): Occupant {
  return one.kind !== "computer"
    ? { kind: one.kind, seat: one.seat, name: names.get(one.player)?.name ?? "" }
    : { kind: "computer", seat: one.seat, pace: one.pace, number: one.number };
}
