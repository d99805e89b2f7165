import { msUsed } from "../base/time.ts";
import type { JourneyView } from "./mode_view.ts";
import { PAIR_POINTS } from "./score.ts";
import type { Chain, LinkEvent, LinkState } from "./state.ts";
import type { Terms } from "./terms.ts";

/** A pair within this much playing time of the one before lengthens the chain. */
export const CHAIN_SECONDS = 4;

const POINTS_PER_STEP = 5;
const MOST_POINTS = 50;

/** The events that end a chain. The automatic shuffle at a dead end does not. */
const ENDINGS: readonly (LinkEvent | null)[] = ["mismatch", "blocked", "hinted", "shuffled"];

const NO_CHAIN: Chain = { length: 0, longest: 0, atMs: 0, extra: 0 };

/** What the nth pair of a chain scores. */
function chainPoints(n: number): number {
  return Math.min(PAIR_POINTS + POINTS_PER_STEP * (n - 1), MOST_POINTS);
}

export function withChainEnded(state: LinkState): LinkState {
  return state.chain?.length ? { ...state, chain: { ...state.chain, length: 0 } } : state;
}

/** Lengthens or ends the chain after an action. `before` is the state before that action. */
export function updateChain(
  { scoresChains }: Terms,
  state: LinkState,
  before: LinkState,
  now: number,
): LinkState {
  const { chain = NO_CHAIN, move, event } = state;
  if (state.pairs <= before.pairs) return ENDINGS.includes(event) ? withChainEnded(state) : state;
  const length = chainAt(state, now).length + 1, points = scoresChains ? chainPoints(length) : PAIR_POINTS;
  return {
    ...state,
    move: move && { ...move, ...length > 1 && { chain: length }, ...scoresChains && { points } },
    chain: {
      length,
      longest: Math.max(chain.longest, length),
      atMs: playingTime(state, now),
      extra: chain.extra + points - PAIR_POINTS,
    },
  };
}

/** The chain as it stands now, which is none if it has run out since the last click. */
export function chainAt(state: LinkState, now: number): JourneyView["chain"] {
  const { length, longest, atMs } = state.chain ?? NO_CHAIN;
  const left = atMs + CHAIN_SECONDS * 1000 - playingTime(state, now);
  return length > 0 && left >= 0 ? { length, longest, msLeft: left } : { length: 0, longest, msLeft: 0 };
}

/** A game with no clock cannot be paused, so there all time counts. */
function playingTime({ countdown }: LinkState, now: number): number {
  return countdown ? msUsed(countdown, now) : now;
}
