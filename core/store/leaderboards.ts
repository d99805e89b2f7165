import * as v from "valibot";
import { digestOf } from "../base/ids.ts";
import { Count } from "../base/schemas.ts";
import type { Store } from "./store.ts";
import type { Key, Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

/** How many entries a leaderboard shows. It keeps them all: see core/leaderboards/. */
export const LEADERBOARD_LENGTH = 100;

const SHARED = {
  player: v.string(),
  game: v.string(),
  replay: v.string(),
  at: v.number(),
  score: Count,
};

export const EntrySchema = v.object({
  format: v.picklist([2, 3]),
  ...SHARED,
  facts: v.record(v.string(), Count),
  /** Usually absent, since the player's name is read when the entry is shown: see `nameOnEntry`. */
  name: v.optional(v.string()),
  /** Stands for the address that sent it: see core/leaderboards/sources.ts. */
  source: v.optional(v.string()),
  /** The owner has removed it, and can restore it. */
  hidden: v.optional(v.boolean()),
});
export type Entry = Readonly<v.InferOutput<typeof EntrySchema>>;

/** Its `player` is the cookie itself, and its facts lie beside the other fields. */
const Format1Schema = v.pipe(
  v.objectWithRest({ format: v.literal(1), ...SHARED, name: v.string() }, v.optional(Count)),
  v.transform(({ format: _format, player, game, replay, name, at, score, ...rest }): Entry => {
    const facts = Object.fromEntries(Object.entries(rest).filter(([, fact]) => fact !== undefined));
    return {
      format: 2,
      player: digestOf(player),
      game,
      replay,
      name,
      at,
      score,
      facts: facts as Entry["facts"],
    };
  }),
);

/** The ranking, by leaderboard, period and place: one row for each player's best. */
export const ENTRIES: Table<Entry> = { name: "score", schema: v.union([EntrySchema, Format1Schema]) };

/** The rows of the ranking that an earlier release wrote, until they are adopted. */
export const OLD_ENTRIES: Table<Entry> = {
  name: ENTRIES.name,
  schema: v.pipe(ENTRIES.schema, v.check(({ format }) => format < 3)),
};

/** Names one ranking. Its period is 0 for all time, or else a day, or the Monday of a week. */
export type LeaderboardKey = readonly [leaderboard: string, period: number];

/** Sorts the highest score first, and of equal scores the earlier. No score is 0, so no key holds -0. */
export function entryKey(board: LeaderboardKey, { score, at, replay }: Entry): Key {
  return [...board, -score, at, replay];
}

/** The best first. */
export async function topEntries(
  from: Store | Transaction,
  board: LeaderboardKey,
  length = LEADERBOARD_LENGTH,
): Promise<Entry[]> {
  return (await from.list(ENTRIES, { prefix: board }, length)).map(({ value }) => value);
}
