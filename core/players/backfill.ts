import * as v from "valibot";
import { newPublicId } from "../base/ids.ts";
import type { BackfillStep, Site } from "../play/context.ts";
import { readableGames } from "../play/records.ts";
import { adoptPlayer, FORMAT_1_PLAYERS } from "../store/adoption.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { BACKFILL, type BackfillProgress, HISTORY } from "../store/history.ts";
import { PLAYERS, updatePlayer } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import { parseValue, type Table } from "../store/table.ts";
import { addSummary, historyKey, summaryOf } from "./history.ts";
import { daysAfter } from "./streak.ts";

/**
 * The backfill brings what earlier releases stored up to date, once for a database and again after each import.
 * It is a list of steps, each a pass over one table: core/site.ts lists them. It stores its progress after
 * each page, so it resumes after a restart, and several instances may run it at once.
 */

const ROWS_PER_PAGE = 50;

/** For reading the progress even if an earlier release wrote it. */
const ANY_BACKFILL: Table<unknown> = { ...BACKFILL, schema: v.unknown() };

/** Once the backfill is done, this is one read. */
export function backfill(site: Site): Promise<void> {
  return site.sharedWork.run(BACKFILL.name, async () => {
    let progress = await advance(site, null);
    while (!progress.done) {
      progress = await advance(site, { from: progress, to: await visitPage(site, progress) });
    }
  });
}

/** Visits the next page, and gives the progress after it. */
async function visitPage(site: Site, progress: BackfillProgress): Promise<BackfillProgress> {
  const { store, backfillSteps: steps } = site, { after, ...run } = progress;
  const index = steps.findIndex(({ name }) => name === progress.step);
  if (index < 0) return { ...run, step: steps[0].name };

  const { value: rows = [] } = await store.pages(steps[index].table, { after }, ROWS_PER_PAGE).next();
  await steps[index].visit(site, rows);
  if (rows.length === ROWS_PER_PAGE) return { ...run, after: [...rows.at(-1).key] };
  return index + 1 < steps.length ? { ...run, step: steps[index + 1].name } : { ...run, done: true };
}

/**
 * Stores a move, and gives the progress that is then stored. The move is dropped if another instance has got there
 * first, or if an import has deleted the progress, which begins a new run.
 */
function advance(
  { store, backfillSteps }: Site,
  move: { from: BackfillProgress; to: BackfillProgress } | null,
): Promise<BackfillProgress> {
  return store.transact(BACKFILL.name, async (tx) => {
    const stored = await tx.get(ANY_BACKFILL, []);
    let next: BackfillProgress = { format: 3, run: newPublicId(), step: backfillSteps[0].name, done: false };
    if (v.is(BACKFILL.schema, stored)) {
      const progress = parseValue(BACKFILL, stored);
      if (!move || positionOf(progress) !== positionOf(move.from)) return progress;
      next = move.to;
    }
    tx.set(BACKFILL, [], next);
    return next;
  });
}

function positionOf({ run, step, after, done }: BackfillProgress): string {
  return JSON.stringify([run, step, after, done]);
}

/** Moves the players of format 1 to their public ids. */
export const adoptPlayers: BackfillStep = {
  name: "adoption",
  table: FORMAT_1_PLAYERS,
  async visit({ store }, rows) {
    for (const { key, value } of rows) {
      if (v.is(FORMAT_1_PLAYERS.schema, value)) await adoptPlayer(store, String(key[0]));
    }
  },
};

/**
 * Gives each finished game a summary, since format 1 had none. Summaries of format 2 get the fields that say
 * whether they count. The recount then corrects the figures.
 */
export const summarizeGames: BackfillStep = {
  name: "summaries",
  table: GAMES,
  async visit(site, rows) {
    const finished = (await readableGames(site, rows)).filter((game) =>
      game.finished && !game.unseen && !game.partners
    );
    for (const [player, games] of Map.groupBy(finished, (game) => game.player)) {
      await summarize(site.store, player, games);
    }
  },
};

function summarize(store: Store, player: string, games: readonly GameRecord[]): Promise<void> {
  return store.transact(player, async (tx) => {
    // Replays outlive a player who was erased or swept, and must not bring them back.
    if ((await store.getMany(PLAYERS, [[player]])).length === 0) return;
    if (!(await updatePlayer(tx, player, () => ({}))).id) return;

    const summaries = games.map(summaryOf);
    const rows = await store.getMany(HISTORY, summaries.map((summary) => historyKey(player, summary)));
    for (const [index, summary] of summaries.entries()) {
      const stored = rows.find(({ value }) => value.replay === summary.replay);
      if (stored) {
        // A race's place and win are known only to the stored summary.
        tx.set(HISTORY, stored.key, { ...stored.value, ...summary, won: stored.value.won });
      } else {
        await addSummary(tx, player, summary);
        await updatePlayer(tx, player, ({ days }) => ({ days: daysAfter(days, games[index]) }));
      }
    }
  });
}
