import { findEvent, type Reaction, type Site } from "../play/context.ts";
import { publicSetupOf } from "../play/scene.ts";
import { modeId, rulesOf } from "../puzzles.ts";
import { type GameRecord, REPLAYS } from "../store/games.ts";
import { HISTORY, type Summary } from "../store/history.ts";
import { type Player, type Totals, updatePlayer } from "../store/players.ts";
import type { Key } from "../store/table.ts";
import { type Cursor, latestFirst } from "./cursor.ts";
import { addTotals, NO_TOTALS } from "./totals.ts";

export const HISTORY_PAGE = 20;

export interface HistoryPage {
  readonly games: readonly (Summary & { readonly hasReplay: boolean })[];
  /** Where the next page begins, if there is one. */
  readonly older: Cursor | null;
}

/** Adds a game to its player's history and totals, in the commit that finishes it. */
export const recordResult: Reaction = async (tx, change) => {
  const { before, game } = change;
  if (before?.finished || !game.finished && !findEvent(change, "ended")) return;
  const { id } = await updatePlayer(tx, game.player, ({ totals, active }) => ({
    totals: addTotals(totals, totalsOf(game)),
    active: Math.max(active, game.touched),
  }));
  if (id && game.finished) tx.set(HISTORY, historyKey(game), summaryOf(game));
};

/** No merge changes it, so it tells for good whether a game has been counted. */
export function historyKey({ player, touched, replay }: GameRecord): Key {
  return [player, touched, replay];
}

export function summaryOf(game: GameRecord): Summary {
  const { status, score, facts } = rulesOf(game).standing(game.state);
  const { replay, touched: at, step: moves, practice } = game;
  return {
    format: 2,
    ...publicSetupOf(game),
    replay,
    at,
    score,
    won: status === "won",
    moves,
    facts,
    ...practice && { practice },
  };
}

/** What one result adds. A cleared level of a run that goes on can be a best, but is not yet a game played. */
export function totalsOf(game: GameRecord): Player["totals"] {
  return { [modeId(game)]: addedBy(game) };
}

function addedBy(game: GameRecord): Totals {
  const { status, score, counts, facts } = rulesOf(game).standing(game.state);
  const canBeBest = counts && !game.practice, best = canBeBest ? score : 0;
  if (!game.finished) return { ...NO_TOTALS, best };
  // Begun in the middle of a replay, it may have been one pair from a win.
  if (game.source?.move) return { ...NO_TOTALS, played: 1 };
  const counted = { ...NO_TOTALS, played: 1, won: Number(status === "won") };
  if (!("attempts" in facts)) return { ...counted, best, recent: [[game.touched, score]] };
  if (status !== "won") return counted;
  return { ...counted, ...canBeBest && { fewest: facts.attempts }, recent: [[game.touched, facts.attempts]] };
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
