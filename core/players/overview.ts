import type { Badges } from "../base/puzzle.ts";
import { dateText } from "../base/time.ts";
import { dayIn } from "../base/zones.ts";
import { eachRecord, listedEntry } from "../leaderboards/entries.ts";
import { isDaily, isWeek } from "../leaderboards/periods.ts";
import { nameOnEntry } from "../leaderboards/upkeep.ts";
import type { Site } from "../play/context.ts";
import { settleDailyTries } from "../play/daily.ts";
import { ifWritable } from "../store/database.ts";
import type { GameRecord } from "../store/games.ts";
import type { Summary } from "../store/history.ts";
import {
  browsersOf,
  type Identified,
  type Player,
  publicName,
  readPlayer,
  storedName,
} from "../store/players.ts";
import { backfill } from "./backfill.ts";
import type { Cursor } from "./cursor.ts";
import { historyOf, type HistoryPage, historyPage } from "./history.ts";
import { idsIn } from "./identity.ts";
import { demoteLaterTries } from "./later_tries.ts";
import { longestStreak, streakOn } from "./streak.ts";
import { eachUnfinished, unfinishedGames } from "./unfinished.ts";

/** What a player is shown of themselves. It holds no secret, and no digest of one. */
export interface Overview extends Pick<Player, "name" | "days" | "totals" | "bests" | "ratings"> {
  readonly known: boolean;
  readonly today: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly badges: Badges;
  readonly otherBrowsers: number;
  readonly hasRecoveryKey: boolean;
  readonly history: HistoryPage;
}

/** Whose game a visitor has opened. */
export interface Owner {
  readonly name: string;
  readonly isVisitor: boolean;
}

/** `zone` is the visitor's, who may have no player yet. */
export async function overviewOf(
  site: Site,
  id: string | null,
  zone: string,
  from?: Cursor,
): Promise<Overview> {
  await ifWritable(catchUp(site, id));
  const player = await readPlayer(site.store, id), { name, days, totals, bests, badges } = player;
  const today = dayIn(zone, site.clock());
  return {
    known: player.id !== null,
    name,
    days,
    totals,
    bests,
    ratings: player.ratings,
    badges,
    today,
    streak: streakOn(player, today),
    longestStreak: longestStreak(player, today),
    otherBrowsers: player.id ? browsersOf({ id: player.id, player }).length - 1 : 0,
    hasRecoveryKey: player.recoveryKeys.length > 0,
    history: await historyPage(site, idsIn(player), from),
  };
}

export async function ownerOf({ store }: Site, game: GameRecord, visitor: string | null): Promise<Owner> {
  if (game.player === visitor) return { name: "", isVisitor: true };
  const player = await readPlayer(store, game.player);
  return { name: publicName(player), isVisitor: player.id !== null && player.id === visitor };
}

/**
 * All that is stored about a player, as a download. Games are named by their replay ids, since their own ids are
 * secrets.
 */
export async function playerData(site: Site, id: string | null): Promise<object> {
  await catchUp(site, id);
  const unfinished = await allUnfinished(site, id);
  const player = await readPlayer(site.store, id), { bests, badges, days, totals } = player;
  return {
    lian: "player",
    id: player.id,
    name: await storedName(site.store, player.id),
    bests,
    badges,
    ratings: Object.fromEntries(
      Object.entries(player.ratings).map((
        [puzzle, { listedAs: _, approvals: __, ...rating }],
      ) => [puzzle, rating]),
    ),
    banned: player.banned ?? false,
    zone: player.zone ?? null,
    skippedDates: player.skipped.map(dateText),
    dailyRuns: days.map(([from, to]) => ({ from: dateText(from), to: dateText(to) })),
    totals,
    ...await allEntries(site, player),
    unfinished,
    history: await wholeHistory(site, player),
  };
}

/** Counts what has not been counted yet: games from earlier releases, and games whose time ran out unwatched. */
async function catchUp(site: Site, id: string | null): Promise<void> {
  const { released, recounted } = await readPlayer(site.store, id);
  if (released || !recounted) await backfill(site);
  await demoteLaterTries(site, id);
  await settleDailyTries(site, id);
  await unfinishedGames(site, id);
}

/** `leaderboards` has the bests of all time and of days. The weeks', earlier and removed entries are `otherEntries`. */
async function allEntries({ store }: Site, player: Identified): Promise<object> {
  const all = { leaderboards: [] as object[], otherEntries: [] as object[] };
  for (const id of idsIn(player)) {
    for await (const { board, record } of eachRecord(store, id)) {
      const [leaderboard, period] = board, day = isDaily(board) ? dateText(period) : null;
      const week = isWeek(board) && { week: dateText(period) };
      for (const entry of record.entries) {
        const { score, replay, at } = entry, name = nameOnEntry(entry, player);
        const list = entry === listedEntry(record) && !week ? all.leaderboards : all.otherEntries;
        list.push({ leaderboard, day, ...week, name, score, replay, at });
      }
    }
  }
  return all;
}

function allUnfinished(site: Site, id: string | null): Promise<object[]> {
  return Array.fromAsync(
    eachUnfinished(site, id),
    ({ replay, touched, scene: { puzzle, mode, options, view } }) => (
      { puzzle, mode, options, replay, at: touched, score: view.score }
    ),
  );
}

async function wholeHistory({ store }: Site, player: Identified): Promise<Summary[]> {
  return (await Array.fromAsync(historyOf(store, idsIn(player)))).sort((a, b) => b.at - a.at);
}
