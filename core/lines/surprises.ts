import type { Phase } from "./turn.ts";

/**
 * A player who clicks ahead of the replies knows what their own moves will do, but not where balls will land.
 * So each cell remembers how many editions ago a landing changed it: 1 for the latest, and 0 for none.
 */

const OLDEST = 255;

export function surprisesAfter(
  before: ArrayLike<number>,
  cells: number,
  route: readonly number[],
  phases: readonly Phase[],
): Uint8Array {
  const ages = new Uint8Array(cells);
  for (let cell = 0; cell < before.length; cell++) {
    if (before[cell] > 0 && before[cell] < OLDEST) ages[cell] = before[cell] + 1;
  }
  ages[route[0]] = ages[route[route.length - 1]] = 0;
  phases.forEach(({ type, balls }, index) => {
    const foreseen = index === 0 && type === "burst";
    for (const [cell] of balls) ages[cell] = foreseen ? 0 : 1;
  });
  return ages;
}

/** Whether a landing changed this cell in the last `unseen` editions. */
export function isSurprise(ages: ArrayLike<number>, cell: number, unseen: number): boolean {
  return ages[cell] > 0 && ages[cell] <= unseen;
}
