import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import { DAY_MS } from "../base/time.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import { ReceiptsSchema } from "../store/receipts.ts";
import type { Key, Table } from "../store/table.ts";

/** How long a room is kept after its last use. */
export const ROOM_LIFETIME_MS = 7 * DAY_MS;

export const PACES = ["slow", "even", "fast"] as const;
export type Pace = typeof PACES[number];

const SetupSchema = v.object({
  puzzle: v.picklist(PUZZLE_NAMES),
  mode: v.string(),
  params: v.record(v.string(), v.nullable(v.union([v.string(), v.number(), v.boolean()]))),
});

/** A person has a `player`, and a computer a `pace`. No seat's number is used twice in a room. */
const OCCUPANT = {
  seat: Count,
  name: v.string(),
  player: v.nullable(v.string()),
  pace: v.nullable(v.picklist(PACES)),
};

const SeatSchema = v.object({ ...OCCUPANT, ready: v.boolean(), wins: Count });
export type Seat = Readonly<v.InferOutput<typeof SeatSchema>>;

/** `game` is a person's game, and so a secret. */
const RacerSchema = v.object({ ...OCCUPANT, game: v.nullable(v.string()) });
export type Racer = Readonly<v.InferOutput<typeof RacerSchema>>;

/** How far a racer has come. All of it is public. */
const TRACK = {
  progress: Count,
  reachedAt: v.number(),
  finishedAt: v.nullable(v.number()),
  cleared: v.boolean(),
  /** The board in miniature: a digit for each cell, and 0 for an empty one. */
  cells: v.string(),
  cols: Count,
  replay: v.nullable(v.string()),
};
const TrackSchema = v.object(TRACK);
export type Track = Readonly<v.InferOutput<typeof TrackSchema>>;

const RoundSchema = v.object({
  number: Count,
  setup: SetupSchema,
  /** The secret from which the deal and the computers' moves follow. */
  seed: v.string(),
  startsAt: v.number(),
  /** A racer's index here is their lane. */
  racers: v.array(RacerSchema),
  /** By lane. Written once, when the round ends. */
  results: v.nullable(v.array(TrackSchema)),
});
export type Round = Readonly<v.InferOutput<typeof RoundSchema>>;

const RoomSchema = v.object({
  format: v.literal(2),
  /** The game of the next round. */
  setup: SetupSchema,
  seats: v.array(SeatSchema),
  lastSeat: Count,
  /** The latest players whom the host has removed, until they sit down again. */
  removed: v.optional(v.array(v.string())),
  /** The round under way, or the last one. */
  round: v.nullable(RoundSchema),
  used: v.number(),
  /** As in a game: for commits, and for `Idempotency-Key`s. */
  receipts: ReceiptsSchema,
  keys: ReceiptsSchema,
});
export type Room = Readonly<v.InferOutput<typeof RoomSchema>>;

/** By code. */
export const ROOMS: Table<Room> = { name: "room", schema: RoomSchema };

/** `endsAt` is when the racer's game believes that the round ends. */
const LaneSchema = v.object({ format: v.literal(2), ...TRACK, endsAt: v.number() });
export type Lane = Readonly<v.InferOutput<typeof LaneSchema>>;

/** By code, round and lane. Only the commits of that lane's game write it, so racers never conflict. */
export const LANES: Table<Lane> = {
  name: "lane",
  schema: LaneSchema,
};

/** The keys of the lanes in which people race. */
export function laneKeys(code: string, { number, racers }: Round): Key[] {
  return racers.flatMap(({ game }, lane) => game ? [[code, number, lane]] : []);
}
