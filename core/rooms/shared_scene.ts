import { endOf, peopleOf, ranking, takesLatecomers, winnerOf } from "../match/match.ts";
import { RACING } from "../match/puzzles.ts";
import type { Progress, RatingChange, Team } from "../match/records.ts";
import { progressIn } from "../match/state.ts";
import { type PublicSetup, publicSetupOf } from "../play/scene.ts";
import { BOARD_FETCH_MS, isAway } from "./away.ts";
import { type Occupant, occupantsOf } from "./occupants.ts";
import type { RoomOptions } from "./options.ts";
import { shownAt } from "./phrases.ts";
import type { Room, Seat } from "./records.ts";
import { hostOf } from "./room.ts";
import { isRemoved } from "./seats.ts";
import { leadingTeam, NEW_SERIES, pointsOf, seriesOrder } from "./series.ts";
import { latestRemovals, type RoomState } from "./state.ts";

/** The part of a room's scene that is the same for every visitor. scene.ts adds the rest. */

export type RoomStatus = "waiting" | "counting" | "racing" | "done";

export type RacerScene = Occupant & {
  readonly progress: Progress;
  /** From 1. While the round is under way, as it stands. */
  readonly place: number;
  /** How many inputs their game has taken. When it grows in a battle, their board has changed with no click. */
  readonly inputsTaken: number;
  /** What a rated race has done to a person's rating, once it is over. */
  readonly change: RatingChange | undefined;
  /** In a rated race: a person's points afterwards, or those at which a recording counts. */
  readonly points: number | undefined;
};

export type SeatScene = Occupant & {
  readonly ready: boolean;
  readonly wins: number;
  /** In the series. */
  readonly points: number;
  readonly host: boolean;
  readonly away: boolean;
  /** Its index in the scene's `standings`. */
  readonly rank: number;
  /** They have never raced in Play now. */
  readonly newcomer: boolean;
  /** Their part in the latest round. */
  readonly racer: RacerScene | undefined;
};

export type SeriesPlace = Occupant & { readonly points: number };

export interface PhraseScene {
  readonly who: Occupant;
  readonly phrase: number;
  readonly at: number;
}

export interface RoundScene {
  readonly number: number;
  readonly setup: PublicSetup;
  readonly startsAt: number;
  /** As far as the moves so far tell. */
  readonly endsAt: number;
  readonly goal: number | null;
  /** A cleared board leaves the others 30 seconds. That is not so in a party. */
  readonly hasLastCall: boolean;
  /** Someone who is not in it can still enter. */
  readonly takesLatecomers: boolean;
  /** From first place to last, with those who have left. */
  readonly racers: readonly RacerScene[];
  /** The first of them, unless nobody has scored. */
  readonly winner: RacerScene | undefined;
}

export interface SharedScene {
  readonly code: string;
  readonly status: RoomStatus;
  readonly now: number;
  /** The game of the next round. */
  readonly setup: PublicSetup;
  readonly seats: readonly SeatScene[];
  /** The same seats by their place in the latest round, or in a series that it completed. Those without one come last. */
  readonly standings: readonly SeatScene[];
  /** How many seats are not away. */
  readonly present: number;
  readonly options: RoomOptions;
  readonly locked: boolean;
  /** From 1: which round of the series is under way, or comes next. */
  readonly roundOfSeries: number;
  /** The winner of a series of several rounds, once it is over. */
  readonly champion: SeriesPlace | undefined;
  /** If teams played that series' last round: the one that won the series. `champion` is then only its best racer. */
  readonly championTeam: Team | undefined;
  /** Once a series has a winner: its places from the first, with those who left after its last round began. */
  readonly seriesPlaces: readonly SeriesPlace[];
  /** A party has none once its host has erased themselves. */
  readonly hasHost: boolean;
  /** The latest people whom the host removed. */
  readonly removals: readonly Occupant[];
  readonly phrases: readonly PhraseScene[];
  /** Only in Play now. */
  readonly waitEndsAt: number | undefined;
  /** That of the room's maker. */
  readonly language: string | undefined;
  readonly round: RoundScene | null;
}

export function isUnderWay({ status }: SharedScene): boolean {
  return status === "counting" || status === "racing";
}

/** Whoever leaves a match of Play now after its start stays in its standings, since it counts as a loss. */
export function shownSeats({ room, latest }: RoomState): readonly Seat[] {
  if (!latest?.match.playNow) return room.seats;
  const leavers = peopleOf(latest.match).filter(({ leftAt = 0 }) => leftAt >= latest.match.startsAt);
  const former = room.formerSeats.filter(({ seat }) => leavers.some((leaver) => leaver.seat === seat));
  return [...room.seats, ...former].sort((a, b) => a.seat - b.seat);
}

function statusOf({ room, latest, now }: RoomState): RoomStatus {
  if (!latest) return "waiting";
  return !room.racing ? "done" : now < latest.match.startsAt ? "counting" : "racing";
}

/** `shown` comes from `shownSeats`. The scene has those seats in the same order. */
export function sharedSceneOf(state: RoomState, shown: readonly Seat[]): SharedScene {
  const { room, now } = state, { code, options, locked, series, waitEndsAt, language } = room;
  const occupantOf = occupantsOf(state), round = roundSceneOf(state, occupantOf), host = hostOf(room);
  const racers = new Map(round?.racers.map((racer) => [racer.seat, racer]));
  const seriesIsOver = options.rounds > 1 && series.played >= options.rounds;
  const order = seriesOrder(seriesIsOver ? series : NEW_SERIES, shown.map(({ seat }) => seat), [
    ...racers.keys(),
  ]);
  const ranks = new Map(order.map((seat, rank) => [seat, rank]));

  const seats = shown.map((seat) => ({
    ...occupantOf(seat),
    ready: seat.ready,
    wins: seat.wins,
    points: pointsOf(series, seat.seat),
    host: seat.kind === "person" && seat.player === host,
    away: isAway(room, seat, state) ||
      racers.get(seat.seat)?.progress.absent === true && now >= round!.startsAt + BOARD_FETCH_MS,
    rank: ranks.get(seat.seat)!,
    newcomer: seat.kind === "person" && seat.newcomer === true,
    racer: racers.get(seat.seat),
  }));
  const standings = seats.toSorted((a, b) => a.rank - b.rank);
  const seriesPlaces = seriesIsOver ? seriesPlacesOf(room, seats, round?.racers ?? []) : [];
  return {
    ...{ code, now, options, locked, waitEndsAt, language, seats, standings, round },
    status: statusOf(state),
    setup: publicSetupOf(room.setup),
    present: seats.filter(({ away }) => !away).length,
    roundOfSeries: series.played % options.rounds + 1,
    champion: seriesPlaces[0],
    championTeam: seriesIsOver && round?.racers[0]?.team ? leadingTeam(series) : undefined,
    seriesPlaces,
    hasHost: host !== undefined,
    removals: latestRemovals(room).map(occupantOf),
    phrases: shownAt(state.phrases, now).flatMap(({ seat, ...said }) =>
      ranks.has(seat) ? [{ who: standings[ranks.get(seat)!], ...said }] : []
    ),
  };
}

/** Leaving gives up no place, but a removal does. Empty if nobody has a point. */
function seriesPlacesOf(room: Room, seats: readonly Occupant[], racers: readonly Occupant[]): SeriesPlace[] {
  const everyone = new Map([...racers, ...seats].map((who) => [who.seat, who]));
  const kept = [...everyone.keys()].filter((seat) => !isRemoved(room, seat));
  const places = seriesOrder(room.series, kept, racers.map(({ seat }) => seat))
    .map((seat) => ({ ...everyone.get(seat)!, points: pointsOf(room.series, seat) }));
  return places[0]?.points > 0 ? places : [];
}

function roundSceneOf(state: RoomState, occupantOf: ReturnType<typeof occupantsOf>): RoundScene | null {
  const { room, latest, now } = state;
  if (!latest) return null;
  const { match } = latest, { setup, startsAt } = match, all = progressIn(latest, now);
  // Blank the miniatures during the countdown, since they would reveal the deal.
  const shown = (progress: Progress): Progress =>
    statusOf(state) === "counting" ? { ...progress, cells: "0".repeat(progress.cells.length) } : progress;
  const racers = ranking(all).map((index, rank) => {
    const one = match.participants[index], change = match.rated?.changes[index];
    const points = change?.after.points ?? (one.kind === "computer" ? undefined : one.rating?.points);
    const inputsTaken = latest.reports[index]?.inputs.length ?? 0;
    return { ...occupantOf(one), progress: shown(all[index]), place: rank + 1, inputsTaken, change, points };
  });
  const winner = match.participants[winnerOf(all) ?? -1]?.seat;
  return {
    number: room.round,
    setup: publicSetupOf(setup),
    startsAt,
    endsAt: endOf(match, all),
    goal: RACING[setup.puzzle].goal(setup.params),
    hasLastCall: !match.open,
    takesLatecomers: takesLatecomers(match, now),
    racers,
    winner: racers.find(({ seat }) => seat === winner),
  };
}
