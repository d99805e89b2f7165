import type { Site } from "../play/context.ts";
import { type Format1Game, type GameRecord, GAMES, LOG } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import { DamagedRecord, parseValue, type Row } from "../store/table.ts";
import { toJson } from "./json.ts";
import { checked, type Line } from "./records.ts";
import { PLAIN_TABLES } from "../play/site.ts";

/** A game that is played this fast is exported as it last stood, with a log that may lack its latest undos. */
const PASSES_OVER_A_LOG = 8;

type Report = (why: string) => void;

/**
 * The lines of an export: a heading, one record to a line, and a count. What is damaged is left out and reported,
 * or the file could not be imported.
 */
export async function* exportLines({ store }: Site, leftOut: Report): AsyncGenerator<string> {
  yield toJson({ lian: "export", format: 2 });
  let count = 0;
  for await (const line of allLines(store, leftOut)) {
    yield toJson(line);
    count++;
  }
  yield toJson({ end: count });
}

/** Games come last, so that none is older than what points to it. */
async function* allLines(store: Store, leftOut: Report): AsyncGenerator<Line> {
  for (const table of [...PLAIN_TABLES, GAMES]) {
    for await (const page of store.pages(table)) {
      for (const row of page) {
        try {
          if (table === GAMES) yield* gameLines(store, row);
          else yield sound({ table: table.name, key: [...row.key], value: row.value });
        } catch (error) {
          if (!(error instanceof DamagedRecord)) throw error;
          leftOut(error.message);
        }
      }
    }
  }
}

/** The log, then the record. Steps that are played meanwhile follow the others, and replace them on import. */
async function* gameLines(store: Store, { key, value }: Row<unknown>): AsyncGenerator<Line> {
  const id = String(key[0]);
  let game = parseValue(GAMES, value), from = 0;
  for (let pass = 1;; pass++) {
    yield* stepLines(store, id, game, from);
    const latest = await store.get(GAMES, key);
    if (!latest) return;
    if (latest.revision === game.revision || pass === PASSES_OVER_A_LOG) break;
    from = await firstStepSince(store, id, game.revision, latest.steps);
    game = latest;
  }
  yield sound({ table: GAMES.name, key: [id], value: game });
}

async function* stepLines(
  store: Store,
  id: string,
  game: GameRecord | Format1Game,
  from: number,
): AsyncGenerator<Line> {
  // Steps that an undo cut off lie beyond the record's last one, and are never read.
  const range = { prefix: [id], after: [id, from - 1], before: [id, game.steps + 1] };
  let next = from;
  for await (const page of from <= game.steps ? store.pages(LOG, range) : []) {
    for (const { key, value } of page) {
      if (key[1] === next) yield sound({ table: LOG.name, key: [id, next++], puzzle: game.puzzle, value });
    }
  }
  if (next <= game.steps) throw new DamagedRecord("A game's log lacks a step");
}

/** Revisions only grow along a log, so the newer steps are at its end. */
async function firstStepSince(store: Store, id: string, revision: number, steps: number): Promise<number> {
  for await (const page of store.pages(LOG, { prefix: [id], before: [id, steps + 1], reverse: true })) {
    const older = page.find(({ value }) => (parseValue(LOG, value).revision ?? 0) <= revision);
    if (older) return Number(older.key[1]) + 1;
  }
  return 0;
}

function sound(line: Line): Line {
  checked(line);
  return line;
}
