import { ENTRIES, type Entry, entryKey, type LeaderboardKey } from "../store/leaderboards.ts";
import type { Store } from "../store/store.ts";
import { type Key, passOverDamaged } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { boardIn } from "./periods.ts";
import { HISTOGRAMS, PLAYER_ENTRIES, type PlayerEntries, SOURCES } from "./records.ts";
import { histogramChange } from "./histogram.ts";

/** A player's entries on one leaderboard. Every change goes through `saveEntries`, which keeps the indexes in step. */

/** A player's best, and the earlier bests that come back if the owner hides it. Hidden entries are kept besides. */
const BESTS_KEPT = 4;

export const NO_ENTRIES: PlayerEntries = { format: 3, entries: [], banned: false };

/** The one that is in the ranking. */
export function listedEntry({ entries, banned }: PlayerEntries): Entry | undefined {
  return banned ? undefined : entries.find(({ hidden }) => !hidden);
}

/** In the order of the ranking, and without more earlier bests than are kept. */
export function bestFirst(entries: readonly Entry[]): Entry[] {
  let bests = 0;
  return entries.toSorted((a, b) => b.score - a.score || a.at - b.at)
    .filter(({ hidden }) => hidden || ++bests <= BESTS_KEPT);
}

/** Replaces `before`, which the transaction has read, and updates the ranking, the histogram and the sources. */
export function saveEntries(
  tx: Transaction,
  player: string,
  board: LeaderboardKey,
  before: PlayerEntries,
  after: PlayerEntries,
): void {
  if (after.entries.length > 0) tx.set(PLAYER_ENTRIES, [player, ...board], after);
  else tx.delete(PLAYER_ENTRIES, [player, ...board]);

  const removed = listedEntry(before), added = listedEntry(after);
  if (removed) tx.delete(ENTRIES, entryKey(board, removed));
  if (added) tx.set(ENTRIES, entryKey(board, added), added);
  if (removed?.score !== added?.score) {
    tx.set(HISTOGRAMS, ...histogramChange(board, removed?.score, added?.score));
  }

  for (const key of sourceKeysOf(player, board, before)) tx.delete(SOURCES, key);
  for (const key of sourceKeysOf(player, board, after)) tx.set(SOURCES, key, { format: 3 });
}

export function sourceKeysOf(player: string, board: LeaderboardKey, { entries }: PlayerEntries): Key[] {
  return entries.flatMap(({ source }) => source ? [[source, player, ...board]] : []);
}

/** Costs one check. Null if this release cannot read the record, which must then be left alone. */
export function readEntries(
  tx: Transaction,
  player: string,
  board: LeaderboardKey,
): Promise<PlayerEntries | null> {
  return tx.get(PLAYER_ENTRIES, [player, ...board]).then((record) => record ?? NO_ENTRIES, passOverDamaged);
}

/**
 * Adds the entry wherever it beats its player's best, and says whether it did so anywhere. Each player has keys of
 * their own, so players who finish together do not conflict. The transaction must have checked the player's record.
 */
export async function enter(
  tx: Transaction,
  boards: readonly LeaderboardKey[],
  entry: Entry,
  banned = false,
): Promise<boolean> {
  const records = await Promise.all(boards.map((board) => readEntries(tx, entry.player, board)));
  const isSameGame = ({ replay }: Entry): boolean => replay === entry.replay;
  // A run of levels enters again at each level, and must not undo the owner's removal of it.
  if (records.some((record) => record?.entries.find(isSameGame)?.hidden)) return false;

  let entered = false;
  for (const [index, before] of records.entries()) {
    const best = before?.entries.find(({ hidden }) => !hidden);
    if (!before || entry.score <= (best?.score ?? 0)) continue;
    const entries = bestFirst([entry, ...before.entries.filter((other) => !isSameGame(other))]);
    saveEntries(tx, entry.player, boards[index], before, { format: 3, entries, banned });
    entered = true;
  }
  return entered;
}

/** Deletes a game's entry from these leaderboards. */
export async function withdraw(
  tx: Transaction,
  player: string,
  boards: readonly LeaderboardKey[],
  replay: string,
): Promise<void> {
  for (const board of boards) {
    const before = await readEntries(tx, player, board);
    if (!before?.entries.some((entry) => entry.replay === replay)) continue;
    const entries = before.entries.filter((entry) => entry.replay !== replay);
    saveEntries(tx, player, board, before, { ...before, entries });
  }
}

/** Every readable record under one id of a player, or of all players. */
export async function* eachRecord(
  store: Store,
  player?: string,
): AsyncGenerator<{ board: LeaderboardKey; record: PlayerEntries }> {
  for await (const page of store.pages(PLAYER_ENTRIES, { prefix: player ? [player] : [] })) {
    for (const { key, value } of await store.getMany(PLAYER_ENTRIES, page.map(({ key }) => key))) {
      yield { board: boardIn(key.slice(1)), record: value };
    }
  }
}
