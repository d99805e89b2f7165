import * as v from "valibot";
import { Count, markSchema } from "../base/schemas.ts";
import { DAY_MS } from "../base/time.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import type { Table } from "../store/table.ts";

/** Challenges as they are stored. They hold no names, so a rename, a merge or an erasure needs no change here. */

/** How long a challenge is kept after a try last began or ended. */
export const CHALLENGE_LIFETIME_MS = 90 * DAY_MS;

const ResultSchema = v.object({
  player: v.string(),
  /** Counts the results as they come in. The challenger's is 0. */
  serial: Count,
  at: v.number(),
  score: Count,
  won: v.boolean(),
  facts: v.record(v.string(), v.number()),
  /** `assisted` stands for any other aid that costs a rank, and for the unnamed ones of format 1. */
  aids: v.array(v.picklist(["hint", "shuffle", "undo", "assisted"])),
  replay: v.string(),
});
export type Result = Readonly<v.InferOutput<typeof ResultSchema>>;

const ChallengeSchema = v.object({
  format: v.literal(2),
  puzzle: v.picklist(PUZZLE_NAMES),
  mode: v.string(),
  params: v.record(v.string(), v.nullable(v.union([v.string(), v.number(), v.boolean()]))),
  rows: Count,
  cols: Count,
  lastTry: v.number(),
  /** The code of the room in whose race it was made. */
  room: v.optional(v.string()),
  /** That race's match. Its other racers know the deal too. */
  match: v.optional(v.string()),
  /** Whether its deal is a position from the middle of an earlier game. */
  midway: v.optional(v.boolean()),
  /** The challenger's language, for the preview of its link. */
  language: v.optional(v.string()),
  /** The result to beat. */
  target: ResultSchema,
  /** The best first tries, in order, including those of banned and erased players. */
  results: v.array(ResultSchema),
  /** The serial of the newest result, which may be in `LOWER_RESULTS`. */
  lastSerial: v.optional(Count),
});
export type Challenge = Readonly<v.InferOutput<typeof ChallengeSchema>>;

/** By public id. */
export const CHALLENGES: Table<Challenge> = { name: "challenge", schema: ChallengeSchema };

/** By challenge and rank: each first try that is not among `results`. They refill the table after a ban or an erasure. */
export const LOWER_RESULTS: Table<{ format: 3; result: Result }> = {
  name: "challenge-result",
  schema: v.object({ format: v.literal(3), result: ResultSchema }),
};

const DealSchema = v.object({
  format: v.literal(3),
  state: v.unknown(),
  practice: v.boolean(),
  timeline: v.optional(v.object({ goal: Count, seconds: v.array(Count) })),
});
export type Deal = Readonly<v.InferOutput<typeof DealSchema>>;

/** Format 2 called the timeline `pace`. */
const Format2DealSchema = v.pipe(
  v.object({ ...DealSchema.entries, format: v.literal(2), pace: DealSchema.entries.timeline }),
  v.transform(({ pace, ...deal }): Deal => ({ ...deal, format: 3, ...pace && { timeline: pace } })),
);

/** By challenge: a copy of the opening, which outlives the challenger's game. */
export const DEALS: Table<Deal> = {
  name: "challenge-deal",
  schema: v.variant("format", [DealSchema, Format2DealSchema]),
};

const EntrantSchema = v.object({
  format: v.literal(2),
  /** The secret ids of the player's first game of this deal, and of their latest. */
  first: v.string(),
  latest: v.string(),
  /** The serial of the newest result that they have seen. */
  seen: Count,
});
export type Entrant = Readonly<v.InferOutput<typeof EntrantSchema>>;

/** By player and challenge. */
export const ENTRANTS: Table<Entrant> = { name: "challenge-entrant", schema: EntrantSchema };

/** The value of every row in the three indexes below. */
export const MARK = { format: 2 } as const;

/** By challenge and player, so that the sweep finds the entrants. */
export const ROSTER: Table<typeof MARK> = { name: "challenge-roster", schema: markSchema(2) };
/** By time and challenge: when the sweep next looks at it. */
export const CHALLENGES_DUE: Table<typeof MARK> = { name: "challenge-due", schema: markSchema(2) };
/** By time and game: the tries whose clocks are running, and when they run out. */
export const TRIES_DUE: Table<typeof MARK> = { name: "challenge-try-due", schema: markSchema(2) };
