import type { Pair } from "../pair.ts";
import type { Plan } from "../plan.ts";
import type { Shift } from "../shift.ts";
import { countTiles } from "../stones.ts";
import { Frontier, type SearchNode } from "./frontier.ts";
import { MoveHistory } from "./move_history.ts";
import { Moves } from "./moves.ts";
import { firstOf, packMove, secondOf, sorted, unpackMove } from "./packed.ts";
import { Positions, START } from "./positions.ts";
import { Slider } from "./slider.ts";
import type { TwistedBoard } from "../twists/twist.ts";

/** Whether the board can still be won. Both `yes` and `no` are proven. */
export const WINNABLE = ["yes", "no", "unknown"] as const;

export type Winnable = typeof WINNABLE[number];

/** Which move is tried first: one of a scarce kind, early in the plan, and seldom tried elsewhere. */
const MERIT = { tileOfKind: -14, planOrder: -1, triesLog: -21 };

/**
 * What makes a position promising, tuned on the hardest levels. The fewer kinds the tiles have, the more of
 * them match. Positions found later, and moves tried less often, rank higher, or every dive would repeat one mistake.
 */
const WORTH = {
  removableKind: 35,
  removablePair: 9,
  exposedTile: 8,
  kindLeft: -105,
  planOrder: -1,
  lateness: 2,
  triesLog: -45,
  moveTried: -135,
};

/** What a node costs of the budget, in rough proportion to its time. Large and crowded boards so get fewer nodes. */
const COST = { node: 100, cell: 1, pathTest: 4 };

/** What a search learned, and the longest line of play that it found: with `yes`, a winning one. */
export interface SearchResult {
  winnable: Winnable;
  moves: Pair[];
}

/**
 * Looks for a way to clear the board. `no` means that it ran out of positions before it ran out of budget.
 * The plan need not win: it only suggests which moves to try first.
 */
export function search(board: TwistedBoard, shift: Shift, budget: number, plan: Plan = []): SearchResult {
  return new Search(board, shift, plan).run(budget);
}

class Search {
  readonly #shift: Shift;
  readonly #movesToWin: number;
  readonly #nodeCost: number;
  readonly #positions: Positions;
  readonly #moves: Moves;
  readonly #slider: Slider;
  readonly #history: MoveHistory;
  readonly #frontier = new Frontier();
  #spent = 0;
  #deepest: SearchNode;

  constructor(board: TwistedBoard, shift: Shift, plan: Plan) {
    this.#shift = shift;
    this.#movesToWin = countTiles(board) / 2;
    this.#nodeCost = COST.node + COST.cell * board.cells.length;
    this.#positions = new Positions(board.cells);
    this.#moves = new Moves(board);
    this.#slider = new Slider(board, shift);
    this.#history = new MoveHistory(board, shift, plan);
    const untried = this.#movesWorthTrying();
    this.#deepest = { position: START, parent: null, move: 0, depth: 0, planOrder: 0, priority: 0, untried };
  }

  run(budget: number): SearchResult {
    for (let node: SearchNode | null = this.#deepest; node !== null; node = this.#frontier.take()) {
      this.#expand(node);
      if (this.#deepest.depth === this.#movesToWin) return this.#result("yes");
      if (this.#spent >= budget) return this.#result("unknown");
    }
    return this.#result("no");
  }

  /** Tries the node's moves until one reaches a new position. If any are left, it goes back into the frontier. */
  #expand(node: SearchNode): void {
    const positions = this.#positions, known = positions.size;
    while (node.untried.length > 0 && positions.size === known) {
      const move = node.untried.pop()!;
      this.#spent += this.#nodeCost;
      positions.load(node.position);
      const kind = positions.cells[firstOf(move)];
      this.#slider.remove(positions.cells, unpackMove(move), node.position !== START);
      if (positions.add() === known) this.#addNode(known, node, move, kind);
    }
    node.priority += WORTH.moveTried;
    if (node.untried.length > 0) this.#frontier.add(node);
  }

  /** Rates the position that was just added, and puts its node into the frontier. */
  #addNode(position: number, parent: SearchNode, move: number, kind: number): void {
    const history = this.#history, moves = this.#moves, a = firstOf(move), b = secondOf(move);
    history.noteTry(kind, a, b);
    const untried = this.#movesWorthTrying();
    const planOrder = parent.planOrder + history.planOrder(kind, a, b);
    const priority = WORTH.removableKind * moves.kinds + WORTH.removablePair * moves.count +
      WORTH.exposedTile * moves.exposed + WORTH.kindLeft * moves.kindsLeft + WORTH.planOrder * planOrder +
      WORTH.lateness * position + WORTH.triesLog * history.triesLog(kind, a, b);
    const node: SearchNode = {
      position,
      parent,
      move,
      depth: parent.depth + 1,
      planOrder,
      priority,
      untried,
    };
    if (node.depth > this.#deepest.depth) this.#deepest = node;
    if (untried.length > 0) this.#frontier.add(node);
  }

  /** The moves of the loaded position, with the best last. */
  #movesWorthTrying(): number[] {
    const { cells } = this.#positions, history = this.#history;
    const { count, found, tilesOf, pathTests } = this.#moves.scan(cells);
    this.#spent += COST.pathTest * pathTests;
    const ranked = new Array<number>(count);
    for (let i = 0; i < count; i++) {
      const a = firstOf(found[i]), b = secondOf(found[i]), kind = cells[a];
      // Where nothing slides, taking the last pair of a kind only opens paths, so nothing else need be tried.
      if (tilesOf[kind] === 2 && this.#shift === "none") return [found[i]];
      const merit = MERIT.tileOfKind * tilesOf[kind] + MERIT.planOrder * history.planOrder(kind, a, b) +
        MERIT.triesLog * history.triesLog(kind, a, b);
      ranked[i] = packMove(a, b, merit);
    }
    return sorted(ranked);
  }

  #result(winnable: Winnable): SearchResult {
    const moves: Pair[] = [];
    for (let node = this.#deepest; node.parent; node = node.parent) moves.push(unpackMove(node.move));
    return { winnable, moves: moves.reverse() };
  }
}
