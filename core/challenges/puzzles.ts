import type { AnyView } from "../puzzles.ts";

/** How much progress is left to make on a board that can be finished. Lines has no end to race to. */
export function progressLeft(view: AnyView): number | null {
  return view.puzzle === "link" ? view.pairsLeft : null;
}
