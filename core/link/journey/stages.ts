import type { Board } from "../../base/grid.ts";
import type { Shift } from "../shift.ts";
import { DESERT } from "./desert.ts";
import { shapeOf } from "./drawing.ts";
import { GARDEN } from "./garden.ts";
import { MOUNTAIN } from "./mountain.ts";
import { RIVER } from "./river.ts";
import { SKY } from "./sky.ts";
import { type Targets, targetsAt } from "./targets.ts";
import { TOWN } from "./town.ts";

export const CHAPTERS = ["garden", "mountain", "river", "town", "desert", "sky"] as const;

export const STAGES_PER_CHAPTER = 10;

const DRAWINGS = [...GARDEN, ...MOUNTAIN, ...RIVER, ...TOWN, ...DESERT, ...SKY];

export type ChapterId = typeof CHAPTERS[number];

export type StageId = typeof DRAWINGS[number]["id"];

export interface Stage extends Targets {
  readonly id: StageId;
  /** The stones, and a tile of kind 1 wherever one is dealt. It is drawn upright, and never turned. */
  readonly shape: Board;
  readonly kinds: number;
  readonly shift: Shift;
}

export const STAGES: readonly Stage[] = DRAWINGS.map(({ id, kinds, shift, picture }, index) => {
  const chapter = Math.floor(index / STAGES_PER_CHAPTER);
  const progress = index % STAGES_PER_CHAPTER / (STAGES_PER_CHAPTER - 1);
  return { id, shape: shapeOf(picture), kinds, shift, ...targetsAt(chapter, progress) };
});

export const LAST_STAGE = STAGES.length;

/** Stages are numbered from 1 to `LAST_STAGE`. */
export function stageOf(number: number): Stage {
  return STAGES[number - 1];
}
