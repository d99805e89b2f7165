import { readNumber } from "../../base/fields.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import type { LinkState } from "../state.ts";
import { TIMED } from "../terms.ts";
import type { BasicParams } from "./basic.ts";
import { dealtVariant, LIMITS, openDealt, readDealt } from "./dealt.ts";

const PRESET = { rows: 8, cols: 12, seconds: 180 };

/** One racer's board. The room starts it, so there is no Start. */
export const race: LinkMode<BasicParams> = {
  name: "race",
  fields: ["rows", "cols", "kinds", "shift", "seconds"],
  raceOf: "basic",
  solo: { mode: "basic", stateOf: asBasic },
  rankings: [],
  parse: (fields) => ({
    ...readDealt(fields, PRESET),
    seconds: readNumber(fields, "seconds", LIMITS.seconds) ?? PRESET.seconds,
  }),
  variant: (params) => `link-race-${dealtVariant(params)}-${params.seconds}`,
  rules: (params) =>
    linkRules({
      mode: "race",
      controls: ["hint", "resign"],
      costs: { hint: 0, shuffle: 0 },
      maxHints: 3,
      shufflesAtDeadEnd: true,
      open: (random) => openDealt(params, params.seconds, random),
    }),
};

/** Turns a racer's state into a state of Basic, by charging for the hints that were free in the race. */
function asBasic(state: LinkState): LinkState {
  return { ...state, spent: state.hints * TIMED.costs.hint };
}
