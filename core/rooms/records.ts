import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { DAY_MS } from "../base/time.ts";
import { ComputerSchema, RecordingSchema, SEATED } from "../match/records.ts";
import { SetupSchema } from "../store/games.ts";
import { RatingSchema } from "../store/ratings.ts";
import { ReceiptsSchema } from "../store/receipts.ts";
import type { Table } from "../store/table.ts";
import { type Format2Room, Format2RoomSchema } from "./format2.ts";
import { OptionsSchema } from "./options.ts";
import { SeriesSchema } from "./series.ts";

/** How long a room is kept after its last use. */
export const ROOM_LIFETIME_MS = 7 * DAY_MS;

const PersonSeatSchema = v.object({
  kind: v.literal("person"),
  ...SEATED,
  player: v.string(),
  ready: v.boolean(),
  wins: Count,
  /** When they took the seat. */
  satAt: v.optional(v.number()),
  /** Only in Play now: their rating when they pressed, and whether they have never raced there. */
  rating: v.optional(RatingSchema),
  newcomer: v.optional(v.boolean()),
});
export type PersonSeat = Readonly<v.InferOutput<typeof PersonSeatSchema>>;

const SeatSchema = v.variant("kind", [
  PersonSeatSchema,
  v.object({ ...ComputerSchema.entries, ready: v.literal(true), wins: Count }),
  v.object({ ...RecordingSchema.entries, ready: v.literal(true), wins: Count }),
]);
/** A seat's number belongs to one occupant for the room's whole life. */
export type Seat = Readonly<v.InferOutput<typeof SeatSchema>>;

const FormerSeatSchema = v.object({ ...PersonSeatSchema.entries, removed: v.boolean() });
export type FormerSeat = Readonly<v.InferOutput<typeof FormerSeatSchema>>;

const RoomSchema = v.object({
  format: v.literal(3),
  code: v.string(),
  /** The game of the next round. */
  setup: SetupSchema,
  options: OptionsSchema,
  /** The host of a party, or one who has no seat. In any other room, the first person in `seats` is the host. */
  host: v.optional(v.string()),
  /** Nobody but the host can take a seat. */
  locked: v.boolean(),
  /** The series under way, or the one that the latest round completed. */
  series: SeriesSchema,
  seats: v.array(SeatSchema),
  /** The seats of the latest people who left or were removed. Whoever left gets theirs again if they come back. */
  formerSeats: v.array(FormerSeatSchema),
  lastSeat: Count,
  /** The number of the latest round, or 0 before the first. Each round is a match. */
  round: Count,
  /** True from the start of a round's countdown until the room has heard of its match's end. */
  racing: v.boolean(),
  /** Only in Play now, where a room has no host and one round: when the wait for more people ends. */
  waitEndsAt: v.optional(v.number()),
  /** Its maker's language, in which a link to it is previewed. */
  language: v.optional(v.string()),
  used: v.number(),
  receipts: ReceiptsSchema,
  keys: ReceiptsSchema,
});
export type Room = Readonly<v.InferOutput<typeof RoomSchema>>;

/** By code. A room holds no names: they are read when shown. */
export const ROOMS: Table<Room | Format2Room> = {
  name: "room",
  schema: v.variant("format", [RoomSchema, Format2RoomSchema]),
};
