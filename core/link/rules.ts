import type { Mode, Params } from "../base/mode.ts";
import { neighbouringStep, type Rules } from "../base/puzzle.ts";
import { act, expire, hintJob, reopen, restore, standing } from "./game.ts";
import { cellOf } from "./move.ts";
import type { LinkState } from "./state.ts";
import type { Terms } from "./terms.ts";
import { type LinkView, linkView } from "./view.ts";

export type LinkMode<P extends Params> = Mode<P, LinkState, LinkView>;

export function linkRules(terms: Terms): Rules<LinkState, LinkView> {
  return {
    controls: terms.controls,
    open: terms.open,
    reopen,
    expire,
    jobFor: (state, control) => control === "hint" ? hintJob(terms, state) : null,
    stepFor: (state, control, position) =>
      state.status === "playing" ? neighbouringStep(control, position) : null,
    restore,
    act: (state, action, now) => act(terms, state, action, now),
    deselect: (state) => state.selected === null ? state : { ...state, selected: null },
    cellOf,
    standing: (state) => standing(terms, state),
    view: (state, now) => linkView(terms, state, now),
  };
}
