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
  /** Only for a daily puzzle that ended after its own day, as every game from the archive does: that day. */
  pastDay: v.optional(Count),
  /** It began in the middle of a replay. */
  midway: v.optional(v.boolean()),
  /**
   * The score that can be a best unless the game is practice, or 0. For a run, that is its score at its last cleared
   * level. It is missing only from a summary of format 2 whose game was gone before the backfill.
   */
  counted: v.optional(Count),
  /** Only for a race: the player's place, from 1, and how many took part. */
  place: v.optional(Count),
  racers: v.optional(Count),
  /** Only for a shared board: the pairs that this player took, and how many took part. */
  together: v.optional(v.object({ pairs: Count, partners: Count })),
});
/** What is kept of a finished game. It holds no secret. */
export type Summary = Readonly<v.InferOutput<typeof SummarySchema>>;

/** By the player's id as the game stores it, the time of the game's end, and its replay. */
export const HISTORY: Table<Summary> = { name: "history", schema: SummarySchema };

const BackfillSchema = v.object({
  format: v.literal(3),
  /** Tells this run from one that began later, after an import. */
  run: v.string(),
  /** The name of the step that it has reached, and the last key that this step has visited. */
  step: v.string(),
  after: v.optional(v.array(v.union([v.string(), v.number()]))),
  done: v.boolean(),
});
export type BackfillProgress = Readonly<v.InferOutput<typeof BackfillSchema>>;

/** How far the backfill has come. It is not exported, and deleting it starts the backfill again. */
export const BACKFILL: Table<BackfillProgress> = { name: "backfill", schema: BackfillSchema };
