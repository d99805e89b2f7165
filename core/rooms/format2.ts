import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { PACES } from "../match/paces.ts";
import { SetupSchema } from "../store/games.ts";
import { ReceiptsSchema } from "../store/receipts.ts";
import type { Table } from "../store/table.ts";

/** Rooms as format 2 stored them, with their latest round inside. upgrade.ts turns them into today's. */

/** A person has a `player`, and a computer a `pace`. A racer who was erased has neither. */
const OccupantSchema = v.object({
  seat: Count,
  name: v.string(),
  player: v.nullable(v.string()),
  pace: v.nullable(v.picklist(PACES)),
});
export type Format2Occupant = v.InferOutput<typeof OccupantSchema>;

const ProgressSchema = v.object({
  progress: Count,
  reachedAt: v.number(),
  finishedAt: v.nullable(v.number()),
  cleared: v.boolean(),
  cells: v.string(),
  cols: Count,
  replay: v.nullable(v.string()),
});
export type Format2Progress = v.InferOutput<typeof ProgressSchema>;

export const Format2RoomSchema = v.object({
  format: v.literal(2),
  setup: SetupSchema,
  seats: v.array(v.object({ ...OccupantSchema.entries, ready: v.boolean(), wins: Count })),
  lastSeat: Count,
  removed: v.optional(v.array(v.string())),
  round: v.nullable(v.object({
    number: Count,
    setup: SetupSchema,
    seed: v.string(),
    startsAt: v.number(),
    racers: v.array(v.object({ ...OccupantSchema.entries, game: v.nullable(v.string()) })),
    results: v.nullable(v.array(ProgressSchema)),
  })),
  used: v.number(),
  receipts: ReceiptsSchema,
  keys: ReceiptsSchema,
});
export type Format2Room = v.InferOutput<typeof Format2RoomSchema>;

/** By room, round and participant: what is now a match's report. */
export const FORMAT_2_REPORTS: Table<Format2Progress> = { name: "lane", schema: ProgressSchema };
