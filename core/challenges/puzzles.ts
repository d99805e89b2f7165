import { asBasic } from "../link/modes/race.ts";
import type { LinkState } from "../link/state.ts";
import type { AnyView, PuzzleName } from "../puzzles.ts";

/** A racer's state on the terms of the solo game that friends will play. Lines has no solo game with a clock. */
export const SOLO_STATES: Readonly<Record<PuzzleName, ((raced: unknown) => unknown) | null>> = {
  link: (raced) => asBasic(raced as LinkState),
  lines: null,
};

/** How much progress is left to make on a board that can be finished. Lines has no end to race to. */
export function progressLeft(view: AnyView): number | null {
  return view.puzzle === "link" ? view.pairsLeft : null;
}
