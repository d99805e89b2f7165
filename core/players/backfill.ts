import * as v from "valibot";
import type { Site } from "../play/context.ts";
import { reviveGame } from "../play/records.ts";
import { readSteps } from "../play/steps.ts";
import { modeId, rulesOf, variantOf } from "../puzzles.ts";
import { adoptPlayer, FORMAT_1_PLAYERS } from "../store/adoption.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { BACKFILL, HISTORY } from "../store/history.ts";
import { type Player, updatePlayer } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import { DamagedRecord, parseValue, type Row } from "../store/table.ts";
import { historyKey, summaryOf, totalsOf } from "./history.ts";
import { daysAfter, uniteBests } from "./progress.ts";
import { addTotals, NO_TOTALS } from "./totals.ts";

/**
 * Format 1 kept no list of a player's finished games, so one pass over all games gives released players their
 * history and their bests. It may be cut short, repeated, or run by several instances at once: a game
 * that has its summary is counted no more.
 */

const GAMES_PER_STEP = 50;

/** A game, and the score of it that can be a personal best, or 0. */
interface Result {
  readonly game: GameRecord;
  readonly best: number;
}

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
    const results = await resultsIn(site, page);
    for (const [player, own] of Map.groupBy(results, ({ game }) => game.player)) {
      await recordMissing(store, player, own);
    }
    worked ||= results.length > 0 || page.length === GAMES_PER_STEP;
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
async function resultsIn(site: Site, rows: readonly Row<unknown>[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const { key, value } of rows) {
    try {
      const id = String(key[0]), game = await reviveGame(site, id, parseValue(GAMES, value));
      const best = game.practice ? 0 : await bestOf(site, id, game);
      if (game.finished || best > 0) results.push({ game, best });
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
    }
  }
  return results;
}

/** A run counts as it stood at its last cleared level, which only its log still knows. */
async function bestOf(site: Site, id: string, game: GameRecord): Promise<number> {
  const rules = rulesOf(game), { counts, score, facts } = rules.standing(game.state);
  if (counts) return "attempts" in facts ? 0 : score;
  if (!rules.controls.includes("next")) return 0;
  let best = 0;
  for await (const { state } of readSteps(site, id, game.puzzle, 0, game.step)) {
    const earlier = rules.standing(state);
    if (earlier.counts) best = earlier.score;
  }
  return best;
}

/** Whoever writes a summary also writes its player, so that one check guards them all. */
function recordMissing(store: Store, player: string, results: readonly Result[]): Promise<void> {
  return store.transact(player, async (tx) => {
    if (!(await updatePlayer(tx, player, (before) => results.reduce(withBest, before))).id) return;
    const games = results.map(({ game }) => game).filter(({ finished }) => finished);
    const present = new Set((await store.getMany(HISTORY, games.map(historyKey))).map(({ key }) => key[2]));
    for (const game of games.filter(({ replay }) => !present.has(replay))) {
      await updatePlayer(tx, player, ({ totals, days }) => ({
        totals: addTotals(totals, totalsOf(game)),
        days: daysAfter(days, game),
      }));
      tx.set(HISTORY, historyKey(game), summaryOf(game));
    }
  });
}

/** Format 1 kept bests for only one of the puzzles. It is safe to repeat. */
function withBest(player: Player, { game, best }: Result): Player {
  return {
    ...player,
    bests: uniteBests(player.bests, { [variantOf(game)]: best }),
    totals: addTotals(player.totals, { [modeId(game)]: { ...NO_TOTALS, best } }),
  };
}
