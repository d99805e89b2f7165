import { digestOf } from "../base/ids.ts";
import { indexImported, isOutdatedEntry } from "../leaderboards/importing.ts";
import { isDroppedExercise, traineeOf } from "../lines_trainer/importing.ts";
import type { Site } from "../play/context.ts";
import { RECOVERY_KEYS } from "../store/credentials.ts";
import { MAX_CHECKS } from "../store/groups.ts";
import {
  DUE,
  GAMES,
  indexesOf,
  LOG,
  pointerTo,
  UNFINISHED,
  unfinishedKey,
  UNLISTED,
} from "../store/games.ts";
import { BACKFILL, HISTORY } from "../store/history.ts";
import { type PlayerRecord, PLAYERS } from "../store/players.ts";
import { BULK_COMMIT } from "../store/size.ts";
import { DamagedRecord, type Key, parseValue, passOverDamaged, type Table } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Lines, recordsOf } from "./reading.ts";
import type { Checked } from "./records.ts";

/**
 * Goes through the lines twice, to check all before it writes any, and never holds more than one commit's worth.
 * Nothing is overwritten. The steps of logs are not counted.
 */
export async function importLines(
  { store }: Site,
  lines: () => Lines,
): Promise<{ added: number; present: number }> {
  let all = 0, added = 0;
  for await (const { table } of recordsOf(lines())) if (table !== LOG) all++;
  for await (const batch of batchesOf(recordsOf(lines()))) {
    added += await store.transact("import", (tx) => addMissing(tx, batch));
  }
  // The sweep then recovers the history of any games of format 1 that have come in.
  await store.transact("import", (tx) => tx.delete(BACKFILL, []));
  return { added, present: all - added };
}

/**
 * A record is imported only if this key is absent. For a step of a log it is the game's key: a game is written after
 * its log, so a stored game has its log already.
 */
function guardOf({ table, key }: Checked): [Table<unknown>, Key] {
  return table === LOG ? [GAMES, [key[0]]] : [table, key];
}

async function* batchesOf(records: AsyncIterable<Checked>): AsyncGenerator<Checked[]> {
  let batch: Checked[] = [], guards = new Set<string>(), bytes = 0;
  for await (const record of records) {
    const [table, key] = guardOf(record), guard = `${table.name} ${key}`;
    const full = batch.length === BULK_COMMIT.writes || bytes > BULK_COMMIT.bytes;
    if (full || guards.size === MAX_CHECKS && !guards.has(guard)) {
      yield batch;
      [batch, guards, bytes] = [[], new Set(), 0];
    }
    batch.push(record);
    guards.add(guard);
    bytes += record.bytes;
  }
  yield batch;
}

async function addMissing(tx: Transaction, batch: readonly Checked[]): Promise<number> {
  const missing: Checked[] = [];
  for (const record of batch) {
    if (await isPresent(tx, record)) continue;
    if (!await wasErased(tx, record)) missing.push(record);
    // The erased player's game is left out, but its log is already written. Mark it as due, so that the sweep deletes
    // the log.
    else if (record.table === GAMES) tx.set(DUE, [0, record.key[0]], pointerTo(String(record.key[0])));
  }
  for (const { table, key, value, unlisted } of missing) {
    tx.set(table, key, value);
    await indexImported(tx, { table, key, value });
    if (table !== GAMES) continue;
    const id = String(key[0]);
    for (const [index, key] of indexesOf(id, parseValue(GAMES, value))) {
      if (unlisted && index === UNFINISHED) tx.set(UNLISTED, [key[0], id], pointerTo(id));
      else tx.set(index, key, pointerTo(id));
    }
  }
  return missing.filter(({ table }) => table !== LOG).length;
}

async function isPresent(tx: Transaction, record: Checked): Promise<boolean> {
  if (await isOutdatedEntry(tx, record) || await isDroppedExercise(tx, record)) return true;
  try {
    // A player of format 1 may since have moved to their public id.
    const [id] = record.key;
    if (record.table.name === PLAYERS.name && await tx.peek(PLAYERS, [digestOf(`${id}`)])) return true;
    return await tx.get(...guardOf(record)) !== null;
  } catch (error) {
    if (error instanceof DamagedRecord) return true;
    throw error;
  }
}

/** An old backup must not bring back what an erasure has deleted. */
async function wasErased(tx: Transaction, record: Checked): Promise<boolean> {
  const id = erasableWith(record);
  return id !== undefined && "erasedUntil" in (await peekPlayer(tx, String(id)) ?? {});
}

/** The player whose erasure deletes this record, if there is one. */
function erasableWith({ table, key, value }: Checked): Key[number] | undefined {
  if (table === HISTORY) return key[0];
  if (table === RECOVERY_KEYS) return parseValue(RECOVERY_KEYS, value).player;
  const game = table === GAMES && parseValue(GAMES, value);
  if (game && !game.finished && !(game.format !== 1 && game.match)) {
    return unfinishedKey(String(key[0]), game)[0];
  }
  return traineeOf({ table, key, value });
}

function peekPlayer(tx: Transaction, id: string): Promise<PlayerRecord | null> {
  return tx.peek(PLAYERS, [id]).catch(passOverDamaged);
}
