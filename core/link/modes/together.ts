import type { TogetherView } from "../mode_view.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import type { LinkState } from "../state.ts";
import { UNTIMED } from "../terms.ts";
import { type DealtParams, dealtVariant, openDealt, readDealt } from "./dealt.ts";
import { DISTINCT_KINDS, EASY_SIZE, withDistinctKinds } from "./easy.ts";

/** A shared board as one partner sees it. It is made for each answer, and never stored. */
export type PartnerState = LinkState & { readonly together?: TogetherView };

/** Easy mode's board, so that it suits a partner who needs large tiles. A larger one has more kinds. */
const PRESET = { ...EASY_SIZE, kinds: 10 };

/** One board for two to four people. Nobody can resign it for the others. */
export const together: LinkMode<DealtParams> = {
  name: "together",
  fields: ["rows", "cols", "kinds", "shift"],
  raceOf: "casual",
  kind: "together",
  mostSeats: 4,
  solo: { mode: "casual", stateOf: (state) => state },
  rankings: [],
  parse: (fields) => readDealt(fields, PRESET),
  variant: (params) => `link-together-${dealtVariant(params)}`,
  rules: (params) =>
    linkRules({
      ...UNTIMED,
      mode: "together",
      controls: ["hint", "shuffle"],
      shufflesAtDeadEnd: true,
      open(random) {
        const state = openDealt(params, null, random);
        return params.kinds > DISTINCT_KINDS.length ? state : withDistinctKinds(state);
      },
      view: ({ together }: PartnerState) => ({ together }),
    }),
};
