import * as v from "valibot";
import { Count } from "../base/schemas.ts";

/** Ratings as players and matches store them. core/play_now/rating.ts says how they change. */

export const RatingSchema = v.object({
  /** The estimate of skill and its uncertainty. Matching uses these. */
  mu: v.number(),
  sigma: v.number(),
  /** The whole number that players see. */
  points: Count,
  races: Count,
});
export type Rating = Readonly<v.InferOutput<typeof RatingSchema>>;

const ApprovalSchema = v.object({
  match: v.string(),
  /** Its time in `recent`. */
  at: v.number(),
  mu: v.number(),
  sigmaFactor: v.number(),
  points: v.number(),
});
/** What the approval of a held race did to a rating. An undo takes that back. */
export type Approval = Readonly<v.InferOutput<typeof ApprovalSchema>>;

export const PlayerRatingSchema = v.object({
  ...RatingSchema.entries,
  /** The id in the key of its row on the ladder, which a merge does not change. */
  listedAs: v.string(),
  /** The time and the points after each of the latest races, in order. */
  recent: v.array(v.tuple([v.number(), Count])),
  approvals: v.optional(v.array(ApprovalSchema)),
});
export type PlayerRating = Readonly<v.InferOutput<typeof PlayerRatingSchema>>;

/** By puzzle. */
export type Ratings = Readonly<Record<string, PlayerRating>>;

/** For a merge: of two ratings in one puzzle, the one with more races is kept. */
export function uniteRatings(own: Ratings, other: Ratings): Ratings {
  const better = Object.entries(other).filter(([puzzle, { races }]) => races > (own[puzzle]?.races ?? 0));
  return { ...own, ...Object.fromEntries(better) };
}
