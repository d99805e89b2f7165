import type { Facts } from "../base/puzzle.ts";
import { shownName } from "../names/verdict.ts";
import { findEvent, type Reaction, type Site } from "../play/context.ts";
import { isOverdue } from "../play/days.ts";
import { firstTriesOf } from "../play/first_tries.ts";
import { type Leaderboard, LEADERBOARDS } from "../puzzles.ts";
import { enter, ENTRIES, type LeaderboardKey, topEntries } from "../store/leaderboards.ts";
import { type Player, updatePlayer } from "../store/players.ts";
import { latestDays } from "./streak.ts";

/** A daily leaderboard is swept after 90 days, so none that is left is older than this many days of play. */
const DAYS_WITH_ENTRIES = 92;

/** An entry as the public sees it: without its game's id or its player's. */
export interface LeaderboardRow {
  readonly name: string;
  readonly score: number;
  readonly facts: Facts;
  readonly at: number;
  /** Null where it would give a deal away. */
  readonly replay: string | null;
  readonly own: boolean;
}

export const enterLeaderboard: Reaction = async (tx, change) => {
  const { id, game } = change, ended = findEvent(change, "ended");
  if (!ended?.standing.counts || !game.leaderboard || isOverdue(game, ended.at)) return;
  const { id: player, name, laterTries } = await updatePlayer(tx, game.player, () => ({}));
  if (!player || laterTries.includes(id)) return;
  const { replay } = game, { score, facts } = ended.standing;
  const entry = { format: 2, player, game: id, replay, name, at: ended.at, score, facts } as const;
  if (await enter(tx, [game.leaderboard, game.day], entry)) return { entered: true };
};

/** `day` matters on the daily leaderboards only. */
export function leaderboardKey({ leaderboard, daily }: Leaderboard, day: number): LeaderboardKey {
  return [leaderboard, daily ? day : 0];
}

/** The all-time leaderboards, and the daily ones of these days. */
export function leaderboardsOn(days: readonly number[]): LeaderboardKey[] {
  return LEADERBOARDS.flatMap((board) =>
    (board.daily ? [...new Set(days)] : [0]).map((day) => leaderboardKey(board, day))
  );
}

/** Every leaderboard on which the player may have an entry. */
export function leaderboardsOf(player: Player, today: number): LeaderboardKey[] {
  const tried = firstTriesOf(player).map(({ day }) => day);
  return leaderboardsOn([today, ...tried, ...latestDays(player.days, DAYS_WITH_ENTRIES)]);
}

/** The best first. `withhold` picks the games whose replays the viewer is not led to. */
export async function leaderboardRows(
  { store }: Site,
  board: LeaderboardKey,
  viewer: string | null,
  withhold: (games: readonly string[]) => Promise<readonly string[]>,
): Promise<LeaderboardRow[]> {
  const entries = await topEntries(store, board), withheld = await withhold(entries.map(({ game }) => game));
  return entries.map(({ name, score, facts, at, replay, game, player }) => (
    {
      name: shownName(name),
      score,
      facts,
      at,
      replay: withheld.includes(game) ? null : replay,
      own: player === viewer,
    }
  ));
}

/** Takes the entry with this replay off its leaderboard, and names that. It reads them all. */
export async function removeEntry({ store }: Site, replay: string): Promise<string | null> {
  for await (const page of store.pages(ENTRIES)) {
    const key = page.find(({ key }) => key.at(-1) === replay)?.key;
    if (!key) continue;
    await store.transact(replay, async (tx) => {
      const entry = await tx.get(ENTRIES, key);
      // Or a rename at this moment would write the entry back.
      if (entry) await updatePlayer(tx, entry.player, () => ({}));
      tx.delete(ENTRIES, key);
    });
    return String(key[0]);
  }
  return null;
}
