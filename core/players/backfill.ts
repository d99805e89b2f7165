import * as v from "valibot";
import type { Site } from "../play/context.ts";
import { reviveGame } from "../play/records.ts";
import { adoptPlayer, FORMAT_1_PLAYERS } from "../store/adoption.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { BACKFILL, HISTORY } from "../store/history.ts";
import { type Player, updatePlayer } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import { DamagedRecord, parseValue, type Row } from "../store/table.ts";
import { historyKey, summaryOf, totalsOf } from "./history.ts";
import { uniteDays } from "./streak.ts";
import { addTotals } from "./totals.ts";

/**
 * Format 1 kept no list of a player's finished games, so one pass over all games gives released players their
 * history. It may be cut short, repeated, or run by several instances at once: a game that has its summary is done.
 */

const GAMES_PER_STEP = 50;

const underWay = new WeakMap<Store, Promise<void>>();

/** Once the pass is complete, this is one read. */
export function backfill(site: Site): Promise<void> {
  const pass = underWay.get(site.store) ?? runPass(site).finally(() => underWay.delete(site.store));
  underWay.set(site.store, pass);
  return pass;
}

async function runPass(site: Site): Promise<void> {
  const { store } = site;
  const [mark] = await store.getMany(BACKFILL, [[]]);
  if (mark?.value.done) return;
  const note = (progress: { after?: string; done: boolean }): Promise<void> =>
    store.transact(BACKFILL.name, (tx) => tx.set(BACKFILL, [], { format: 2, ...progress }));

  const after = mark?.value.after;
  if (!after) await adoptAll(store);
  let worked = after !== undefined;
  for await (const page of store.pages(GAMES, after ? { after: [after] } : {}, GAMES_PER_STEP)) {
    const finished = await finishedGames(site, page);
    for (const [player, games] of Map.groupBy(finished, ({ player }) => player)) {
      await recordMissing(store, player, games);
    }
    worked ||= finished.length > 0 || page.length === GAMES_PER_STEP;
    if (worked) await note({ after: String(page.at(-1)!.key[0]), done: false });
  }
  // A pass of one read is not worth a write to remember.
  if (worked) await note({ done: true });
}

async function adoptAll(store: Store): Promise<void> {
  for await (const page of store.pages(FORMAT_1_PLAYERS)) {
    for (const { key, value } of page) {
      if (v.is(FORMAT_1_PLAYERS.schema, value)) await adoptPlayer(store, String(key[0]));
    }
  }
}

/**
 * Of either format, since a click on a finished game of format 1 can store it anew.
 * One at a time, so that players' clicks do not wait behind a page of reads.
 */
async function finishedGames(site: Site, rows: readonly Row<unknown>[]): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  for (const { key, value } of rows) {
    try {
      const stored = parseValue(GAMES, value);
      if (stored.finished) games.push(await reviveGame(site, String(key[0]), stored));
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
    }
  }
  return games;
}

/** Whoever writes a summary also writes its player, so that one check guards them all. */
function recordMissing(store: Store, player: string, games: readonly GameRecord[]): Promise<void> {
  return store.transact(player, async (tx) => {
    if (!(await updatePlayer(tx, player, () => ({}))).id) return;
    const present = new Set((await store.getMany(HISTORY, games.map(historyKey))).map(({ key }) => key[2]));
    for (const game of games.filter(({ replay }) => !present.has(replay))) {
      await updatePlayer(tx, player, (before) => credited(before, game));
      tx.set(HISTORY, historyKey(game), summaryOf(game));
    }
  });
}

/** Format 1 kept the bests and the levels, but of the days only the latest streak. */
function credited({ totals, days }: Player, game: GameRecord): Partial<Player> {
  return {
    totals: addTotals(totals, totalsOf(game)),
    days: game.day && game.step > 0 ? uniteDays(days, [[game.day, game.day]]) : days,
  };
}
