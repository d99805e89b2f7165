import type { LinkState } from "./state.ts";
import { isCleared } from "./stones.ts";
import type { Terms } from "./terms.ts";

export const PAIR_POINTS = 10;
export const POINTS_PER_SECOND_LEFT = 5;

/** Paid for a cleared board, so a level's bonus stays when the player then ends the run. */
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

/** The levels already cleared, and this board, whose costs never take it below 0. */
export function totalScore(terms: Terms, state: LinkState): number {
  return state.banked.score + Math.max(0, pairPoints(state) + timeBonus(terms, state) - state.spent);
}
