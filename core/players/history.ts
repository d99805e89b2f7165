import * as v from "valibot";
import { findEvent, type Reaction, type Site } from "../play/context.ts";
import { isOverdue } from "../play/days.ts";
import { isPractice } from "../play/practice_games.ts";
import { publicSetupOf } from "../play/scene.ts";
import { rulesOf } from "../puzzles.ts";
import { type GameRecord, REPLAYS } from "../store/games.ts";
import { HISTORY, type Summary } from "../store/history.ts";
import { updatePlayer } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import type { Key, Table } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Cursor, latestFirst } from "./cursor.ts";
import { withBest, withResult } from "./totals.ts";

const HISTORY_PAGE = 20;

/** For seeing whether a row is there, even one that this release cannot read. */
const ANY_HISTORY: Table<unknown> = { ...HISTORY, schema: v.unknown() };

export interface HistoryPage {
  readonly games: readonly (Summary & { readonly hasReplay: boolean })[];
  /** Where the next page begins, if there is one. */
  readonly older: Cursor | null;
}

/** Counts a game in the commit that finishes it. A cleared level of a run that goes on can only raise a best. */
export const recordResult: Reaction = async (tx, change) => {
  const { before, game } = change;
  // A shared board's match writes the rows, one commit for each partner, since a commit has only nine checks.
  if (before?.finished || game.unseen || game.partners) return;
  if (game.finished) await addSummary(tx, game.player, summaryOf(game));
  else if (findEvent(change, "ended")) {
    await updatePlayer(tx, game.player, (player) => ({
      ...withBest(player, summaryOf(game)),
      active: Math.max(player.active, game.touched),
    }));
  }
};

/**
 * Adds a summary to a player's history, bests and totals, unless it is there already or the player is erased.
 * `player` is the id that the game holds, even if it has been merged since. It checks only the player's record:
 * whoever writes a summary must write that record too.
 */
export async function addSummary(tx: Transaction, player: string, summary: Summary): Promise<void> {
  const key = historyKey(player, summary);
  const { id } = await updatePlayer(tx, player, () => ({}));
  if (!id || await tx.peek(ANY_HISTORY, key)) return;
  await updatePlayer(tx, player, (before) => ({
    ...withResult(before, summary),
    active: Math.max(before.active, summary.at),
  }));
  tx.set(HISTORY, key, summary);
}

/** A merge does not change this key, so it always tells whether a game has been counted. */
export function historyKey(player: string, { at, replay }: Pick<Summary, "at" | "replay">): Key {
  return [player, at, replay];
}

export function summaryOf(game: GameRecord): Summary {
  const { status, score, facts, counts, clearedScore } = rulesOf(game).standing(game.state);
  const { replay, touched: at, step: moves, source } = game;
  return {
    format: 2,
    ...publicSetupOf(game),
    replay,
    at,
    score,
    counted: clearedScore ?? (counts ? score : 0),
    // A match is won by place, which `recordPlace` adds when the match has ended.
    won: status === "won" && !game.match,
    moves,
    facts,
    ...isPractice(game) && { practice: true },
    ...isOverdue(game, at) && { pastDay: game.day },
    ...Boolean(source?.move) && { midway: true },
  };
}

/** Every readable summary under these ids, a page at a time. */
export async function* historyOf(store: Store, ids: readonly string[]): AsyncGenerator<Summary> {
  for (const id of ids) {
    for await (const page of store.pages(HISTORY, { prefix: [id] })) {
      for (const { value } of page) if (v.is(HISTORY.schema, value)) yield value as Summary;
    }
  }
}

/** The latest first. It reads one page under each of the player's ids, however long the history is. */
export async function historyPage(
  { store }: Site,
  ids: readonly string[],
  from?: Cursor,
): Promise<HistoryPage> {
  const lists = await Promise.all(ids.map((id) => {
    const range = { prefix: [id], before: from && [id, ...from], reverse: true };
    return store.list(HISTORY, range, HISTORY_PAGE + 1);
  }));
  const all = lists.flat().map(({ value }) => value).sort((a, b) => latestFirst(cursorOf(a), cursorOf(b)));
  const page = all.slice(0, HISTORY_PAGE);
  const replays = await store.getMany(REPLAYS, page.map(({ replay }) => [replay]));
  return {
    games: page.map((game) => ({ ...game, hasReplay: replays.some(({ key }) => key[0] === game.replay) })),
    older: all.length > HISTORY_PAGE ? cursorOf(page.at(-1)!) : null,
  };
}

function cursorOf({ at, replay }: Pick<Summary, "at" | "replay">): Cursor {
  return [at, replay];
}
