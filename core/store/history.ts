import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import type { Table } from "./table.ts";

const SummarySchema = v.object({
  format: v.literal(2),
  puzzle: v.picklist(PUZZLE_NAMES),
  mode: v.string(),
  /** Without a seed or a typed position. */
  options: v.record(v.string(), v.string()),
  replay: v.string(),
  at: v.number(),
  score: Count,
  won: v.boolean(),
  moves: Count,
  facts: v.record(v.string(), v.number()),
  practice: v.optional(v.boolean()),
  /** Only for a race: the player's place, from 1, and how many took part. */
  place: v.optional(Count),
  racers: v.optional(Count),
});
/** What is kept of a finished game. It holds no secret. */
export type Summary = Readonly<v.InferOutput<typeof SummarySchema>>;

/** By the id that the game gives its player, the time of its end, and its replay. */
export const HISTORY: Table<Summary> = { name: "history", schema: SummarySchema };

/** How far the pass over the games of format 1 has come. It is not exported, so a new database has its own. */
export const BACKFILL: Table<{ format: 2; after?: string; done: boolean }> = {
  name: "backfill",
  schema: v.object({ format: v.literal(2), after: v.optional(v.string()), done: v.boolean() }),
};
