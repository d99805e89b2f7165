import type { LinkState } from "./state.ts";
import { isCleared } from "./stones.ts";
import type { Terms } from "./terms.ts";

export const PAIR_POINTS = 10;
const POINTS_PER_SECOND_LEFT = 5;

/** The bonus for time left. It depends on the board being cleared, not on the status, so ending a run keeps it. */
export function timeBonus({ stopwatch }: Terms, { status, board, countdown }: LinkState): number {
  if (status === "playing" || !countdown || !isCleared(board)) return 0;
  const secondsBefore = (ms: number): number => Math.max(0, Math.floor((ms - countdown.usedMs) / 1000));
  return stopwatch
    ? secondsBefore(stopwatch.bonusSeconds * 1000)
    : POINTS_PER_SECOND_LEFT * secondsBefore(countdown.limitMs);
}

export function pairPoints({ pairs, chain }: LinkState): number {
  return pairs * PAIR_POINTS + (chain?.extra ?? 0);
}

/** The score of the levels already cleared, plus this board's. Hints and shuffles never take a board's below 0. */
export function totalScore(terms: Terms, state: LinkState): number {
  return state.banked.score + Math.max(0, pairPoints(state) + timeBonus(terms, state) - state.spent);
}
