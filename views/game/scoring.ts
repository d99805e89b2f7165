import { measureOf, type Setup } from "../../core/puzzles.ts";

/** Whether pages show a mode's scores. Where attempts are the measure, every win has the same score. */
export function isScored(setup: Pick<Setup, "puzzle" | "mode">): boolean {
  return measureOf(setup) === "score";
}
