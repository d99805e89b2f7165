import { isLongerThan, MAX_SEED_LENGTH } from "../base/fields.ts";
import { isSecret } from "../base/ids.ts";
import { fieldsOf } from "../base/mode.ts";
import { Refusal } from "../base/refusal.ts";
import { findMode, type PuzzleName, PUZZLES, rulesOf, type Setup } from "../puzzles.ts";
import { adoptPlayer } from "../store/adoption.ts";
import { discardedUntil, type Format1Game, type GameRecord, GAMES, LOG } from "../store/games.ts";
import { NO_RECEIPTS } from "../store/receipts.ts";
import { DamagedRecord, intact, parseValue, passOverDamaged, type Row } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Change, NotFound, type Site } from "./context.ts";
import { NO_SCREENS } from "./screens.ts";

/** Reading and writing games, so that the rest of core sees only checked records of today's format. */

export async function loadGame(site: Site, tx: Transaction, id: string): Promise<GameRecord> {
  const stored = isSecret(id) && await tx.get(GAMES, [id]);
  if (!stored || discardedUntil(stored)) throw new NotFound();
  return reviveGame(site, id, stored);
}

/**
 * Runs `work` on this process's cached copy of a game, which saves a read, or else on the stored game. Another instance
 * may have changed the game since it was cached. Only a commit's version check detects that, so the result for the
 * copy counts only if `work` has saved the game.
 */
export async function withCachedGame<Result>(
  site: Site,
  tx: Transaction,
  id: string,
  work: (game: GameRecord) => Promise<Result>,
): Promise<Result> {
  const cached = tx.attempt === 0 && site.recentGames.get(id);
  if (cached && !discardedUntil(cached.value)) {
    // An outdated game may ask for a step of the log that another instance's undo and move have replaced.
    const result = await work(cached.value).catch(passOverDamaged);
    if (result !== null && tx.hasWritten(GAMES, [id])) {
      tx.assume(GAMES, [id], cached);
      return result;
    }
  }
  return work(await loadGame(site, tx, id));
}

/**
 * Checks a stored game, and throws a `DamagedRecord` if its puzzle cannot play it. A game of format 1 is upgraded in
 * memory only.
 */
export async function reviveGame(
  site: Site,
  id: string,
  stored: GameRecord | Format1Game,
): Promise<GameRecord> {
  const state = reviveState(stored.puzzle, stored.state);
  if (stored.format === 1) return await upgraded(site, id, { ...stored, state });
  return {
    ...stored,
    ...checkedSetup(stored.puzzle, { ...fieldsOf(stored.params), mode: stored.mode }),
    state,
  };
}

/** The games of either format among these rows, without the damaged ones. */
export async function readableGames(site: Site, rows: readonly Row<unknown>[]): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  // One at a time, so that players' clicks do not wait behind a page of reads.
  for (const { key, value } of rows) {
    try {
      games.push(await reviveGame(site, String(key[0]), parseValue(GAMES, value)));
    } catch (error) {
      passOverDamaged(error);
    }
  }
  return games;
}

export function reviveState(puzzle: PuzzleName, stored: unknown): unknown {
  return intact("A game's state", () => PUZZLES[puzzle].revive(stored));
}

/** Lets every reaction add to the commit, and then adds the game itself. Gives the game as it will be stored. */
export async function saveGame(site: Site, tx: Transaction, change: Change): Promise<GameRecord> {
  for (const react of site.reactions) {
    // Most reactions have nothing to wait for, and a click runs them all.
    const answer = react(tx, change, site), noted = answer instanceof Promise ? await answer : answer;
    if (noted) change = { ...change, game: { ...change.game, ...noted } };
  }
  const { id, game } = change;
  tx.set(GAMES, [id], game);
  tx.afterCommit((version) => site.recentGames.set(id, { value: game, version }));
  return game;
}

function checkedSetup(puzzle: PuzzleName, fields: Readonly<Record<string, string>>): Setup {
  const mode = findMode({ puzzle, mode: fields.mode });
  try {
    if (mode) return { puzzle, mode: mode.name, params: mode.parse(new Map(Object.entries(fields))) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  throw new DamagedRecord("A game is damaged at params");
}

async function upgraded(site: Site, id: string, { chart, ...old }: Format1Game): Promise<GameRecord> {
  const stored = await site.store.get(LOG, [id, 0]), opening = stored?.format === 1 ? stored : null;
  const typed = opening?.fields ?? {};
  const fields = intact("A game's log", () => PUZZLES[old.puzzle].fieldsOfFormat1(opening?.state, typed));
  if (typed.seed && !isLongerThan(typed.seed.trim(), MAX_SEED_LENGTH)) fields.seed = typed.seed;
  if (old.day) fields.mode = "daily";
  const setup = checkedSetup(old.puzzle, fields);
  return {
    ...old,
    ...setup,
    format: 3,
    player: await adoptPlayer(site.store, old.player),
    leaderboard: chart,
    listed: old.created,
    playedMs: 0,
    notes: [],
    keys: NO_RECEIPTS,
    screens: NO_SCREENS,
    ...!old.finished && rulesOf(setup).standing(old.state).status === "won" && { cleared: old.step },
    ...old.day && { firstTry: chart !== null },
    ...typed.replay && { source: { replay: typed.replay, move: 0 } },
  };
}
