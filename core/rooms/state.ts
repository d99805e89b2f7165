import * as v from "valibot";
import { NotFound, type Site } from "../play/context.ts";
import { rulesOf } from "../puzzles.ts";
import type { Change } from "../store/watch.ts";
import { trackAt } from "./computer.ts";
import { type Course, courseOf } from "./course.ts";
import { closeGame, endGameAt, openLane, resignLane, trackAtEnd, unlessGone } from "./lanes.ts";
import {
  type Lane,
  laneKeys,
  LANES,
  type Room,
  ROOM_LIFETIME_MS,
  ROOMS,
  type Round,
  type Track,
} from "./records.ts";
import { isRacing, seatOf, settle } from "./room.ts";
import { endOf } from "./round.ts";
import { started, trackOf } from "./track.ts";

/** A room at one moment. It holds secrets: views get a `RoomScene` of it. */
export interface RoomState {
  readonly code: string;
  readonly room: Room;
  readonly now: number;
  /** By lane, for the round under way or the last one. */
  readonly tracks: readonly Track[];
  /** When a computer next moves, or the round ends. Null between rounds. */
  readonly alarm: number | null;
}

type Lanes = readonly (Lane | undefined)[];

export function isExpired({ used }: Room, now: number): boolean {
  return now >= used + ROOM_LIFETIME_MS;
}

/**
 * Reads a room, and does whatever the clock and the racers' moves have left to do: it makes the round's games,
 * resigns those of leavers, tells them when it ends, and fixes its results. So a room needs no timer, and whoever
 * comes next finishes what a stopped process began.
 */
export async function loadRoom(site: Site, code: string): Promise<RoomState> {
  const now = site.clock(), room = await site.store.get(ROOMS, [code]);
  if (!room || isExpired(room, now)) throw new NotFound();
  if (!isRacing(room)) return { code, room, now, tracks: room.round?.results ?? [], alarm: null };

  const round = room.round!, course = await courseOf(site, round);
  let lanes = await readLanes(site, code, round);
  if (now >= round.startsAt && await resignLeavers(site, code, room, tracksAt(round, course, lanes, now))) {
    lanes = await readLanes(site, code, round);
  }
  const endsAt = endOf(round, tracksAt(round, course, lanes, Infinity));
  await Promise.all(round.racers.map(async ({ game }, lane) => {
    if (!game) return;
    if (!lanes[lane]) await openLane(site, { code, round, lane }, course.opening, endsAt);
    else if (lanes[lane].endsAt > endsAt) await endGameAt(site, game, endsAt);
    if (now >= endsAt) await closeGame(site, game);
  }));

  if (now < endsAt) {
    const nextMoves = course.frames.map((frames) => frames?.find(({ at }) => at > now)?.at ?? endsAt);
    const tracks = tracksAt(round, course, lanes, now);
    return { code, room, now, tracks, alarm: Math.min(endsAt, ...nextMoves) };
  }
  await settleRound(site, code, round, course, endsAt);
  return loadRoom(site, code);
}

/**
 * The room after changes that only bring racers further, as most do. Null if it must be loaded again: a finish
 * or the clock may have left work to do, and a lane that has come no further may be older than the one known.
 */
export function afterMoves(state: RoomState, changes: readonly Change[], now: number): RoomState | null {
  if (state.alarm === null || now >= state.alarm) return null;
  const tracks = [...state.tracks];
  for (const { table, key, value } of changes) {
    const [, round, lane] = key as [code: string, round: number, lane: number];
    if (table !== LANES || round !== state.room.round!.number) return null;
    const { success, output } = v.safeParse(LANES.schema, value);
    if (!success || output.finishedAt !== null || output.progress <= tracks[lane].progress) return null;
    tracks[lane] = output;
  }
  return { ...state, now, tracks };
}

/** Once every person has finished, no one with a seat need wait for the computers. */
export function maySkip({ room, tracks }: RoomState, player: string | null): boolean {
  return isRacing(room) && seatOf(room, player) !== undefined &&
    room.round!.racers.every(({ game }, lane) => !game || tracks[lane].finishedAt !== null);
}

/** Ends the round now, with the results that it would have had. Nothing can change them any more. */
export async function skipToResults(site: Site, state: RoomState, player: string | null): Promise<RoomState> {
  if (!maySkip(state, player)) return state;
  const { code, now } = state, round = state.room.round!, course = await courseOf(site, round);
  const endsAt = endOf(round, tracksAt(round, course, await readLanes(site, code, round), Infinity));
  await Promise.all(round.racers.map(({ game }) => game && endGameAt(site, game, now)));
  await settleRound(site, code, round, course, endsAt);
  return loadRoom(site, code);
}

/** Whoever gives up their seat gives up the round. Says whether anyone had yet to. */
async function resignLeavers(
  site: Site,
  code: string,
  room: Room,
  tracks: readonly Track[],
): Promise<boolean> {
  const round = room.round!;
  const leavers = [...round.racers.entries()].filter(([lane, { seat, game }]) =>
    game && tracks[lane].finishedAt === null && !room.seats.some((kept) => kept.seat === seat)
  );
  for (const [lane] of leavers) await resignLane(site, { code, round, lane }, tracks[lane]);
  return leavers.length > 0;
}

/** Every game has ended by now, so the lanes are final. The check of the room lets one instance alone count the win. */
async function settleRound(
  site: Site,
  code: string,
  round: Round,
  course: Course,
  endsAt: number,
): Promise<void> {
  const reported = tracksAt(round, course, await readLanes(site, code, round), endsAt);
  const tracks = await Promise.all(reported.map(async (track, lane) => {
    if (track.reachedAt <= endsAt) return track;
    const start = startingTrack(round, course);
    return {
      ...await unlessGone(trackAtEnd(site, round, lane, start, endsAt)) ?? start,
      replay: track.replay,
    };
  }));
  await site.store.transact(code, async (tx) => {
    const room = await tx.get(ROOMS, [code]);
    if (room?.round?.number === round.number && isRacing(room)) {
      tx.set(ROOMS, [code], settle(room, tracks, Math.min(endsAt, site.clock())));
    }
  });
}

async function readLanes({ store }: Site, code: string, round: Round): Promise<Lanes> {
  const rows = await store.getMany(LANES, laneKeys(code, round));
  return round.racers.map((_, lane) => rows.find(({ key }) => key.at(-1) === lane)?.value);
}

/** The people as they stand, and the computers as they will at this moment. */
function tracksAt(round: Round, course: Course, lanes: Lanes, moment: number): Track[] {
  return course.frames.map((moves, lane) =>
    moves ? trackAt(moves, moment) : lanes[lane] ?? startingTrack(round, course)
  );
}

function startingTrack({ setup, startsAt }: Round, { opening }: Course): Track {
  const rules = rulesOf(setup);
  return trackOf(setup.puzzle, rules, started(rules, opening, startsAt), startsAt);
}
