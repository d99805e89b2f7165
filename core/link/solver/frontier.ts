/** A new dive starts at least this many moves before the depth at which the last one ended. */
const RETREAT = 24;

/** What `take` gives when no node is left. */
export const NO_NODE = -1;

/**
 * Hands out the most promising node of each depth in turn: cyclic best-first search. Each round is a dive
 * to the end of the game, and unlike backtracking it can mend an early mistake. Every second dive starts
 * `RETREAT` moves before the end of the last one, and the others twice as far back, or four times, and so on.
 */
export class Frontier {
  /** The nodes of each depth, sorted with the most promising last. */
  readonly #byDepth: number[][];
  /** For each node, its priority. Higher is tried sooner. */
  readonly #priorities: number[] = [];
  #depth = -1;
  #dives = 0;

  constructor(depths: number) {
    this.#byDepth = Array.from({ length: depths }, () => []);
  }

  /** Notes the priority of the next node. Nodes are numbered from 0, in the order in which they are rated. */
  rate(priority: number): void {
    this.#priorities.push(priority);
  }

  /** Queues a rated node, with its priority changed by `change`. */
  add(node: number, depth: number, change = 0): void {
    const nodes = this.#byDepth[depth], priorities = this.#priorities;
    const priority = priorities[node] += change;
    let place = nodes.length;
    for (; place > 0 && priorities[nodes[place - 1]] > priority; place--) nodes[place] = nodes[place - 1];
    nodes[place] = node;
  }

  take(): number {
    const ended = this.#depth;
    let node = this.#takeFrom(ended + 1);
    if (node === NO_NODE) node = this.#takeFrom(ended - this.#nextRetreat());
    return node === NO_NODE ? this.#takeFrom(0) : node;
  }

  #nextRetreat(): number {
    const dives = ++this.#dives;
    return RETREAT * (dives & -dives);
  }

  #takeFrom(least: number): number {
    for (let depth = Math.max(least, 0); depth < this.#byDepth.length; depth++) {
      if (this.#byDepth[depth].length === 0) continue;
      this.#depth = depth;
      return this.#byDepth[depth].pop()!;
    }
    return NO_NODE;
  }
}
