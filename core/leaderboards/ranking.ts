import type { Facts } from "../base/puzzle.ts";
import type { Site } from "../play/context.ts";
import { StoreUnavailable } from "../store/database.ts";
import { GAME_LIFETIME_MS, type GameRecord, REPLAYS } from "../store/games.ts";
import {
  type Entry,
  entryKey,
  LEADERBOARD_LENGTH,
  type LeaderboardKey,
  topEntries,
} from "../store/leaderboards.ts";
import { readPlayers } from "../store/players.ts";
import type { Reader } from "../store/transaction.ts";
import { adoptEntry } from "./backfill.ts";
import { listedEntry } from "./entries.ts";
import { nameOnEntry } from "./upkeep.ts";
import { boardsOf, isWeek, PAST_WEEK_LENGTH, weekOf } from "./periods.ts";
import { PLAYER_ENTRIES } from "./records.ts";
import { compareScore, type Comparison, withoutScore } from "./histogram.ts";

/** What the pages show of a leaderboard. The number of reads does not depend on how many entries it has. */

/** An entry as the public sees it: without its game's id, which is a secret. */
export interface LeaderboardRow {
  /** The player's public id. */
  readonly player: string;
  readonly name: string;
  readonly score: number;
  readonly facts: Facts;
  readonly at: number;
  readonly replay: string;
  /** A replay is withheld where it would give a deal away, and gone once its game has been swept. */
  readonly replayIs: "open" | "withheld" | "gone";
  readonly own: boolean;
}

/** Where a player's best stands. */
export interface Place {
  readonly score: number;
  /** Null below the top 100. */
  readonly rank: number | null;
  /** The share of the other players whose best is lower, in whole per cent, rounded down. */
  readonly betterThan: number;
  readonly players: number;
}

export interface Ranking {
  readonly rows: readonly LeaderboardRow[];
  /** The viewer's. A past week has none. */
  readonly place: Place | null;
}

/** `withhold` picks the games whose replays the viewer is not led to. */
export async function rankingOf(
  site: Site,
  board: LeaderboardKey,
  viewer: string | null,
  withhold: (games: readonly string[]) => Promise<readonly string[]>,
): Promise<Ranking> {
  const isPastWeek = isWeek(board) && board[1] < weekOf(site.clock());
  const top = await adoptedTop(site, board, isPastWeek ? PAST_WEEK_LENGTH : LEADERBOARD_LENGTH);
  const [players, withheld, gone, [own]] = await Promise.all([
    readPlayers(site.store, top.map(({ player }) => player)),
    withhold(top.map(({ game }) => game)),
    goneReplays(site, top),
    viewer && !isPastWeek ? listedEntries(site.store, viewer, [board]) : [],
  ]);

  const rows = new Map<string, LeaderboardRow>();
  for (const entry of top) {
    const { score, facts, at, replay, game } = entry, player = players.get(entry.player)!;
    // These are stale rows that `followPlayer` has yet to reach.
    if (!player.id || player.banned || rows.has(player.id)) continue;
    const replayIs = gone.includes(replay) ? "gone" : withheld.includes(game) ? "withheld" : "open";
    const name = nameOnEntry(entry, player);
    rows.set(player.id, {
      player: player.id,
      name,
      score,
      facts,
      at,
      replay,
      replayIs,
      own: player.id === viewer,
    });
  }
  const place = own ? placeIn(top, own, await compareScore(site, board, own.score)) : null;
  return { rows: [...rows.values()], place };
}

/** A player's best on the leaderboard that a game was played for, from that game or a better one. */
export interface GamePlace extends Place {
  readonly leaderboard: string;
  /** The Monday of the game's week, if the game is the player's best of that week. */
  readonly week: number | null;
  /** With the other players' entries. */
  readonly others: Comparison;
}

/** `reader` gives the player's entries. */
export async function placeAfter(
  site: Site,
  game: GameRecord,
  player: string,
  reader: Reader = site.store,
): Promise<{ place: GamePlace; entry: Entry } | null> {
  const { leaderboard, day, replay } = game;
  if (!leaderboard) return null;
  const boards = boardsOf(leaderboard, day, game.touched), [board] = boards;
  const [entry, ofWeek] = await listedEntries(reader, player, boards);
  const comparison = entry && await compareScore(site, board, entry.score);
  // Below the top 100 there is no rank to find, which saves the largest read. Players who finish together share it.
  const isBelowTop = comparison && comparison.higher >= LEADERBOARD_LENGTH;
  const readTop = (): Promise<Entry[]> => topEntries(site.store, board);
  const top = isBelowTop ? [] : await site.sharedWork.gather(`top ${board}`, null, readTop);
  if (await adoptOld(site, board, top)) return placeAfter(site, game, player);
  if (!entry || !comparison) return null;
  const week = ofWeek?.replay === replay ? weekOf(ofWeek.at) : null;
  const others = withoutScore(comparison, entry.score, entry.score);
  return { place: { ...placeIn(top, entry, comparison), leaderboard, week, others }, entry };
}

/** The player's entry in the ranking of each of these leaderboards, if they have one there. */
export async function listedEntries(
  reader: Reader,
  player: string,
  boards: readonly LeaderboardKey[],
): Promise<(Entry | undefined)[]> {
  const rows = await reader.getMany(PLAYER_ENTRIES, boards.map((board) => [player, ...board]));
  return boards.map(([leaderboard, period]) => {
    const row = rows.find(({ key }) => key[1] === leaderboard && key[2] === period);
    return row && listedEntry(row.value);
  });
}

function placeIn(top: readonly Entry[], { replay, score }: Entry, { lower, entries }: Comparison): Place {
  const index = top.findIndex((entry) => entry.replay === replay), others = Math.max(entries - 1, 1);
  const betterThan = Math.max(0, Math.min(Math.floor(100 * lower / others), 100));
  return { score, rank: index < 0 ? null : index + 1, betterThan, players: Math.max(entries, 1) };
}

async function adoptedTop(site: Site, board: LeaderboardKey, length: number): Promise<Entry[]> {
  const top = await topEntries(site.store, board, length);
  return await adoptOld(site, board, top) ? topEntries(site.store, board, length) : top;
}

/** Adopts the rows of an earlier release that the backfill has yet to reach, and says whether that changed any. */
async function adoptOld(site: Site, board: LeaderboardKey, top: readonly Entry[]): Promise<boolean> {
  let changed = false;
  try {
    for (const old of top.filter(({ format }) => format < 3)) {
      changed = await adoptEntry(site, entryKey(board, old)) || changed;
    }
  } catch (error) {
    // While the store takes no writes, the rows are shown as they are.
    if (!(error instanceof StoreUnavailable)) throw error;
  }
  return changed;
}

/** A game outlasts its lifetime only while it is in the top 100, and an entry can come back from below. */
async function goneReplays({ store, clock }: Site, entries: readonly Entry[]): Promise<string[]> {
  const old = entries.filter(({ at }) => at < clock() - GAME_LIFETIME_MS).map(({ replay }) => replay);
  const kept = (await store.getMany(REPLAYS, old.map((replay) => [replay]))).map(({ key }) => key[0]);
  return old.filter((replay) => !kept.includes(replay));
}
