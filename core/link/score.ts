import { isBare } from "../base/grid.ts";
import type { LinkState } from "./state.ts";

export const PAIR_POINTS = 10;
export const POINTS_PER_SECOND_LEFT = 5;

/** Paid for a bare board, so a level's bonus stays when the player then ends the run. */
export function timeBonus({ board, countdown }: LinkState): number {
  if (!countdown || !isBare(board)) return 0;
  return POINTS_PER_SECOND_LEFT * Math.floor((countdown.limitMs - countdown.usedMs) / 1000);
}

/** The levels already cleared, and this board, whose costs never take it below 0. */
export function totalScore(state: LinkState): number {
  return state.banked.score + Math.max(0, state.pairs * PAIR_POINTS + timeBonus(state) - state.spent);
}
