import type { Phase } from "./turn.ts";

/**
 * A player who clicks ahead of the replies knows what their own moves will do, but not where balls will land.
 * So a game lists the cells whose last change came from new balls, which landed there or completed a line there.
 * The list is flat: a cell, then how many editions ago it changed, then the next cell.
 */
export type Surprises = ArrayLike<number>;

const OLDEST = 255;

export function surprisesAfter(
  before: Surprises,
  route: readonly number[],
  phases: readonly Phase[],
): Uint8Array {
  const ages = new Map<number, number>();
  for (let i = 0; i < before.length; i += 2) {
    if (before[i + 1] < OLDEST) ages.set(before[i], before[i + 1] + 1);
  }
  ages.delete(route[0]);
  ages.delete(route[route.length - 1]);
  phases.forEach(({ type, balls }, index) => {
    const foreseen = index === 0 && type === "burst";
    for (const [cell] of balls) foreseen ? ages.delete(cell) : ages.set(cell, 1);
  });
  return Uint8Array.from([...ages].flat());
}

/** Whether new balls changed this cell in the last `unseen` editions. */
export function isSurprise(surprises: Surprises, cell: number, unseen: number): boolean {
  for (let i = 0; i < surprises.length; i += 2) {
    if (surprises[i] === cell) return surprises[i + 1] <= unseen;
  }
  return false;
}
