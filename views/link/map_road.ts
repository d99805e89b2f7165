import { CHAPTERS, STAGES_PER_CHAPTER } from "../../core/link/journey/stages.ts";

/**
 * The road has a stop for each chapter's signpost, and then one for each of its stages. Stops count from 0.
 * The map's size is left to CSS: `x` runs from −1 to 1 across the road's swing, and `y` down it, in stops.
 */
const STOPS_PER_CHAPTER = STAGES_PER_CHAPTER + 1;
const STOPS = CHAPTERS.length * STOPS_PER_CHAPTER;
const BENDS_PER_CHAPTER = 3;
/** The road is a sine wave, and each stop is this much further along it. */
const RADIANS_PER_STOP = Math.PI * BENDS_PER_CHAPTER / STOPS_PER_CHAPTER;
/** How much extra height stops get in the bends. There they stand one above another, and would overlap. */
const SPREAD = 0.16;
/** Room above the first signpost. */
const MARGIN = 0.45;

export const ROAD_BOX = `-1 0 2 ${STOPS}`;

export function stopOf(stage: number): number {
  return stage + Math.floor((stage - 1) / STAGES_PER_CHAPTER);
}

function pointAt(stop: number): [x: number, y: number] {
  return [Math.sin(RADIANS_PER_STOP * stop), MARGIN + stop - SPREAD * Math.sin(2 * RADIANS_PER_STOP * stop)];
}

/** Where a stop lies in its chapter, as CSS variables. Here `--y` runs from 0 to 1. */
export function placeOf(stop: number): string {
  const [x, y] = pointAt(stop);
  return `--x:${x.toFixed(2)};--y:${(y / STOPS_PER_CHAPTER % 1).toFixed(3)}`;
}

/** An SVG path from the first signpost to this stop. */
export function roadTo(last: number): string {
  const curves = Array.from({ length: last }, (_, index) => {
    const stop = index + 1, [x, y] = pointAt(stop);
    const dx = RADIANS_PER_STOP * Math.cos(RADIANS_PER_STOP * stop),
      dy = 1 - 2 * RADIANS_PER_STOP * SPREAD * Math.cos(2 * RADIANS_PER_STOP * stop);
    return `S${[x - dx / 3, y - dy / 3, x, y].map((n) => n.toFixed(2)).join(" ")}`;
  });
  return `M0 ${MARGIN}${curves.join("")}`;
}
