import type { Board } from "../../base/grid.ts";
import type { Random } from "../../base/random.ts";
import { dealShape } from "../deal.ts";
import type { Deal } from "../dealer.ts";
import type { Shift } from "../shift.ts";
import { dealTwisted } from "../twists/deal.ts";
import type { TwistName } from "../twists/twist.ts";
import { CASTLE } from "./castle.ts";
import { DESERT } from "./desert.ts";
import { type Drawing, markedIn, shapeOf } from "./drawing.ts";
import { FOREST } from "./forest.ts";
import { GARDEN } from "./garden.ts";
import { GLACIER } from "./glacier.ts";
import { MOUNTAIN } from "./mountain.ts";
import { RIVER } from "./river.ts";
import { SKY } from "./sky.ts";
import { type Targets, targetsAt } from "./targets.ts";
import { TOWN } from "./town.ts";

export const CHAPTERS = [
  "garden",
  "mountain",
  "river",
  "town",
  "desert",
  "sky",
  "glacier",
  "forest",
  "castle",
] as const;

export const STAGES_PER_CHAPTER = 10;

const DRAWINGS = [
  ...GARDEN,
  ...MOUNTAIN,
  ...RIVER,
  ...TOWN,
  ...DESERT,
  ...SKY,
  ...GLACIER,
  ...FOREST,
  ...CASTLE,
];

export type ChapterId = typeof CHAPTERS[number];

export type StageId = typeof DRAWINGS[number]["id"];

/** What it takes to deal a shaped board. */
export interface StageBoard {
  /** The stones, and a tile of kind 1 wherever one is dealt. It is drawn upright, and never turned. */
  readonly shape: Board;
  readonly kinds: number;
  readonly shift: Shift;
  readonly twist?: TwistName;
  /** The cells that the twist holds, where it leaves that to the drawing. */
  readonly marked?: readonly number[];
}

export interface Stage extends StageBoard, Targets {
  readonly id: StageId;
}

export const STAGES: readonly Stage[] = DRAWINGS.map((drawing, index) => {
  const { kinds, shift, twist, picture }: Drawing = drawing;
  const chapter = Math.floor(index / STAGES_PER_CHAPTER);
  const progress = index % STAGES_PER_CHAPTER / (STAGES_PER_CHAPTER - 1);
  const board = { shape: shapeOf(picture), kinds, shift, twist, marked: markedIn(picture) };
  return { id: drawing.id, ...board, ...targetsAt(chapter, progress) };
});

export const LAST_STAGE = STAGES.length;

/** Stages are numbered from 1 to `LAST_STAGE`. */
export function stageOf(number: number): Stage {
  return STAGES[number - 1];
}

/** Whether this is the first stage with its twist. */
export function teachesTwist(number: number): boolean {
  const { twist } = stageOf(number);
  return twist !== undefined && twist !== stageOf(number - 1).twist;
}

export function dealStage({ shape, kinds, shift, twist, marked }: StageBoard, random: Random): Deal {
  return twist
    ? dealTwisted({ shape, kinds, twist, marked }, random)
    : dealShape(shape, kinds, shift, random);
}
