import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import type { Team } from "../match/records.ts";

/** A series of rounds. A racer scores a point for each rival they finish ahead of. */

export const SeriesSchema = v.object({
  /** How many of its rounds have ended. */
  played: Count,
  /** By seat. */
  points: v.record(v.string(), Count),
  /** The winner of each round that a team won, in order. */
  teamWins: v.optional(v.array(v.picklist([1, 2]))),
});
export type Series = Readonly<v.InferOutput<typeof SeriesSchema>>;

export const NEW_SERIES: Series = { played: 0, points: {} };

export function pointsOf({ points }: Series, seat: number): number {
  return points[seat] ?? 0;
}

/** `places` holds each racer's place in the round, by seat. Racers who share a place score nothing for each other. */
export function withRoundScored(series: Series, places: ReadonlyMap<number, number>, winner?: Team): Series {
  const all = [...places.values()];
  const scored = [...places].map(([seat, place]) => [
    seat,
    pointsOf(series, seat) + all.filter((other) => other > place).length,
  ]);
  return {
    ...series,
    played: series.played + 1,
    points: { ...series.points, ...Object.fromEntries(scored) },
    ...winner && { teamWins: [...series.teamWins ?? [], winner] },
  };
}

/** The team that has won more rounds. A tie goes to the one that won last. */
export function leadingTeam({ teamWins = [] }: Series): Team | undefined {
  const winsOf = (team: Team): number => teamWins.filter((winner) => winner === team).length;
  return teamWins.findLast((team) => 2 * winsOf(team) >= teamWins.length);
}

/** The seats by points. A tie goes to the better place in `lastRound`, and whoever missed that round loses it. */
export function seriesOrder(
  series: Series,
  seats: readonly number[],
  lastRound: readonly number[],
): number[] {
  const ranks = new Map(lastRound.map((seat, rank) => [seat, rank]));
  const rankOf = (seat: number): number => ranks.get(seat) ?? lastRound.length;
  return seats.toSorted((a, b) =>
    pointsOf(series, b) - pointsOf(series, a) || rankOf(a) - rankOf(b) || a - b
  );
}
