import type { Mode, Params } from "../base/mode.ts";
import { type Control, expire, type LogPosition, neighbouringStep, type Rules } from "../base/puzzle.ts";
import { act, hintJob, reopen, restore, standing } from "./game.ts";
import { cellOf } from "./move.ts";
import type { LinkState } from "./state.ts";
import type { Terms } from "./terms.ts";
import { type LinkView, linkView } from "./view.ts";

export type LinkMode<P extends Params> = Mode<P, LinkState, LinkView>;

export function linkRules(terms: Terms): Rules<LinkState, LinkView> {
  return {
    controls: terms.controls,
    openingJob: terms.openingJob,
    open: terms.open,
    reopen,
    stepsSinceLoss: terms.stepsSinceLoss,
    expire,
    jobFor: (state, control) => control === "hint" ? hintJob(terms, state) : null,
    stepFor: (state, control, position) => stepFor(terms, state, control, position),
    restore: (current, logged, control) => restore(terms, current, logged, control),
    act: (state, action, now) => act(terms, state, action, now),
    deselect: (state) => state.selected === null ? state : { ...state, selected: null },
    cellOf,
    standing: (state) => standing(terms, state),
    view: (state, now) => linkView(terms, state, now),
  };
}

function stepFor(terms: Terms, state: LinkState, control: Control, position: LogPosition): number | null {
  if (state.status !== "playing") return null;
  if (control !== "rewind") return neighbouringStep(control, position);
  const moves = terms.movesToRewind?.(state);
  return moves && moves <= position.step ? position.step - moves : null;
}
