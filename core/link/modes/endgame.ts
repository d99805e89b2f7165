import { readSeed, readSwitch } from "../../base/fields.ts";
import { dailyMode } from "../../base/mode.ts";
import type { Deal } from "../dealer.ts";
import { ENDGAME } from "../endgame.ts";
import { findHint } from "../hint.ts";
import type { EndgameView } from "../mode_view.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { type LinkState, openingState, packPlan, unpackPlan } from "../state.ts";
import { UNTIMED } from "../terms.ts";

/** Only a daily endgame can have `beforeUpgrade`. */
type EndgameParams = { seed: string | null; beforeUpgrade?: boolean };

export const endgame: LinkMode<EndgameParams> = {
  name: "endgame",
  fields: ["seed"],
  rankings: [],
  measure: "attempts",
  parse: (fields) => ({ seed: readSeed(fields) }),
  variant: () => "link-endgame",
  rules: ({ beforeUpgrade }) =>
    linkRules({
      ...UNTIMED,
      controls: ["start", "rewind", "resign"],
      mode: "endgame",
      openingJob: (seed) => ({ task: beforeUpgrade ? "formerEndgame" : "endgame", input: seed }),
      open: (random, found) =>
        openingState({ level: 1, shift: ENDGAME.shift, seconds: null }, found as Deal, random),
      afterAction: watchForLoss,
      movesToRewind: (state) => lossOf(state)?.movesBack ?? null,
      stepsSinceLoss,
      afterRestore: (state, before) => ({ ...state, rewinds: (before.rewinds ?? 0) + 1 }),
      facts: (state) => ({ attempts: attemptsOf(state) }),
      view: (state) => ({ endgame: { attempts: attemptsOf(state), lost: lossOf(state) } }),
    }),
};

export const endgameDaily: LinkMode<EndgameParams> = {
  ...dailyMode(endgame, "endgame-daily"),
  paramsOfDay: (_day, beforeUpgrade) => dailyParams(beforeUpgrade),
  parse: (fields) => dailyParams(readSwitch(fields, "beforeUpgrade")),
};

function dailyParams(beforeUpgrade: boolean): EndgameParams {
  return { seed: null, ...beforeUpgrade && { beforeUpgrade } };
}

/**
 * After each pair, checks whether the board can still be won, and notes the first pair after which it cannot.
 * An endgame has so few positions that the search is exact, and short enough to run on the server's thread.
 */
function watchForLoss(state: LinkState, before: LinkState): LinkState {
  const { status, pairs, lost, board, shift, plan, move } = state;
  if (pairs === before.pairs || status === "won" || lost) return state;
  const hint = findHint(board, shift, unpackPlan(plan));
  if (hint?.winnable === "yes") return { ...state, plan: packPlan(hint.plan) };
  return { ...state, lost: { pair: pairs, kind: move!.kind } };
}

function stepsSinceLoss({ lost, pairs }: LinkState): number {
  return lost ? pairs - lost.pair + 1 : 0;
}

function lossOf(state: LinkState): EndgameView["lost"] {
  return state.stuck && state.lost ? { ...state.lost, movesBack: stepsSinceLoss(state) } : null;
}

function attemptsOf({ rewinds = 0 }: LinkState): number {
  return rewinds + 1;
}
