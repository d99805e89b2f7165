import * as v from "valibot";
import { CombatSchema } from "../base/combat.ts";
import { Count, markSchema, RandomStateSchema } from "../base/schemas.ts";
import { SetupSchema } from "../store/games.ts";
import { RatingSchema } from "../store/ratings.ts";
import type { Table } from "../store/table.ts";
import { PaceSchema } from "./paces.ts";

export type Team = 1 | 2;

/** A seat's number, and its side if the game has teams. */
export const SEATED = { seat: Count, team: v.optional(v.picklist([1, 2])) };

const PersonSchema = v.object({
  kind: v.literal("person"),
  ...SEATED,
  player: v.string(),
  /** The secret id of the game in which they race. At a shared board, the secret in their own address. */
  game: v.string(),
  /** When they gave up their seat, which forfeits the match. */
  leftAt: v.optional(v.number()),
  /** In a rated match, their rating as it began. */
  rating: v.optional(RatingSchema),
});
export type Person = Readonly<v.InferOutput<typeof PersonSchema>>;

export const ComputerSchema = v.object({
  kind: v.literal("computer"),
  ...SEATED,
  pace: PaceSchema,
  /** Tells computers of one pace apart: the first is 1. */
  number: Count,
});
export type Computer = Readonly<v.InferOutput<typeof ComputerSchema>>;

/** Someone's earlier race on the same deal, which is played back from that game's log. */
export const RecordingSchema = v.object({
  kind: v.literal("recording"),
  ...SEATED,
  player: v.string(),
  game: v.string(),
  /** The rating that its player had when it was made. */
  rating: RatingSchema,
});
export type Recording = Readonly<v.InferOutput<typeof RecordingSchema>>;

export type Participant = Person | Computer | Recording;

const RatingChangeSchema = v.object({ before: Count, after: RatingSchema });
export type RatingChange = Readonly<v.InferOutput<typeof RatingChangeSchema>>;

const PROGRESS = {
  /** Pairs removed in Link, less those that blocks have added, and the score in Lines. */
  amount: Count,
  reachedAt: v.number(),
  finishedAt: v.nullable(v.number()),
  cleared: v.boolean(),
  /** The board in miniature: a digit for each cell, and 0 for an empty one. */
  cells: v.string(),
  cols: Count,
  replay: v.nullable(v.string()),
  /** Only in a battle. */
  combat: v.optional(CombatSchema),
  /** These three occur only in Play now: they left or resigned, have not seen their board, or were too fast. */
  forfeited: v.optional(v.boolean()),
  absent: v.optional(v.boolean()),
  held: v.optional(v.boolean()),
};
const ProgressSchema = v.object(PROGRESS);
/** How far a participant has come. All of it is public. */
export type Progress = Readonly<v.InferOutput<typeof ProgressSchema>>;

const MatchSchema = v.object({
  format: v.literal(3),
  id: v.string(),
  /** The code of the room that created it. */
  room: v.string(),
  setup: SetupSchema,
  /** The secret from which the deal and the computers' moves follow. */
  seed: v.string(),
  startsAt: v.number(),
  /** A participant's index in this list never changes, and identifies them in the match. */
  participants: v.array(v.variant("kind", [PersonSchema, ComputerSchema, RecordingSchema])),
  /** Its people are strangers, who may leave or never come. */
  playNow: v.optional(v.boolean()),
  /**
   * Only in a race of Play now. The deal is secret until `retiresAt` at the latest, and is `fresh` if this is its first race.
   * `changes` is by participant, and gets each entry in the commit that changes that rating.
   */
  rated: v.optional(v.object({
    deal: v.string(),
    retiresAt: v.number(),
    fresh: v.boolean(),
    changes: v.record(v.string(), RatingChangeSchema),
  })),
  /** A party's match, or one played together. People can enter it after its start, and a cleared board begins no last call. */
  open: v.optional(v.boolean()),
  /** Only in a match that is played together: the secret id of its one game. */
  board: v.optional(v.string()),
  /** When the room's host ended it. Computers stop there too. */
  stoppedAt: v.optional(v.number()),
  /** When someone chose not to wait for the computers. */
  skippedAt: v.optional(v.number()),
  /** Written once. `progress` is by participant. */
  result: v.nullable(v.object({ endedAt: v.number(), progress: v.array(ProgressSchema) })),
  /** Every subscriber to the match's end has handled it. */
  announced: v.boolean(),
  /** The time in the match's key in `MATCHES_TO_END`, until it is announced. */
  dueAt: v.number(),
});
export type Match = Readonly<v.InferOutput<typeof MatchSchema>>;
export type EndedMatch = Match & { readonly result: NonNullable<Match["result"]> };

/** By id. A match holds no names: they are read when shown, so a rename or an erasure needs no change here. */
export const MATCHES: Table<Match> = { name: "match", schema: MatchSchema };

const ReportSchema = v.object({
  format: v.literal(3),
  ...PROGRESS,
  inputs: v.array(v.string()),
  /** Only in the report of a battle's computer that has not finished: when it moves next. */
  movesAt: v.optional(v.number()),
});
/** What a person's game tells its match: their progress, and the ids of the inputs that the game has taken. */
export type Report = Readonly<v.InferOutput<typeof ReportSchema>>;

/** By match and participant. Only that participant's game writes it, so rivals' commits never conflict. */
export const REPORTS: Table<Report> = { name: "match-report", schema: ReportSchema };

/**
 * By match: the instance that wrote the latest report. KV can watch only ten keys, so other instances watch this
 * one in place of every report.
 */
export const LATEST_REPORTER: Table<{ format: 3; instance: number }> = {
  name: "match-reporter",
  schema: v.object({ format: v.literal(3), instance: v.number() }),
};

const StoredComputerSchema = v.object({ index: Count, state: v.unknown(), random: RandomStateSchema });
/** A computer's index among the participants, its board, and the source of its choices. */
export type StoredComputer = Readonly<v.InferOutput<typeof StoredComputerSchema>>;

/** By match: a battle's computers, as they stand in their reports. */
export const BATTLE_COMPUTERS: Table<{ format: 3; computers: StoredComputer[] }> = {
  name: "match-computers",
  schema: v.object({ format: v.literal(3), computers: v.array(StoredComputerSchema) }),
};

/** By time and match: when a match must be ended, even if nobody is watching it. */
export const MATCHES_TO_END: Table<{ format: 3 }> = { name: "match-to-end", schema: markSchema(3) };

/** By time and match: when the sweep deletes it. */
export const MATCHES_TO_DELETE: Table<{ format: 3 }> = { name: "match-to-delete", schema: markSchema(3) };
