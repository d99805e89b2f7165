import * as v from "valibot";
import { ENTRIES, OLD_ENTRIES } from "../store/leaderboards.ts";
import { PLAYERS } from "../store/players.ts";
import { type Key, parseValue, type Table } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { NO_ENTRIES, saveEntries } from "./entries.ts";
import { saveHeld } from "./held.ts";
import { boardIn } from "./periods.ts";
import { savePlayerSource } from "./player_sources.ts";
import { HELD, PLAYER_ENTRIES, PLAYER_SOURCES } from "./records.ts";

/** What exports and imports need to know of the leaderboards' tables. */

interface TableRow {
  readonly table: Table<unknown>;
  readonly key: Key;
  readonly value: unknown;
}

/** A row of the ranking that an import makes anew from its player's record, and that an export leaves out. */
export function isRankingIndex({ table, value }: TableRow): boolean {
  return table === OLD_ENTRIES && v.is(ENTRIES.schema, value) && !v.is(OLD_ENTRIES.schema, value);
}

/** An old backup must not add to a player's present entries, nor bring back those of a merged or erased player. */
export async function isOutdatedEntry(tx: Transaction, { table, key, value }: TableRow): Promise<boolean> {
  if (table !== OLD_ENTRIES && table !== PLAYER_ENTRIES) return false;
  const recordKey = table === OLD_ENTRIES ? [parseValue(OLD_ENTRIES, value).player, ...boardIn(key)] : key;
  const [[player], present] = await Promise.all([
    tx.getMany(PLAYERS, [[recordKey[0]]]),
    tx.getMany(PLAYER_ENTRIES, [recordKey]),
  ]);
  return present.length > 0 || player !== undefined && !("name" in player.value);
}

/** Writes what follows from an imported row. */
export async function indexImported(tx: Transaction, { table, key, value }: TableRow): Promise<void> {
  if (table === HELD) await saveHeld(tx, key, parseValue(HELD, value));
  if (table === PLAYER_SOURCES) savePlayerSource(tx, key, parseValue(PLAYER_SOURCES, value));
  if (table !== PLAYER_ENTRIES) return;
  const id = String(key[0]), record = parseValue(PLAYER_ENTRIES, value);
  // The player's record is absent if it comes in with this very commit, and then the two agree.
  const [player] = await tx.getMany(PLAYERS, [[id]]);
  const banned = player && "name" in player.value ? player.value.banned ?? false : record.banned;
  saveEntries(tx, id, boardIn(key.slice(1)), NO_ENTRIES, { ...record, banned });
}
