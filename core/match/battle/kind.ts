import { modeOf, type Setup } from "../../puzzles.ts";

export function isBattle(setup: Pick<Setup, "puzzle" | "mode">): boolean {
  return modeOf(setup).kind === "battle";
}
