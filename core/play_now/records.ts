import * as v from "valibot";
import { Count, markSchema } from "../base/schemas.ts";
import { DAY_MS } from "../base/time.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import { RatingSchema } from "../store/ratings.ts";
import type { Table } from "../store/table.ts";

const QueueSchema = v.object({
  format: v.literal(3),
  /** The rooms whose wait is not over. This is only a guide: each room's own record decides. */
  rooms: v.array(
    v.object({ code: v.string(), game: v.string(), endsAt: v.number(), skills: v.array(v.number()) }),
  ),
  /** The time and the game of the latest presses. */
  presses: v.array(v.tuple([v.number(), v.string()])),
});
export type Queue = Readonly<v.InferOutput<typeof QueueSchema>>;

/** One record for all games. Every commit that seats someone checks it, so nobody gets two seats. */
export const QUEUE: Table<Queue> = { name: "play-queue", schema: QueueSchema };
/** An export lists the keys under a table's name, so this key cannot be empty. */
export const QUEUE_KEY = ["all"];

/** By player: the room to which their latest press led. */
export const TICKETS: Table<{ format: 3; code: string; at: number }> = {
  name: "play-ticket",
  schema: v.object({ format: v.literal(3), code: v.string(), at: v.number() }),
};

/** By puzzle, time and replay: a person who is racing until then, unless they finish first. */
export const RACING_UNTIL: Table<{ format: 3 }> = { name: "play-racing", schema: markSchema(3) };

export const DEAL_LIFETIME_MS = 30 * DAY_MS;

const DealSchema = v.object({
  format: v.literal(3),
  id: v.string(),
  puzzle: v.picklist(PUZZLE_NAMES),
  seed: v.string(),
  retiresAt: v.number(),
  races: Count,
  /** Everyone who has had it, under the id that they had then. */
  players: v.array(v.string()),
});
export type RecordedDeal = Readonly<v.InferOutput<typeof DealSchema>>;

/** By puzzle and id. A deal is stored with its first recording, since one that has none is never dealt again. */
export const RECORDED_DEALS: Table<RecordedDeal> = { name: "play-deal", schema: DealSchema };

const RecordingSchema = v.object({
  format: v.literal(3),
  player: v.string(),
  /** The game whose log holds the moves. It outlives the deal. */
  game: v.string(),
  rating: RatingSchema,
});
export type StoredRecording = Readonly<v.InferOutput<typeof RecordingSchema>>;

/** By deal and player. */
export const RECORDINGS: Table<StoredRecording> = { name: "play-recording", schema: RecordingSchema };

/** By player and deal, for an erasure to find the player's recordings. */
export const RECORDINGS_BY_PLAYER: Table<{ format: 3 }> = {
  name: "play-recording-of",
  schema: markSchema(3),
};

/** By puzzle, points negated, and player. */
export const LADDER: Table<{ format: 3 }> = { name: "ladder", schema: markSchema(3) };
