/** A new dive starts at least this many moves before the depth at which the last one ended. */
const RETREAT = 14;

/** A position that the search has reached, and the way to it. */
export interface SearchNode {
  position: number;
  /** The node before it, and the packed move from there. Null at the start. */
  parent: SearchNode | null;
  move: number;
  /** How many pairs have been removed to reach it. */
  depth: number;
  /** The sum of the removed tiles' places in the plan. It is smallest if the plan was followed. */
  planOrder: number;
  /** Higher is tried sooner. */
  priority: number;
  /** The packed moves still to try, with the best last. */
  untried: number[];
}

/**
 * Hands out the most promising node of each depth in turn: cyclic best-first search. Each round is a dive
 * to the end of the game, and unlike backtracking it can mend an early mistake. Every second dive starts
 * `RETREAT` moves before the end of the last one, and the others twice as far back, or four times, and so on.
 */
export class Frontier {
  /** Each sorted, with the most promising last. */
  readonly #byDepth: SearchNode[][] = [[]];
  #depth = -1;
  #dives = 0;

  add(node: SearchNode): void {
    const nodes = this.#byDepth[node.depth] ??= [];
    let place = nodes.length;
    for (; place > 0 && nodes[place - 1].priority > node.priority; place--) nodes[place] = nodes[place - 1];
    nodes[place] = node;
  }

  /** The next node, or null when none is left. */
  take(): SearchNode | null {
    const ended = this.#depth;
    return this.#takeFrom(ended + 1) ?? this.#takeFrom(ended - this.#nextRetreat()) ?? this.#takeFrom(0);
  }

  #nextRetreat(): number {
    const dives = ++this.#dives;
    return RETREAT * (dives & -dives);
  }

  #takeFrom(least: number): SearchNode | null {
    for (let depth = Math.max(least, 0); depth < this.#byDepth.length; depth++) {
      const node = this.#byDepth[depth].pop();
      if (node === undefined) continue;
      this.#depth = depth;
      return node;
    }
    return null;
  }
}
