import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import type { Table } from "./table.ts";

const ReviewSchema = v.object({
  format: v.literal(2),
  /** How much of the game it covers. A run of levels grows, and is then reviewed anew. */
  moves: Count,
  finished: v.boolean(),
  /** From 0 to 1, when it is done. */
  progress: v.number(),
  /** What the puzzle's reviewer has found so far. Only that reviewer knows its shape. */
  findings: v.unknown(),
});
export type ReviewRecord = Readonly<v.InferOutput<typeof ReviewSchema>>;

/** By public replay id. A review is deleted with its game. */
export const REVIEWS: Table<ReviewRecord> = { name: "review", schema: ReviewSchema };
