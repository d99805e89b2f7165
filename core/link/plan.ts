import type { Pair } from "./pair.ts";

/**
 * An order in which to remove all tiles, each named by the cell on which it stands now. It is a solution
 * after a deal or a shuffle and for as long as the player follows it. Otherwise it is only a guide for
 * the solver, and it may be empty.
 */
export type Plan = readonly Pair[];

/** The plan once a pair is removed and the tiles have slid as `origins` says. */
export function planAfter(plan: Plan, removed: Pair, origins: Int16Array): Plan {
  const destinations = new Array<number>(origins.length);
  for (let cell = 0; cell < origins.length; cell++) {
    if (origins[cell] >= 0) destinations[origins[cell]] = cell;
  }
  return planWithout(plan, removed).map(([a, b]) => [destinations[a], destinations[b]]);
}

/**
 * The plan without two tiles. If they were meant for other partners, those now pair with each other, at
 * the later of their two turns: by then the plan has uncovered both.
 */
export function planWithout(plan: Plan, [first, second]: Pair): Plan {
  const rest: Pair[] = [];
  let orphan: number | null = null;
  for (const pair of plan) {
    const a = pair[0], b = pair[1];
    const losesA = a === first || a === second, losesB = b === first || b === second;
    if (!losesA && !losesB) rest.push(pair);
    else if (losesA && losesB) continue;
    else if (orphan === null) orphan = losesA ? b : a;
    else rest.push([orphan, losesA ? b : a]);
  }
  return rest;
}
