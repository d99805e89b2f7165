import * as v from "valibot";
import { digestOf } from "../base/ids.ts";
import { Count } from "../base/schemas.ts";
import { DAY_MS } from "../base/time.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import { type Fields, isFields } from "./difference.ts";
import { ReceiptsSchema } from "./receipts.ts";
import type { Key, Table } from "./table.ts";

/** Games, their logs and their indexes. A puzzle's state is opaque here. */

/** How long a game is kept after its last click. */
export const GAME_LIFETIME_MS = 90 * DAY_MS;

/** How long a discarded game is kept, so that it can be brought back. */
export const DISCARDED_LIFETIME_MS = DAY_MS;

/** One action: its playing time in milliseconds, its type, its cell, and its outcome. */
const NoteSchema = v.tuple([v.number(), v.string(), v.nullable(Count), v.nullable(v.string())]);
export type Note = [playedMs: number, action: string, cell: number | null, event: string | null];

const SHARED = {
  puzzle: v.picklist(PUZZLE_NAMES),
  player: v.string(),
  replay: v.string(),
  created: v.number(),
  /** The time of the last click. No later action gets an earlier time, even if another instance's clock is behind. */
  touched: v.number(),
  /** Counts the changes that a page can show. */
  revision: Count,
  receipts: ReceiptsSchema,
  /** The log's step that the board shows, and the last one to which redo can go. */
  step: Count,
  steps: Count,
  finished: v.boolean(),
  /** Whether it got onto its leaderboard. */
  entered: v.boolean(),
  /** The day of a daily puzzle; otherwise 0. */
  day: Count,
  /** The player's best in other games of this variant: a score, or at the end the fewest attempts. */
  best: Count,
  toBeat: v.nullable(Count),
  /** Whether this is the player's first game of its puzzle. */
  first: v.boolean(),
  state: v.unknown(),
};

/** Its `player` is the cookie itself. */
const Format1Schema = v.object({ format: v.literal(1), ...SHARED, chart: v.nullable(v.string()) });
export type Format1Game = v.InferOutput<typeof Format1Schema>;

/** See core/play/screens.ts. */
export const ScreensSchema = v.tuple([Count, Count, Count, Count, Count]);

export const SetupSchema = v.object({
  puzzle: v.picklist(PUZZLE_NAMES),
  mode: v.string(),
  params: v.record(v.string(), v.nullable(v.union([v.string(), v.number(), v.boolean()]))),
});

const PartnerSchema = v.object({
  player: v.string(),
  seat: Count,
  /** They have given up their seat. */
  left: v.boolean(),
  /** Their selection and hint, which are no part of the game's state, and the revision of their latest notice. */
  hand: v.unknown(),
  turn: Count,
  /** How many pairs they have taken, and the log's step of the latest. */
  pairs: Count,
  step: Count,
  /** The time of their last click, and every partner's `pairs` at that time. */
  actedAt: v.number(),
  told: v.array(Count),
  /** Receipts for their latest `Idempotency-Key`s. */
  keys: ReceiptsSchema,
});
export type Partner = Readonly<v.InferOutput<typeof PartnerSchema>>;

const GameSchema = v.object({
  format: v.literal(3),
  ...SHARED,
  ...SetupSchema.entries,
  /** The leaderboard that it is played for. */
  leaderboard: v.nullable(v.string()),
  /** The time in its key among the unfinished games. */
  listed: v.number(),
  /** How long its status has been `playing`, up to the last click. */
  playedMs: v.number(),
  /** What was done since the last step of the log. */
  notes: v.array(NoteSchema),
  /**
   * The state's fields that may have changed since the log's step `step`, with spaces between their names. Null or
   * absent means that any may have. See `writeLog`.
   */
  dirty: v.nullish(v.string()),
  /** Receipts for the latest `Idempotency-Key`s. */
  keys: ReceiptsSchema,
  /** Why a click of the latest post with a key did not count, for when that post comes again. */
  missed: v.optional(v.string()),
  screens: ScreensSchema,
  /** In a run of levels, the step that cleared the latest. */
  cleared: v.optional(Count),
  /** When a daily puzzle's day ends, in the time zone in which the game began. Without it, that zone is UTC. */
  dayEnds: v.optional(v.number()),
  /** The day of the daily puzzle whose deal it has, if it began from that puzzle's replay. */
  sourceDay: v.optional(Count),
  /** The player's first try at a daily puzzle. */
  firstTry: v.optional(v.boolean()),
  /** It is practice for a reason that no other field shows, such as a locked stage. Ask `isPractice` for the whole rule. */
  practice: v.optional(v.boolean()),
  /** The rewards that its result earned its player for the first time: see `Mode.rewards`. */
  rewards: v.optional(v.array(v.string())),
  /** The point of a replay from which it began. */
  source: v.optional(v.object({ replay: v.string(), move: Count })),
  /** The match that it is part of, its index among the participants, and the code of that match's room. */
  match: v.optional(
    v.object({
      id: v.string(),
      index: Count,
      room: v.string(),
      playNow: v.optional(v.boolean()),
      rated: v.optional(v.boolean()),
    }),
  ),
  /** Only on a shared board: its players, by participant. `player` is the first, and has no rights of their own. */
  partners: v.optional(v.array(PartnerSchema)),
  /** Others are given the same deal, so it stays secret until this time, or until `BROKEN_SEALS` says. */
  seal: v.optional(v.object({ id: v.string(), until: v.number() })),
  /** Its player has not been shown the board, and has not acted. If it ends so, it is not in their history. */
  unseen: v.optional(v.boolean()),
  /**
   * A scheduled game starts and ends at these times, with no press of Start. If the puzzle has a clock of its own,
   * that is shown until `shownFrom`, which keeps an early end secret until then.
   */
  schedule: v.optional(v.object({ startsAt: v.number(), endsAt: v.number(), shownFrom: v.number() })),
  /** The ids of the inputs that it has taken. See core/play/inputs.ts. */
  inputs: v.optional(v.array(v.string())),
  /** The challenge that it is a try at. */
  challenge: v.optional(v.string()),
  /** A try at a timed challenge: the playing second at which the challenger made each step towards `goal`. */
  timeline: v.optional(v.object({ goal: Count, seconds: v.array(Count) })),
  /** When its player discarded it. It is then not found, unless it is brought back. */
  discarded: v.optional(v.number()),
  /** How fast it has been played, where that matters: see core/leaderboards/speed.ts. */
  speed: v.optional(v.object({ moves: Count, recent: v.array(v.number()), rushed: v.boolean() })),
  /** Its result was too fast for a person, and the owner has not approved it. */
  held: v.optional(v.boolean()),
  /** The aids that have been used. A challenge's results show them. */
  aids: v.optional(v.array(v.picklist(["hint", "shuffle", "undo"]))),
});
export type GameRecord = Readonly<v.InferOutput<typeof GameSchema>>;

/** A room's rounds are numbered from 1, and each is a match. */
export function matchIdOf(room: string, round: number): string {
  return `${room}-${round}`;
}

/**
 * Format 2 held the match and the schedule together, as `race`, and showed an early end 30 s before it. It called the
 * timeline `pace`.
 */
const Format2Schema = v.pipe(
  v.object({
    ...GameSchema.entries,
    format: v.literal(2),
    pace: GameSchema.entries.timeline,
    race: v.optional(
      v.object({ room: v.string(), round: Count, seat: Count, startsAt: v.number(), endsAt: v.number() }),
    ),
  }),
  v.transform(({ race, pace, ...game }): GameRecord => ({
    ...game,
    format: 3,
    ...pace && { timeline: pace },
    ...race && {
      match: { id: matchIdOf(race.room, race.round), index: race.seat, room: race.room },
      schedule: { startsAt: race.startsAt, endsAt: race.endsAt, shownFrom: race.endsAt - 30_000 },
    },
  })),
);

/** By the game's secret id. */
export const GAMES: Table<GameRecord | Format1Game> = {
  name: "game",
  schema: v.variant("format", [GameSchema, Format2Schema, Format1Schema]),
};

/** One change of a game's board. */
export interface Step {
  readonly at: number;
  /** The whole state after the change. */
  readonly state: unknown;
  /** The playing time. Format 1 has none. */
  readonly playedMs?: number;
  /** The actions since the step before, with this move last. Format 1 has none. */
  readonly notes?: Note[];
}

const StoredStepSchema = v.variant("format", [
  v.object({
    format: v.literal(3),
    at: v.number(),
    playedMs: v.optional(v.number()),
    /** As text: see `packNotes` in core/play/steps.ts. */
    notes: v.string(),
    /** The difference from the state of the step before, or from an empty object if `whole` is set. */
    diff: v.custom<Fields>(isFields),
    whole: v.optional(v.literal(true)),
  }),
  v.object({
    format: v.picklist([1, 2]),
    at: v.number(),
    playedMs: v.optional(v.number()),
    notes: v.optional(v.array(NoteSchema)),
    state: v.unknown(),
    /** Format 1, on step 0: the fields that made the game. */
    fields: v.optional(v.record(v.string(), v.string())),
  }),
]);
export type StoredStep = Readonly<v.InferOutput<typeof StoredStepSchema>>;

/** By game and step: each change of the board. Step 0 is the deal. Read it through core/play/steps.ts. */
export const LOG: Table<StoredStep> = { name: "log", schema: StoredStepSchema };

const PointerSchema = v.object({ format: v.literal(1), game: v.string() });
export type Pointer = v.InferOutput<typeof PointerSchema>;

/** By seal: it opens `at` an earlier time than its games say. The row is of no use after `keptUntil`. */
export const BROKEN_SEALS: Table<{ format: 3; at: number; keptUntil: number }> = {
  name: "broken-seal",
  schema: v.object({ format: v.literal(3), at: v.number(), keptUntil: v.number() }),
};

/** By public replay id. */
export const REPLAYS: Table<Pointer> = { name: "replay", schema: PointerSchema };
/** By player, time and game. */
export const UNFINISHED: Table<Pointer> = { name: "unfinished", schema: PointerSchema };
/** By player and game: those that were taken off that list, so that an erasure finds them. */
export const UNLISTED: Table<Pointer> = { name: "unlisted", schema: PointerSchema };
/** By time and game: when the sweep next looks at it. */
export const DUE: Table<Pointer> = { name: "due", schema: PointerSchema };

export function pointerTo(game: string): Pointer {
  return { format: 1, game };
}

/** When a discarded game is to be deleted. Undefined for any other game. */
export function discardedUntil(game: GameRecord | Format1Game): number | undefined {
  return game.format === 1 || game.discarded === undefined
    ? undefined
    : game.discarded + DISCARDED_LIFETIME_MS;
}

export function unfinishedKey(id: string, game: GameRecord | Format1Game): Key {
  return game.format === 1 ? [digestOf(game.player), game.created, id] : [game.player, game.listed, id];
}

/** A game's keys among the unfinished games: its player's, or one for each partner who has a seat. */
export function unfinishedKeys(id: string, game: GameRecord | Format1Game): Key[] {
  if (game.format === 1 || !game.partners) return [unfinishedKey(id, game)];
  return game.partners.filter(({ left }) => !left).map(({ player }) => [player, game.listed, id]);
}

/** The keys that point to a new, or newly imported, game. */
export function indexesOf(id: string, game: GameRecord | Format1Game): [Table<Pointer>, Key][] {
  const always: [Table<Pointer>, Key][] = [[REPLAYS, [game.replay]], [DUE, [
    discardedUntil(game) ?? game.created + GAME_LIFETIME_MS,
    id,
  ]]];
  const listed = game.finished ? [] : unfinishedKeys(id, game);
  return [...always, ...listed.map((key): [Table<Pointer>, Key] => [UNFINISHED, key])];
}

/**
 * By day: the secret seed of its puzzles. Format 1 marks a day that began before the upgrade to format 3, and is dealt
 * as the earlier releases dealt it. The sweep deletes old ones.
 */
export const SEEDS: Table<{ format: 1 | 3; seed: string }> = {
  name: "seed",
  schema: v.object({ format: v.picklist([1, 3]), seed: v.string() }),
};

/** By the format upgraded to: the last day that had begun anywhere at the upgrade. A new site has no row. */
export const UPGRADE: Table<{ format: 3; lastDayBefore: number }> = {
  name: "upgrade",
  schema: v.object({ format: v.literal(3), lastDayBefore: Count }),
};
