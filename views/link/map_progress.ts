import type { Badges } from "../../core/base/puzzle.ts";
import { starsOf } from "../../core/link/modes/journey.ts";

export const STARS_PER_STAGE = 3;

/** The numbers of `count` stages, from `first` on. */
export function stagesFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export function starsIn(badges: Badges, stages: readonly number[]): number {
  return stages.reduce((sum, stage) => sum + starsOf(badges, stage), 0);
}

export function stageFields(stage: number): Record<string, string> {
  return { game: "link", mode: "journey", stage: `${stage}` };
}
