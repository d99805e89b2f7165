import type { Badges } from "../base/puzzle.ts";
import { Refusal } from "../base/refusal.ts";
import { CHAPTER_SETS, type ChapterSet, isChapterSet, STARS_TO_UNLOCK } from "../link/journey/tile_sets.ts";
import { totalStars } from "../link/modes/journey.ts";

/** The puzzles' rewards: values of a setting that a player has to earn. So far they are the Journey's tile sets. */

export const TILE_REWARDS: readonly ChapterSet[] = CHAPTER_SETS;

export function isReward(value: string): value is ChapterSet {
  return isChapterSet(value);
}

/** Refuses a setting's value if it is a reward that these badges have not earned. */
export function requireEarned(setting: string, value: string, badges: Badges): void {
  if (!isReward(value)) return;
  const needed = STARS_TO_UNLOCK[value], stars = totalStars(badges);
  if (stars < needed) throw new Refusal(setting, { cause: "fewStars", needed, stars });
}
