import { digestOf } from "../base/ids.ts";
import { adoptAllEntries } from "../leaderboards/backfill.ts";
import { followPlayer } from "../leaderboards/upkeep.ts";
import type { Site } from "../play/context.ts";
import { Topic } from "../play/events.ts";
import { RECOVERY_KEYS } from "../store/credentials.ts";
import { UNFINISHED, UNLISTED } from "../store/games.ts";
import { HISTORY } from "../store/history.ts";
import {
  browsersOf,
  type Found,
  markDue,
  PLAYER_LIFETIME_MS,
  PLAYERS,
  readPlayer,
} from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { signedIn } from "./identity.ts";
import { discardAt } from "./unfinished.ts";

/** Published for each id of an erased player, and again by the sweep, so subscribers must be repeatable. */
export const PLAYER_ERASED = new Topic<string>();

/**
 * Marks the player as erased in one commit, and then deletes their rows. The sweep finishes that if it is cut short.
 */
export async function erasePlayer(site: Site, secret: string): Promise<void> {
  const { store } = site, browser = digestOf(secret), now = site.clock();
  await adoptAllEntries(site);

  let ids: string[] = [];
  await store.transact(browser, async (tx) => {
    const found = await signedIn(tx, secret);
    if (found) ids = markErased(tx, found, now + PLAYER_LIFETIME_MS);
  });
  // Delete nothing unless the player is really erased. The attempt that set `ids` may have failed, and its retry found
  // the browser signed out.
  if ((await readPlayer(store, browser)).id !== null) return;
  for (const id of ids) await deleteRowsOf(site, id);
}

/** Leaves only a mark under each of the player's ids, and gives those. */
export function markErased(tx: Transaction, found: Found, erasedUntil: number): string[] {
  const ids = [...new Set([found.id, ...found.player.former, ...browsersOf(found)])];
  for (const id of ids) {
    tx.set(PLAYERS, [id], { format: 2, erasedUntil });
    markDue(tx, id);
  }
  for (const key of found.player.recoveryKeys) tx.delete(RECOVERY_KEYS, [key]);
  return ids;
}

/** The entries, the history and the unfinished games under one id. Finished games stay as replays with no name. */
export async function deleteRowsOf(site: Site, id: string): Promise<void> {
  await followPlayer(site, id);
  await PLAYER_ERASED.publish(site, id);
  for (const table of [HISTORY, ...site.playerTables]) await site.store.deleteAll(table, { prefix: [id] });
  // A prefix does not match the key that is the id alone.
  await site.store.transact(id, (tx) => site.playerTables.forEach((table) => tx.delete(table, [id])));
  for (const index of [UNFINISHED, UNLISTED]) {
    for await (const page of site.store.pages(index, { prefix: [id] })) {
      for (const { key } of page) await discardAt(site, index, key);
    }
  }
}
