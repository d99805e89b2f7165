/** The fewest moves by which a dive begins above the end of the last. */
const RETREAT = 14;

/** A position that the search has reached, and how. */
export interface Lead {
  position: number;
  /** The lead before it, and the packed move from there. Null at the start. */
  parent: Lead | null;
  move: number;
  /** How many pairs have been removed to reach it. */
  depth: number;
  /** The sum of their tiles' turns in the plan, which is least if the plan was followed. */
  turns: number;
  promise: number;
  /** The packed moves still to try, with the best last. */
  untried: number[];
}

/**
 * Hands out the most promising lead of each depth in turn: cyclic best-first search. Each round is a dive
 * to the end of the game, and unlike backtracking it can mend an early mistake. Every second dive begins
 * a little above where the last one ended, every fourth twice as far above, and so on.
 */
export class Frontier {
  /** Each sorted, with the most promising last. */
  readonly #byDepth: Lead[][] = [[]];
  #depth = -1;
  #dives = 0;

  add(lead: Lead): void {
    const leads = this.#byDepth[lead.depth] ??= [];
    let place = leads.length;
    for (; place > 0 && leads[place - 1].promise > lead.promise; place--) leads[place] = leads[place - 1];
    leads[place] = lead;
  }

  /** The next lead, or null when none is left. */
  take(): Lead | null {
    const ended = this.#depth;
    return this.#takeFrom(ended + 1) ?? this.#takeFrom(ended - this.#nextRetreat()) ?? this.#takeFrom(0);
  }

  #nextRetreat(): number {
    const dives = ++this.#dives;
    return RETREAT * (dives & -dives);
  }

  #takeFrom(least: number): Lead | null {
    for (let depth = Math.max(least, 0); depth < this.#byDepth.length; depth++) {
      const lead = this.#byDepth[depth].pop();
      if (lead === undefined) continue;
      this.#depth = depth;
      return lead;
    }
    return null;
  }
}
