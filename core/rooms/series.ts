import * as v from "valibot";
import { Count } from "../base/schemas.ts";

/** A series of rounds. A racer scores a point for each rival they finish ahead of. */

export const SeriesSchema = v.object({
  /** How many of its rounds have ended. */
  played: Count,
  /** By seat. */
  points: v.record(v.string(), Count),
});
export type Series = Readonly<v.InferOutput<typeof SeriesSchema>>;

export const NEW_SERIES: Series = { played: 0, points: {} };

export function pointsOf({ points }: Series, seat: number): number {
  return points[seat] ?? 0;
}

/** `order` holds the seats of a round from first place to last. */
export function withRoundScored(series: Series, order: readonly number[]): Series {
  const scored = order.map((seat, rank) => [seat, pointsOf(series, seat) + order.length - 1 - rank]);
  return { played: series.played + 1, points: { ...series.points, ...Object.fromEntries(scored) } };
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
