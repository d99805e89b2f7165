import { isDeepStrictEqual } from "node:util";
import { shownName } from "../names/verdict.ts";
import type { Site } from "../play/context.ts";
import { inOrderOfStart } from "../play/first_tries.ts";
import type { Entry, LeaderboardKey } from "../store/leaderboards.ts";
import {
  findPlayer,
  type Found,
  NEWCOMER,
  passOverDamagedPlayer,
  type Player,
  PLAYER_LIFETIME_MS,
  PLAYERS,
  savePlayer,
} from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { bestFirst, eachRecord, listedEntry, NO_ENTRIES, readEntries, saveEntries } from "./entries.ts";
import { isDaily, isExpired } from "./periods.ts";
import type { PlayerEntries } from "./records.ts";

/**
 * Keeps entries in step with their players. A player can have too many entries for one commit, so a merge, an
 * erasure or a ban changes only the player's record and marks it as due. `followPlayer` then does the rest: at once,
 * and again in the sweep in case that was cut short. Until then the pages leave the stale rows out.
 */

/** Moves, deletes, hides or restores the entries under one id, as its record now says. It is safe to repeat. */
export async function followPlayer({ store, clock }: Site, id: string): Promise<void> {
  try {
    for await (const { board } of eachRecord(store, id)) {
      await store.transact(id, (tx) => follow(tx, id, board, clock()));
    }
  } catch (error) {
    passOverDamagedPlayer(error);
  }
}

/** An entry has a name of its own only if an earlier release stored one, or if its player has expired. */
export function nameOnEntry(entry: Entry, { name, renamed }: Player): string {
  return !renamed && entry.name ? shownName(entry.name) : name;
}

/** Null if the player is erased. One who has only expired keeps their entries, and is given as `NEWCOMER`. */
export async function findEntrant(tx: Transaction, id: string): Promise<Found | null> {
  const found = await findPlayer(tx, id), record = await tx.get(PLAYERS, [id]);
  return record && "erasedUntil" in record && record.erasedUntil === 0 ? { id, player: NEWCOMER } : found;
}

async function follow(tx: Transaction, id: string, board: LeaderboardKey, now: number): Promise<void> {
  const entrant = await findEntrant(tx, id), before = await readEntries(tx, id, board);
  if (!before || entrant?.player === NEWCOMER) return;
  // The sweep finds an expired period's records through its ranking, so it misses those that are not in it.
  if (!entrant || isExpired(board, now) && !listedEntry({ ...before, banned: false })) {
    return saveEntries(tx, id, board, before, NO_ENTRIES);
  }
  if (entrant.id !== id) return moveToHost(tx, id, entrant, board, before);

  const { player } = entrant, expiring = player.active > 0 && player.active + PLAYER_LIFETIME_MS < now;
  const entries = before.entries.map((entry) =>
    expiring ? { ...entry, name: nameOnEntry(entry, player) } : entry
  );
  const after = { ...before, entries, banned: player.banned ?? false };
  if (!isDeepStrictEqual(before, after)) saveEntries(tx, id, board, before, after);
}

/** The better entry is listed. On a daily leaderboard only the first try that began earlier is kept. */
async function moveToHost(
  tx: Transaction,
  guest: string,
  host: Found,
  board: LeaderboardKey,
  moved: PlayerEntries,
): Promise<void> {
  const before = await readEntries(tx, host.id, board), { laterTries, banned = false } = host.player;
  if (!before) return;
  let entries = [
    ...before.entries,
    ...moved.entries.map(({ name: _name, ...entry }): Entry => ({ ...entry, player: host.id })),
  ].filter(({ game }) => !laterTries.includes(game));
  if (isDaily(board) && entries.length === 2) {
    const [earlier, later] = await inOrderOfStart(tx, entries[0], entries[1]);
    entries = [earlier];
    savePlayer(tx, host, { laterTries: [...laterTries, later.game] });
  }
  saveEntries(tx, guest, board, moved, NO_ENTRIES);
  saveEntries(tx, host.id, board, before, { format: 3, entries: bestFirst(entries), banned });
}
