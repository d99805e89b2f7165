/**
 * Each chapter has a tile set, which these many Journey stars unlock for all modes. A player who wins two stars on
 * each stage unlocks a chapter's set at its eighth stage.
 */
export const STARS_TO_UNLOCK = {
  garden: 15,
  mountain: 35,
  river: 55,
  town: 75,
  desert: 95,
  sky: 115,
  glacier: 135,
  forest: 155,
  castle: 175,
} as const;

export type ChapterSet = keyof typeof STARS_TO_UNLOCK;

export const CHAPTER_SETS = Object.keys(STARS_TO_UNLOCK) as ChapterSet[];

export function isChapterSet(name: string): name is ChapterSet {
  return Object.hasOwn(STARS_TO_UNLOCK, name);
}

export function setsUnlockedBy(stars: number): ChapterSet[] {
  return CHAPTER_SETS.filter((set) => starsMissing(set, stars) === 0);
}

/** How many more stars a player with `stars` needs for a set. It is 0 once the set is unlocked. */
export function starsMissing(set: ChapterSet, stars: number): number {
  return Math.max(0, STARS_TO_UNLOCK[set] - stars);
}
