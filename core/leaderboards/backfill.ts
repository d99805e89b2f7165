import * as v from "valibot";
import type { BackfillStep, Site } from "../play/context.ts";
import { isOverdue } from "../play/days.ts";
import { readableGames } from "../play/records.ts";
import { readStep } from "../play/steps.ts";
import { rulesOf } from "../puzzles.ts";
import { type GameRecord, GAMES } from "../store/games.ts";
import { BACKFILL } from "../store/history.ts";
import {
  ENTRIES,
  type Entry,
  LEADERBOARD_LENGTH,
  type LeaderboardKey,
  OLD_ENTRIES,
  topEntries,
} from "../store/leaderboards.ts";
import { findPlayer, NEWCOMER } from "../store/players.ts";
import { type Key, passOverDamaged } from "../store/table.ts";
import { enter } from "./entries.ts";
import { findEntrant } from "./upkeep.ts";
import { boardIn, boardsOf, isExpired, weekOf } from "./periods.ts";
import { entryOf } from "./results.ts";

/** Formats 1 and 2 stored only each leaderboard's top 100, with no record of a player's entries and no histogram. */

export const adoptEntries: BackfillStep = {
  name: "entries",
  table: OLD_ENTRIES,
  async visit(site, rows) {
    for (const { key, value } of rows) if (v.is(OLD_ENTRIES.schema, value)) await adoptEntry(site, key);
  },
};

/** For whoever needs every entry, and cannot wait for the backfill's other steps. Once that is done, it is one read. */
export async function adoptAllEntries(site: Site): Promise<void> {
  if ((await site.store.getMany(BACKFILL, [[]]))[0]?.value.done) return;
  for await (const page of site.store.pages(OLD_ENTRIES)) await adoptEntries.visit(site, page);
}

/** Enters an old row of the ranking anew, under the player to whom it now belongs. Says whether it found one. */
export async function adoptEntry({ store, clock }: Site, key: Key): Promise<boolean> {
  return await store.transact(adoptEntries.name, async (tx) => {
    const stored = await tx.get(ENTRIES, key);
    if (!stored || stored.format === 3) return false;
    const entrant = await findEntrant(tx, stored.player), { name, ...old } = stored;
    tx.delete(ENTRIES, key);
    if (!entrant) return true;
    const ownName = entrant.id === old.player && name && name !== entrant.player.name;
    const entry: Entry = { ...old, format: 3, player: entrant.id, ...ownName && { name } };
    await enter(tx, boardsOfOld(boardIn(key), entry, clock()), entry, entrant.player.banned);
    return true;
  }).catch(passOverDamaged) ?? false;
}

/**
 * Enters the bests that were dropped for being below the top 100. Only a game that is still stored proves one: a
 * summary in a history does not say whether its game had a seed, a hint or an undo.
 */
export const recoverEntries: BackfillStep = {
  name: "dropped-entries",
  table: GAMES,
  async visit(site, rows) {
    for (const row of rows) {
      const [game] = await readableGames(site, [row]);
      if (game) await recoverEntry(site, String(row.key[0]), game).catch(passOverDamaged);
    }
  },
};

async function recoverEntry(site: Site, id: string, game: GameRecord): Promise<void> {
  const { store } = site, now = site.clock();
  if (!game.leaderboard || game.held || isOverdue(game, game.touched)) return;
  const board = [game.leaderboard, game.day] as const, entry = await resultOf(site, id, game);
  if (!entry || isExpired(board, now)) return;
  // A game that once entered, and would still be in the top 100, was not dropped. The owner may have removed it.
  if (game.entered) {
    const last = (await topEntries(store, board)).at(LEADERBOARD_LENGTH - 1);
    if (!last || last.score < entry.score) return;
  }

  await store.transact(id, async (tx) => {
    const stored = await tx.get(GAMES, [id]), entrant = await findPlayer(tx, game.player);
    if (!stored || !entrant || entrant.player === NEWCOMER) return;
    if (entrant.player.banned || entrant.player.laterTries.includes(id)) return;
    const entered = await enter(tx, boardsOfOld(board, entry, now), { ...entry, player: entrant.id });
    if (entered) tx.set(GAMES, [id], { ...stored, entered });
  });
}

/** The game's result, if it has one that counts. That of a run is its last cleared level. */
async function resultOf(site: Site, id: string, game: GameRecord): Promise<Entry | null> {
  const { standing } = rulesOf(game);
  const { state, at } = game.cleared && !standing(game.state).counts
    ? await readStep(site, id, game.puzzle, game.cleared)
    : { state: game.state, at: game.touched };
  return standing(state).counts ? entryOf(id, game, standing(state), at) : null;
}

/** Of the weeks, only the present one is filled in. An earlier one would have just a part of its results. */
function boardsOfOld(board: LeaderboardKey, { at }: Entry, now: number): LeaderboardKey[] {
  return weekOf(at) === weekOf(now) ? boardsOf(...board, at) : [board];
}
