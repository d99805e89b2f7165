import type { Judged } from "./judge_turn.ts";

export const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
export type Grade = typeof GRADES[number];

/** The least cost of each grade. A smaller difference than an inaccuracy's is within the advisor's own error. */
export const LEAST_COST: Readonly<Record<Grade, number>> = {
  best: 0,
  good: 1,
  inaccuracy: 15,
  mistake: 40,
  blunder: 100,
};

/** The median cost of a random move on a half-full 10 × 10 board. Players are told costs in this unit. */
export const WASTED_TURN_COST = 75;

export function gradeOf(cost: number): Grade {
  return GRADES.findLast((grade) => cost >= LEAST_COST[grade])!;
}

/** How many turns have each grade. */
export function tally(turns: readonly Judged[]): Record<Grade, number> {
  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { slip } of turns) counts[gradeOf(slip?.cost ?? 0)]++;
  return counts;
}
