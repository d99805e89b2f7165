import * as v from "valibot";
import { digestOf } from "../base/ids.ts";
import { Count } from "../base/schemas.ts";
import type { Store } from "./store.ts";
import type { Key, Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

export const LEADERBOARD_LENGTH = 100;
/** Players who enter at the same moment may leave a few entries too many. The next to enter removes them. */
const SURPLUS = 20;

const SHARED = {
  player: v.string(),
  game: v.string(),
  replay: v.string(),
  name: v.string(),
  at: v.number(),
  score: Count,
};

const EntrySchema = v.object({ format: v.literal(2), ...SHARED, facts: v.record(v.string(), Count) });
export type Entry = Readonly<v.InferOutput<typeof EntrySchema>>;

/** Its `player` is the cookie itself, and its facts lie beside the other fields. */
const Format1Schema = v.pipe(
  v.objectWithRest({ format: v.literal(1), ...SHARED }, v.optional(Count)),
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

/** By leaderboard, day and place. Each entry has a key of its own, so players who finish together do not conflict. */
export const ENTRIES: Table<Entry> = { name: "score", schema: v.union([EntrySchema, Format1Schema]) };

/** Names one leaderboard. The day is 0 except on the daily ones. */
export type LeaderboardKey = readonly [leaderboard: string, day: number];

/** Sorts the highest score first, and of equal scores the earlier. No score is 0, so no key holds -0. */
export function entryKey(board: LeaderboardKey, { score, at, replay }: Entry): Key {
  return [...board, -score, at, replay];
}

/** The best first, with any that have just fallen off the end. */
export async function readEntries(from: Store | Transaction, board: LeaderboardKey): Promise<Entry[]> {
  return (await from.list(ENTRIES, { prefix: board }, LEADERBOARD_LENGTH + SURPLUS)).map(({ value }) =>
    value
  );
}

export async function topEntries(from: Store | Transaction, board: LeaderboardKey): Promise<Entry[]> {
  return (await readEntries(from, board)).slice(0, LEADERBOARD_LENGTH);
}

/**
 * Adds the entry if it is its player's best and makes the top, and says whether it did.
 * Whoever changes an entry must also change its player's record: that check keeps a player to one entry.
 */
export async function enter(tx: Transaction, board: LeaderboardKey, entry: Entry): Promise<boolean> {
  const entries = await readEntries(tx, board);
  const own = entries.find(({ player }) => player === entry.player);
  const others = entries.filter((other) => other !== own);
  const ahead = others.filter(({ score }) => score >= entry.score).length;
  if (entry.score <= (own?.score ?? 0) || ahead >= LEADERBOARD_LENGTH) return false;

  if (own) tx.delete(ENTRIES, entryKey(board, own));
  for (const fallen of others.slice(LEADERBOARD_LENGTH - 1)) tx.delete(ENTRIES, entryKey(board, fallen));
  tx.set(ENTRIES, entryKey(board, entry), entry);
  return true;
}
