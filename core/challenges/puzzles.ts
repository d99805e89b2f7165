import type { RaceParams } from "../lines/modes/race.ts";
import { asSprint, sprintNameOf } from "../lines/modes/sprint.ts";
import type { LinesState } from "../lines/state.ts";
import { asBasic } from "../link/modes/race.ts";
import type { LinkState } from "../link/state.ts";
import { soloSetupOf } from "../play/replay.ts";
import type { AnyView, PuzzleName, Setup } from "../puzzles.ts";

/** A finished game, by its first state and its last. */
export interface Attempt {
  readonly setup: Setup;
  readonly opening: unknown;
  readonly ending: unknown;
}

/** A racer's game as the solo game that friends will play, on equal terms. */
export const AS_SOLO: Readonly<Record<PuzzleName, (raced: Attempt) => Attempt>> = {
  link: ({ setup, opening, ending }) => ({
    setup: soloSetupOf(setup),
    opening,
    ending: asBasic(ending as LinkState),
  }),
  lines: ({ setup, opening, ending }) => ({
    setup: { ...setup, mode: sprintNameOf(setup.mode) },
    opening: asSprint(opening as LinesState, setup.params as RaceParams),
    ending,
  }),
};

/** How much progress is left to make on a board that can be finished. Lines has no end to race to. */
export function progressLeft(view: AnyView): number | null {
  return view.puzzle === "link" ? view.pairsLeft : null;
}
