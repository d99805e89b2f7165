import { isRankingIndex } from "../leaderboards/importing.ts";
import type { Site } from "../play/context.ts";
import { ADMIN_RETRY_POLICY } from "../store/database.ts";
import { GAMES, LOG, UNFINISHED, unfinishedKey, UNLISTED } from "../store/games.ts";
import { toJson } from "../store/json.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import { Store } from "../store/store.ts";
import { DamagedRecord, type Key, parseValue, type Row } from "../store/table.ts";
import { LogCheck } from "./logs.ts";
import { checked, type Line, TABLES } from "./records.ts";

type OnLeftOut = (why: string) => void;

/**
 * The lines of an export: a heading, one record to a line, and a count. They show the database at one moment, from
 * a snapshot in an empty database at `snapshotPath`. What is damaged is left out and told to `leftOut`, or the file could
 * not be imported.
 */
export async function* exportLines(
  { store, clock }: Site,
  leftOut: OnLeftOut,
  snapshotPath = ":memory:",
): AsyncGenerator<string> {
  using snapshot = await Deno.openKv(snapshotPath);
  await takeSnapshot(store, [...TABLES, UNFINISHED, UNLISTED], snapshot, clock);
  yield toJson({ lian: "export", format: 3 });
  let count = 0;
  for await (const line of soundLines(new Store(snapshot, ADMIN_RETRY_POLICY), leftOut)) {
    yield toJson(line);
    count++;
  }
  yield toJson({ end: count });
}

async function* soundLines(store: Store, leftOut: OnLeftOut): AsyncGenerator<Line> {
  const log = new LogCheck();
  for (const table of TABLES.filter((table) => table !== LOG)) {
    for await (const page of store.pages(table)) {
      for (const row of page) {
        if (isRankingIndex({ table, ...row })) continue;
        try {
          const lines = table === GAMES ? gameLines(store, row) : [lineOf(table.name, row)];
          for await (const line of lines) {
            log.follow(checked(line));
            yield line;
          }
        } catch (error) {
          if (!(error instanceof DamagedRecord)) throw error;
          leftOut(error.message);
        }
      }
    }
  }
}

/** The steps of a game's log, and then the game. */
async function* gameLines(store: Store, game: Row<unknown>): AsyncGenerator<Line> {
  const record = parseValue(GAMES, game.value), { puzzle, steps } = record;
  // Steps that an undo cut off lie beyond the game's last one, and are never read.
  for await (const page of store.pages(LOG, { prefix: game.key, before: [...game.key, steps + 1] })) {
    for (const step of page) yield { ...lineOf(LOG.name, step), puzzle };
  }
  const unlisted = !record.finished && await isUnlisted(store, unfinishedKey(String(game.key[0]), record));
  yield { ...lineOf(GAMES.name, game), ...unlisted && { unlisted } };
}

/** A game that came back onto the list with its first move is in both indexes. */
async function isUnlisted(store: Store, listKey: Key): Promise<boolean> {
  const [player, , id] = listKey;
  return await store.get(UNLISTED, [player, id]) !== null && await store.get(UNFINISHED, listKey) === null;
}

function lineOf(table: string, { key, value }: Row<unknown>): Line {
  return { table, key: [...key], value };
}
