import type { Pair } from "../pair.ts";
import type { Plan } from "../plan.ts";
import type { Shift } from "../shift.ts";
import { countTiles } from "../stones.ts";
import { Frontier, NO_NODE } from "./frontier.ts";
import { Guide } from "./guide.ts";
import { Moves } from "./moves.ts";
import { Nodes } from "./nodes.ts";
import { firstOf, packMove, secondOf, unpackMove } from "./packed.ts";
import { Positions, START } from "./positions.ts";
import { Slider } from "./slider.ts";
import { WORTH } from "./weights.ts";
import type { TwistedBoard } from "../twists/twist.ts";

/** Whether the board can still be won. Both `yes` and `no` are proven. */
export const WINNABLE = ["yes", "no", "unknown"] as const;

export type Winnable = typeof WINNABLE[number];

/** What the search's steps cost of the budget, in rough proportion to their time. A move copies every cell. */
const COST = { move: 40, cell: 1 / 8, position: 60, exposedTile: 3, pairFound: 8, pathTest: 3 };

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
  readonly #movesToWin: number;
  readonly #positions: Positions;
  readonly #moves: Moves;
  readonly #slider: Slider;
  readonly #guide: Guide;
  readonly #nodes = new Nodes();
  readonly #frontier: Frontier;
  #spent = 0;
  #deepest = START;

  constructor(board: TwistedBoard, shift: Shift, plan: Plan) {
    this.#movesToWin = countTiles(board) / 2;
    this.#frontier = new Frontier(this.#movesToWin + 1);
    this.#positions = new Positions(board.cells);
    this.#moves = new Moves(board);
    this.#slider = new Slider(board, shift);
    this.#guide = new Guide(board, shift, plan, this.#slider);
    this.#nodes.add(START, 0, 0);
    this.#listMoves(false);
    this.#frontier.rate(0);
  }

  run(budget: number): SearchResult {
    for (let node = START; node !== NO_NODE; node = this.#frontier.take()) {
      this.#expand(node);
      if (this.#nodes.depth(this.#deepest) === this.#movesToWin) return this.#result("yes");
      if (this.#spent >= budget) return this.#result("unknown");
    }
    return this.#result("no");
  }

  /** Tries the node's moves until one reaches a new position. If any are left, it goes back into the frontier. */
  #expand(node: number): void {
    const nodes = this.#nodes, positions = this.#positions, { cells } = positions, next = positions.size;
    let child = NO_NODE, move = 0, kind = 0, worth = 0;
    while (child !== next && nodes.hasUntried(node)) {
      move = nodes.takeMove(node);
      this.#spent += COST.move + COST.cell * cells.length;
      positions.load(node);
      kind = cells[firstOf(move)];
      worth = this.#guide.pathWorth(cells, firstOf(move), secondOf(move));
      this.#slider.remove(cells, unpackMove(move), node !== START);
      child = positions.add();
    }
    if (nodes.hasUntried(node)) this.#frontier.add(node, nodes.depth(node), WORTH.moveTried);
    if (child !== next) return;
    nodes.add(node, move, nodes.pathWorth(node) + worth);
    this.#queue(child, this.#guide.noteTry(kind, firstOf(move), secondOf(move)));
  }

  /** Rates the newest node, whose position is loaded, and puts it into the frontier unless it is a dead end. */
  #queue(node: number, triesWorth: number): void {
    const nodes = this.#nodes, depth = nodes.depth(node);
    this.#listMoves(true);
    const priority = this.#guide.worth(this.#moves) + nodes.pathWorth(node) + triesWorth +
      WORTH.lateness * node;
    this.#frontier.rate(priority | 0);
    if (depth > nodes.depth(this.#deepest)) this.#deepest = node;
    if (nodes.hasUntried(node)) this.#frontier.add(node, depth);
  }

  /** Gives the newest node those moves of the loaded position that are worth trying. */
  #listMoves(settled: boolean): void {
    const { cells } = this.#positions;
    const { count, found, tilesOf, exposed, pathTests } = this.#moves.scan(cells);
    this.#spent += COST.position + COST.exposedTile * exposed + COST.pairFound * count +
      COST.pathTest * pathTests;
    for (let i = 0; i < count; i++) {
      const a = firstOf(found[i]), b = secondOf(found[i]);
      // Taking the last pair of a kind, if that can never move another tile, only opens paths. Nothing else need be tried.
      if (tilesOf[cells[a]] === 2 && this.#slider.movesNoOther(cells, a, b, settled)) {
        return this.#nodes.addMove(found[i]);
      }
    }
    for (let i = 0; i < count; i++) {
      const a = firstOf(found[i]), b = secondOf(found[i]);
      this.#nodes.addMove(packMove(a, b, this.#guide.merit(cells, a, b, tilesOf[cells[a]])));
    }
  }

  #result(winnable: Winnable): SearchResult {
    return { winnable, moves: this.#nodes.movesTo(this.#deepest) };
  }
}
