import { digestOf, isPublicId } from "../base/ids.ts";
import type { Site } from "../play/context.ts";
import type { Entry } from "../store/leaderboards.ts";
import { findPlayer, type Found, markDue, NEWCOMER, readPlayer, savePlayer } from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { adoptAllEntries } from "./backfill.ts";
import { eachRecord, readEntries, saveEntries } from "./entries.ts";
import { heldKey, storedGameOf } from "./held.ts";
import { followPlayer } from "./upkeep.ts";
import { HELD } from "./records.ts";

/** The owner's ways to take entries off the leaderboards, and to put them back. Each is safe to repeat. */

/** An entry, hidden or not, or a held result. It holds no secret. */
export interface FoundResult extends Pick<Entry, "score" | "at" | "source"> {
  /** The player's current id. */
  readonly player: string;
  readonly leaderboard: string | null;
  readonly hidden: boolean;
  readonly held: boolean;
}

/** If the replay's game is gone or never was, this reads every player's entries. So let only the owner call it. */
export async function findResult(site: Site, replay: string): Promise<FoundResult | null> {
  const { store } = site;
  if (!isPublicId(replay)) return null;
  await adoptAllEntries(site);
  const game = (await storedGameOf(store, replay))?.game;
  const player = game && await readPlayer(store, game.format === 1 ? digestOf(game.player) : game.player);
  if (player && !player.id) return null;
  for (const id of player?.former ?? []) await followPlayer(site, id);

  for await (const { board: [leaderboard], record } of eachRecord(store, player?.id ?? undefined)) {
    const entry = record.entries.find((entry) => entry.replay === replay);
    if (entry) return { ...publicPartOf(entry), player: entry.player, leaderboard, held: false };
  }
  const [row] = game ? await store.getMany(HELD, [heldKey(game)]) : [];
  if (!row || !player?.id) return null;
  const { entry, leaderboard, approved } = row.value;
  return { ...publicPartOf(entry), player: player.id, leaderboard, held: !approved };
}

/**
 * Hides or restores a game's entry, for all time and for its week. While it is hidden, the player's earlier best
 * stands in its place. Gives the leaderboard's name, or null if there is no such entry.
 */
export async function setEntryHidden(site: Site, replay: string, hidden: boolean): Promise<string | null> {
  const { store } = site, player = (await findResult(site, replay))?.player;
  if (!player) return null;
  let leaderboard: string | null = null;
  for await (const { board, record } of eachRecord(store, player)) {
    if (!record.entries.some((entry) => entry.replay === replay)) continue;
    [leaderboard] = board;
    await store.transact(player, async (tx) => {
      const before = await readEntries(tx, player, board);
      if (!before) return;
      const entries = before.entries.map((entry) => entry.replay === replay ? { ...entry, hidden } : entry);
      saveEntries(tx, player, board, before, { ...before, entries });
    });
  }
  return leaderboard;
}

/**
 * Sets `banned` on the player's record, and hides or restores all their entries. A banned player's new results are
 * not entered. Gives the player's current id, or null if there is no such player.
 * `alongside` adds to the same commit, or calls the change off by giving false.
 */
export async function setBanned(
  site: Site,
  player: string,
  banned: boolean,
  alongside?: (tx: Transaction, found: Found) => Promise<boolean>,
): Promise<string | null> {
  const id = await site.store.transact(player, async (tx) => {
    const found = await findPlayer(tx, player);
    if (!found || found.player === NEWCOMER) return null;
    if (alongside && !await alongside(tx, found)) return null;
    savePlayer(tx, found, { banned });
    markDue(tx, found.id);
    return found.id;
  });
  if (id) await followPlayer(site, id);
  return id;
}

function publicPartOf(
  { score, at, source, hidden = false }: Entry,
): Omit<FoundResult, "player" | "leaderboard" | "held"> {
  return { score, at, source, hidden };
}
