import { DAY_MS } from "../base/time.ts";
import { followPlayer } from "../leaderboards/upkeep.ts";
import type { Site } from "../play/context.ts";
import { DEVICE_LINKS } from "../store/credentials.ts";
import { findPlayer, markDue, PLAYER_LIFETIME_MS, PLAYERS, PLAYERS_DUE } from "../store/players.ts";
import { DamagedRecord, type Key } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { deleteRowsOf, markErased } from "./erase.ts";

/** Every step here may be cut short, repeated, or run by several instances at once. */

export async function sweepDeviceLinks({ store, clock }: Site): Promise<void> {
  for await (const links of store.readablePages(DEVICE_LINKS)) {
    const expired = links.filter(({ value }) => value.expires <= clock());
    await store.transact(
      DEVICE_LINKS.name,
      (tx) => expired.forEach(({ key }) => tx.delete(DEVICE_LINKS, key)),
    );
  }
}

/** Deletes the players whose cookies have all expired, with their histories, and finishes erasures. */
export async function sweepPlayers(site: Site): Promise<void> {
  const now = site.clock();
  for await (const page of site.store.pages(PLAYERS_DUE, { before: [now] })) {
    for (const { key } of page) await visit(site, key, now);
  }
}

async function visit(site: Site, due: Key, now: number): Promise<void> {
  const { store } = site, id = String(due[1]);
  // This finishes a merge or a ban that was cut short, and leaves an expiring player's name on their entries.
  await followPlayer(site, id);
  const erased = await store.transact(PLAYERS_DUE.name, (tx) => judge(tx, due, now));
  if (!erased) return;
  await deleteRowsOf(site, id);
  // Delete the key in `PLAYERS_DUE` last, so that the next sweep finishes the work if this one dies.
  await store.transact(PLAYERS_DUE.name, async (tx) => {
    const record = await tx.get(PLAYERS, [id]);
    if (record && !("erasedUntil" in record)) return;
    tx.delete(PLAYERS_DUE, due);
    if (record && record.erasedUntil > now) markDue(tx, id, record.erasedUntil);
    else tx.delete(PLAYERS, [id]);
  });
  for (const marked of erased) await visit(site, [0, marked], now);
}

/**
 * Postpones an active player, and gives null. For an expired or missing one, it gives the ids that it has just marked
 * as erased.
 */
async function judge(tx: Transaction, due: Key, now: number): Promise<string[] | null> {
  const id = String(due[1]);
  const postpone = (until: number): null => {
    tx.delete(PLAYERS_DUE, due);
    markDue(tx, id, until);
    return null;
  };
  try {
    const found = await findPlayer(tx, id);
    if (!found || !await tx.get(PLAYERS, [found.id])) {
      // A signed-out browser's digest may still lead to a player who is gone.
      if ("into" in (await tx.get(PLAYERS, [id]) ?? {})) tx.set(PLAYERS, [id], { format: 2, erasedUntil: 0 });
      return [];
    }
    const active = found.player.active || now;
    if (!found.player.active) tx.set(PLAYERS, [found.id], { ...found.player, active });
    if (active + PLAYER_LIFETIME_MS >= now) return postpone(active + PLAYER_LIFETIME_MS);
    return found.id === id ? markErased(tx, found, 0) : postpone(now + DAY_MS);
  } catch (error) {
    // Keep a record that cannot be read, since a newer release may have written it.
    if (error instanceof DamagedRecord) return postpone(now + PLAYER_LIFETIME_MS);
    throw error;
  }
}
