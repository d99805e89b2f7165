import type { Badges } from "../base/puzzle.ts";
import type { Site } from "../play/context.ts";
import { readPlayer } from "../store/players.ts";
import { streakOn } from "./streak.ts";
import { todayOf } from "./zone.ts";

export type { OwnGame } from "./own_games.ts";
export { unfinishedGames } from "./unfinished.ts";

export interface Profile {
  readonly name: string;
  readonly badges: Badges;
  readonly streak: number;
}

export async function profileOf({ store, clock }: Site, player: string | null): Promise<Profile> {
  const found = await readPlayer(store, player), { name, badges } = found;
  return { name, badges, streak: streakOn(found, todayOf(found, clock())) };
}
