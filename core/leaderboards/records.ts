import * as v from "valibot";
import { Count, markSchema } from "../base/schemas.ts";
import { EntrySchema } from "../store/leaderboards.ts";
import type { Table } from "../store/table.ts";

/** The leaderboards' tables, apart from the ranking itself, which is `ENTRIES` in core/store/leaderboards.ts. */

const PlayerEntriesSchema = v.object({
  format: v.literal(3),
  /** The best first. The first that is not hidden is in the ranking, and the others can take its place. */
  entries: v.array(EntrySchema),
  /** The player's ban has been applied here, so none of them is in the ranking. */
  banned: v.boolean(),
});
export type PlayerEntries = Readonly<v.InferOutput<typeof PlayerEntriesSchema>>;

/** By player, leaderboard and period. The ranking, the histograms and the sources are all made from these. */
export const PLAYER_ENTRIES: Table<PlayerEntries> = { name: "player-entries", schema: PlayerEntriesSchema };

const Integers = v.custom<Int32Array>((list) => list instanceof Int32Array);

const HistogramSchema = v.object({ format: v.literal(3), scores: Integers, counts: Integers });
/** How many entries have each score. In a change that has not been added up yet, a count can be negative. */
export type Histogram = Readonly<v.InferOutput<typeof HistogramSchema>>;

/** By leaderboard, period and part: see histogram.ts. */
export const HISTOGRAMS: Table<Histogram> = { name: "score-histogram", schema: HistogramSchema };

const HeldSchema = v.object({
  format: v.literal(3),
  /** What it enters as, once it is approved. */
  entry: EntrySchema,
  /** Null for a result that is rated and not ranked. */
  leaderboard: v.nullable(v.string()),
  day: Count,
  approved: v.boolean(),
});
export type Held = Readonly<v.InferOutput<typeof HeldSchema>>;

/** By the time at which the game began, and its replay. */
export const HELD: Table<Held> = { name: "held", schema: HeldSchema };

const PlayerSourceSchema = v.object({ format: v.literal(3), at: v.number() });
export type PlayerSource = Readonly<v.InferOutput<typeof PlayerSourceSchema>>;

/** By player and source: when they first pressed Play now or accepted a challenge from there. */
export const PLAYER_SOURCES: Table<PlayerSource> = { name: "player-source", schema: PlayerSourceSchema };

/**
 * By source and player, and then by what came from there: a leaderboard and its period, "held" and a replay, or
 * "player-source".
 */
export const SOURCES: Table<{ format: 3 }> = { name: "source", schema: markSchema(3) };

/** By day: the secret that turns addresses into sources. */
export const SOURCE_KEYS: Table<{ format: 3; secret: string }> = {
  name: "source-key",
  schema: v.object({ format: v.literal(3), secret: v.string() }),
};
