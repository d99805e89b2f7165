import type { Site } from "../play/context.ts";
import { GAME_LIFETIME_MS } from "../store/games.ts";
import { readPlayer, readPlayers } from "../store/players.ts";
import type { Key } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { eachRecord } from "./entries.ts";
import { PLAYER_SOURCES, type PlayerSource, SOURCES } from "./records.ts";
import { sourceOf } from "./sources.ts";

/**
 * A ladder or a challenge's table lists a player without an entry, and even without a click. So pressing Play now and
 * accepting a challenge note the source too, and the owner can ban a flood of either at once.
 */

/** Writes once for each player, address and day. */
export async function noteSource({ store, clock }: Site, player: string, address: string): Promise<void> {
  if ((await readPlayer(store, player)).banned) return;
  await store.transact(player, async (tx) => {
    const at = clock(), key = [player, await sourceOf(tx, address, at)];
    if (!await tx.peek(PLAYER_SOURCES, key)) savePlayerSource(tx, key, { format: 3, at });
  });
}

/** Stores or deletes a player's source, and its row among the sources. */
export function savePlayerSource(tx: Transaction, key: Key, noted: PlayerSource | null): void {
  const [player, source] = key, sourceKey = [source, player, PLAYER_SOURCES.name];
  if (noted) {
    tx.set(PLAYER_SOURCES, key, noted);
    tx.set(SOURCES, sourceKey, { format: 3 });
  } else {
    tx.delete(PLAYER_SOURCES, key);
    tx.delete(SOURCES, sourceKey);
  }
}

/** The source of the player's latest entry, race or challenge, under any of their ids. */
export async function latestSourceOf({ store }: Site, player: string): Promise<string | undefined> {
  const { id, former } = await readPlayer(store, player), known: { source?: string; at: number }[] = [];
  for (const own of id ? [id, ...former] : []) {
    for await (const { record } of eachRecord(store, own)) known.push(...record.entries);
    for await (const page of store.readablePages(PLAYER_SOURCES, { prefix: [own] })) {
      for (const { key, value } of page) known.push({ source: String(key[1]), at: value.at });
    }
  }
  return known.sort((a, b) => b.at - a.at).find(({ source }) => source)?.source;
}

/** Deletes the sources under one of an erased player's ids. */
export async function deleteSourcesOf({ store }: Site, player: string): Promise<void> {
  for await (const page of store.pages(PLAYER_SOURCES, { prefix: [player] })) {
    await store.transact(player, (tx) => page.forEach(({ key }) => savePlayerSource(tx, key, null)));
  }
}

/** Also deletes the rows of erased players, which an import of an older backup can bring back. */
export async function sweepPlayerSources({ store, clock }: Site): Promise<void> {
  for await (const rows of store.readablePages(PLAYER_SOURCES)) {
    const players = await readPlayers(store, rows.map(({ key }) => String(key[0])));
    const dead = rows.filter(({ key, value }) =>
      value.at + GAME_LIFETIME_MS < clock() || !players.get(String(key[0]))!.id
    );
    await store.transact(
      PLAYER_SOURCES.name,
      (tx) => dead.forEach(({ key }) => savePlayerSource(tx, key, null)),
    );
  }
}
