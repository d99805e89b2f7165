import * as v from "valibot";
import { Count } from "../base/schemas.ts";

/** How fast a computer plays. A room's host chooses among three named paces, and Play now among numbered levels. */

export const PACES = ["slow", "even", "fast"] as const;
export type NamedPace = typeof PACES[number];

/** Level 0 suits a first-timer, and the last an expert. Each level is this many times as fast as the one before. */
export const LEVELS = 17, LEVEL_STEP = 1.15;

export const PaceSchema = v.union([v.picklist(PACES), Count]);
export type Pace = v.InferOutput<typeof PaceSchema>;

/** A computer's mean time for a move in one puzzle, in milliseconds. `slowest` is that of level 0. */
export type MoveTimes = Readonly<Record<NamedPace | "slowest", number>>;

export function moveMsOf(times: MoveTimes, pace: Pace): number {
  return typeof pace === "number" ? times.slowest / LEVEL_STEP ** pace : times[pace];
}
