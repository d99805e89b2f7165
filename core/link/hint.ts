import { findRemovablePair, type Pair } from "./path.ts";
import type { Plan } from "./plan.ts";
import type { Shift } from "./shift.ts";
import { Playout } from "./solver/playout.ts";
import { repair } from "./solver/repair.ts";
import { search, WINNABLE, type Winnable } from "./solver/search.ts";
import type { TwistedBoard } from "./twists/twist.ts";

export { WINNABLE, type Winnable };

/** A pair to remove. With `yes`, the plan is a whole solution that begins with it. */
export interface Hint {
  pair: Pair;
  winnable: Winnable;
  plan: Plan;
}

/** About 30,000 positions on a 10 × 16 board. It counts work and not time, so that every machine gives the same hint. */
const SEARCH_BUDGET = 12_700_000;

/**
 * The pair to remove next, or null at a dead end. It follows the plan if that still wins or is easily
 * mended, and searches otherwise. If it finds no win, it picks the pair that keeps the game going longest.
 */
export function findHint(board: TwistedBoard, shift: Shift, plan: Plan): Hint | null {
  if (findRemovablePair(board) === null) return null;
  const repaired = repair(board, shift, plan);
  if (repaired) return { pair: repaired[0], winnable: "yes", plan: repaired };

  const { winnable, moves } = search(board, shift, SEARCH_BUDGET, plan);
  return { pair: moves[0], winnable, plan: winnable === "yes" ? planOf(board, shift, moves) : plan };
}

/** Turns moves, which name cells at the time of each move, into a plan, which names tiles by their cells now. */
function planOf(board: TwistedBoard, shift: Shift, moves: readonly Pair[]): Plan {
  const playout = new Playout(board, shift);
  for (const move of moves) playout.remove(move);
  return playout.plan;
}
