import { LAST_CALL_MS } from "../play/scene.ts";
import type { Round, Track } from "./records.ts";

/** When a round ends and who wins it, from its racers' tracks alone. */

export function timeLimitOf({ startsAt, setup }: Round): number {
  return startsAt + Number(setup.params.seconds) * 1000;
}

/** The end as far as these tracks tell. Later tracks can only bring it forward. */
export function endOf(round: Round, tracks: readonly Track[]): number {
  const lastCalls = tracks.filter(({ cleared }) => cleared).map(({ reachedAt }) => reachedAt + LAST_CALL_MS);
  const allFinished = Math.max(round.startsAt, ...tracks.map(({ finishedAt }) => finishedAt ?? Infinity));
  return Math.min(timeLimitOf(round), allFinished, ...lastCalls);
}

/** The winner's lane. A round in which no one scored has none. */
export function winnerOf(tracks: readonly Track[]): number | undefined {
  return ranking(tracks).find((lane) => tracks[lane].progress > 0);
}

/**
 * The lanes from first place to last. A clear is the most progress there is, so one rule serves: the most
 * progress, then whoever reached it first, then the earlier seat.
 */
export function ranking(tracks: readonly Track[]): number[] {
  return [...tracks.keys()].sort((a, b) =>
    tracks[b].progress - tracks[a].progress || tracks[a].reachedAt - tracks[b].reachedAt || a - b
  );
}
