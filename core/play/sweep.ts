import { DAY_MS, dayOf } from "../base/time.ts";
import {
  discardedUntil,
  DUE,
  type Format1Game,
  GAME_LIFETIME_MS,
  type GameRecord,
  GAMES,
  LOG,
  pointerTo,
  REPLAYS,
  UNFINISHED,
  unfinishedKey,
  unfinishedKeys,
  UNLISTED,
} from "../store/games.ts";
import { topEntries } from "../store/leaderboards.ts";
import { REVIEWS } from "../store/reviews.ts";
import { DamagedRecord, type Key } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { settleGame } from "./click.ts";
import type { Site } from "./context.ts";

/** Every step here may be cut short, repeated, or run by several instances at once. */

/** Deletes or postpones each game that `DUE` lists for now. Clicks do not update `DUE`, which saves them two writes. */
export async function sweepGames(site: Site): Promise<void> {
  const { store } = site, now = site.clock();
  for await (const page of store.pages(DUE, { before: [now] })) {
    for (const { key: due } of page) {
      const id = String(due[1]);
      await settleGame(site, id);
      if (await store.transact(DUE.name, (tx) => retire(tx, due, id, now)) === "kept") continue;
      // Delete the key in `DUE` last, so that the next sweep finishes the work if this one dies.
      await store.deleteAll(LOG, { prefix: [id] });
      await store.transact(DUE.name, (tx) => tx.delete(DUE, due));
    }
  }
}

/** Deletes a game and its indexes. Its log stays until the sweep reaches the game's key in `DUE`. */
export function removeGame(tx: Transaction, id: string, game: GameRecord | Format1Game): void {
  const listed = unfinishedKey(id, game);
  tx.delete(GAMES, [id]);
  tx.delete(REPLAYS, [game.replay]);
  tx.delete(REVIEWS, [game.replay]);
  for (const key of unfinishedKeys(id, game)) tx.delete(UNFINISHED, key);
  tx.delete(UNLISTED, [listed[0], id]);
  // Until its player is adopted, it is listed under their cookie.
  if (game.format === 1) tx.delete(UNFINISHED, listed.with(0, game.player));
}

/**
 * Deletes an expired game, or postpones its key in `DUE`. A click at this moment fails the commit, so its game is kept.
 */
async function retire(tx: Transaction, due: Key, id: string, now: number): Promise<"kept" | "gone"> {
  const postpone = (until: number): "kept" => {
    tx.delete(DUE, due);
    tx.set(DUE, [until, id], pointerTo(id));
    return "kept";
  };
  try {
    if (!await tx.get(DUE, due)) return "kept";
    const game = await tx.get(GAMES, [id]);
    if (!game) return "gone";
    const until = discardedUntil(game) ?? game.touched + GAME_LIFETIME_MS;
    if (until >= now) return postpone(until);
    if (await isInTop(tx, id, game, now)) return postpone(now + DAY_MS);
    removeGame(tx, id, game);
    return "gone";
  } catch (error) {
    // Keep a record that cannot be read, since a newer release may have written it.
    if (error instanceof DamagedRecord) return postpone(now + GAME_LIFETIME_MS);
    throw error;
  }
}

/** Only the top 100 of all time, or of a day that is still kept, keep their games alive. */
async function isInTop(
  tx: Transaction,
  id: string,
  game: GameRecord | Format1Game,
  now: number,
): Promise<boolean> {
  if (game.day > 0 && game.day < dayOf(now - GAME_LIFETIME_MS)) return false;
  const leaderboard = game.format === 1 ? game.chart : game.leaderboard;
  return game.entered && leaderboard !== null &&
    (await topEntries(tx, [leaderboard, game.day])).some((entry) => entry.game === id);
}
