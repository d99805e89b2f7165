import type { Pair } from "../pair.ts";
import { type Plan, planWithout } from "../plan.ts";
import type { Shift } from "../shift.ts";
import { Playout } from "./playout.ts";
import type { TwistedBoard } from "../twists/twist.ts";

/**
 * Plays the earliest pair of the plan that can be removed, or failing that any other, until the board
 * is won (a solution) or stuck (null). A plan that is already a solution comes back as it is.
 */
export function repair(board: TwistedBoard, shift: Shift, plan: Plan): Plan | null {
  const playout = new Playout(board, shift);
  let rest = plan;
  while (!playout.won) {
    const pair = firstPlayable(playout, rest) ?? playout.firstRemovablePair();
    if (pair === null) return null;
    rest = planWithout(rest, [playout.starts[pair[0]], playout.starts[pair[1]]]);
    playout.remove(pair);
  }
  return playout.plan;
}

function firstPlayable(playout: Playout, rest: Plan): Pair | null {
  const { cells, starts } = playout;
  for (const [startA, startB] of rest) {
    const a = starts.indexOf(startA), b = starts.indexOf(startB);
    if (a < 0 || b < 0 || a === b) continue;
    if (cells[a] === cells[b] && playout.connects(a, b)) return [a, b];
  }
  return null;
}
