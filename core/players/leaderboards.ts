import type { Facts } from "../base/puzzle.ts";
import { findEvent, type Reaction, type Site } from "../play/context.ts";
import { isOverdue } from "../play/transition.ts";
import type { Leaderboard } from "../puzzles.ts";
import { enter, ENTRIES, type LeaderboardKey, topEntries } from "../store/leaderboards.ts";
import { updatePlayer } from "../store/players.ts";

/** An entry as the public sees it: without its game's id or its player's. */
export interface LeaderboardRow {
  readonly name: string;
  readonly score: number;
  readonly facts: Facts;
  readonly at: number;
  readonly replay: string;
  readonly own: boolean;
}

export const enterLeaderboard: Reaction = async (tx, change) => {
  const { id, game } = change, ended = findEvent(change, "ended");
  if (!ended?.standing.counts || !game.leaderboard || isOverdue(game, ended.at)) return;
  const { name } = await updatePlayer(tx, game.player, () => ({}));
  const { player, replay } = game, { score, facts } = ended.standing;
  const entry = { format: 2, player, game: id, replay, name, at: ended.at, score, facts } as const;
  if (await enter(tx, [game.leaderboard, game.day], entry)) return { entered: true };
};

/** `day` matters on the daily leaderboards only. */
export function leaderboardKey({ leaderboard, daily }: Leaderboard, day: number): LeaderboardKey {
  return [leaderboard, daily ? day : 0];
}

/** The best first. */
export async function leaderboardRows(
  { store }: Site,
  board: LeaderboardKey,
  viewer: string | null,
): Promise<LeaderboardRow[]> {
  return (await topEntries(store, board)).map(({ name, score, facts, at, replay, player }) => (
    { name, score, facts, at, replay, own: player === viewer }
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
