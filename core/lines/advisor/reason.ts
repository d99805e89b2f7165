import type { Board } from "../../base/grid.ts";
import { LINE_LENGTH } from "../clearing.ts";
import { effectsOf, largestRegion, moved } from "./effects.ts";

/** Why a move is good. `four` and `three` stand side by side, with room to become five. */
export const REASONS = ["line", "four", "three", "unblock", "space", "prepare"] as const;

export type Reason = typeof REASONS[number];

/** What a legal move achieves. Where several reasons are true, the weightiest is given. */
export function reasonFor(board: Board, from: number, to: number): Reason {
  const move = { from, to };
  const { built, unbroken, unblocked } = effectsOf(board, move);
  if (built === LINE_LENGTH) return "line";
  if (built === 4) return unbroken ? "four" : "prepare";
  if (built === 3) return unbroken ? "three" : "prepare";
  if (unblocked >= 3) return "unblock";
  return largestRegion(moved(board, move)) > largestRegion(board) ? "space" : "prepare";
}
