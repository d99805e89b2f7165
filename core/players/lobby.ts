import type { Badges } from "../base/puzzle.ts";
import { dayOf } from "../base/time.ts";
import type { Site } from "../play/context.ts";
import { readPlayer } from "../store/players.ts";
import { type OwnGame, ownGames } from "./own_games.ts";
import { streakOn } from "./streak.ts";
import { todayOf } from "./zone.ts";

export type { OwnGame } from "./own_games.ts";
export { unfinishedGames } from "./unfinished.ts";

export interface Profile {
  readonly name: string;
  readonly badges: Badges;
  readonly streak: number;
}

export interface DailyTries {
  readonly day: number;
  readonly streak: number;
  /** The player's first tries at today's puzzles. */
  readonly tries: readonly OwnGame[];
}

export async function profileOf({ store, clock }: Site, player: string | null): Promise<Profile> {
  const found = await readPlayer(store, player), { name, badges } = found;
  return { name, badges, streak: streakOn(found, todayOf(found, clock())) };
}

export async function dailyTries(site: Site, player: string | null): Promise<DailyTries> {
  const day = dayOf(site.clock());
  const { daily } = await readPlayer(site.store, player);
  const games = await ownGames(site, Object.values(daily).map(({ game }) => game));
  // Read after the games, since one that has timed out may just have added its day.
  const { streak } = await profileOf(site, player);
  return { day, streak, tries: games.filter(({ scene }) => scene.day === day) };
}
