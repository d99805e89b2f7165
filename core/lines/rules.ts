import type { Mode, Params } from "../base/mode.ts";
import { type Control, expire, neighbouringStep, type Rules } from "../base/puzzle.ts";
import type { Random } from "../base/random.ts";
import { act, cellOf, hintJob, reopen, restore, standing } from "./game.ts";
import type { Ruleset } from "./ruleset.ts";
import type { LinesState } from "./state.ts";
import { type LinesView, linesView } from "./view.ts";

export type LinesMode<P extends Params> = Mode<P, LinesState, LinesView>;

const SOLO_CONTROLS: readonly Control[] = ["hint", "undo", "redo", "resign"];

/** The modes of Lines differ in their ruleset, their opening state and their controls. */
export function linesRules(
  ruleset: Ruleset,
  open: (random: Random) => LinesState,
  controls: readonly Control[] = SOLO_CONTROLS,
): Rules<LinesState, LinesView> {
  return {
    controls,
    open,
    reopen,
    expire,
    jobFor: (state, control) => control === "hint" ? hintJob(ruleset, state) : null,
    stepFor: (state, control, position) =>
      state.status === "playing" ? neighbouringStep(control, position) : null,
    restore,
    act: (state, action, now) => act(ruleset, state, action, now),
    deselect: (state) => state.selected === null ? state : { ...state, selected: null },
    cellOf,
    standing,
    view: (state, now) => linesView(ruleset, state, now),
  };
}
