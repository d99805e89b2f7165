import type { Badges } from "../base/puzzle.ts";
import type { Site } from "../play/context.ts";
import { type Player, readPlayer } from "../store/players.ts";
import { streakOn } from "./streak.ts";
import { todayOf } from "./zone.ts";

/** What the menu and the maps need to know of a player. */
export interface Profile {
  readonly name: string;
  readonly badges: Badges;
  readonly streak: number;
  readonly totals: Player["totals"];
}

export async function profileOf({ store, clock }: Site, player: string | null): Promise<Profile> {
  const found = await readPlayer(store, player), { name, badges, totals } = found;
  return { name, badges, totals, streak: streakOn(found, todayOf(found, clock())) };
}
