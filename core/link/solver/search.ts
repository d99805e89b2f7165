import type { Pair } from "../pair.ts";
import type { Plan } from "../plan.ts";
import type { Shift } from "../shift.ts";
import { countTiles } from "../stones.ts";
import { Frontier, NO_NODE } from "./frontier.ts";
import { ALL_LINES, Guide } from "./guide.ts";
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
    this.#moves.scan(board.cells);
    this.#listMoves(NO_NODE, ALL_LINES);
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
    let child = NO_NODE, move = 0, kind = 0;
    while (child !== next && nodes.hasUntried(node)) {
      move = nodes.takeMove(node);
      this.#spent += COST.move + COST.cell * cells.length;
      positions.load(node);
      kind = cells[firstOf(move)];
      this.#slider.remove(cells, unpackMove(move), node !== START);
      child = positions.add();
    }
    if (nodes.hasUntried(node)) this.#frontier.add(node, nodes.depth(node), WORTH.moveTried);
    if (child === next) this.#addChild(node, child, move, kind);
  }

  /** Makes a node of the loaded position, rates it, and puts it into the frontier unless it is a dead end. */
  #addChild(parent: number, child: number, move: number, kind: number): void {
    const nodes = this.#nodes, guide = this.#guide, a = firstOf(move), b = secondOf(move);
    const moves = this.#moves.scan(this.#positions.cells);
    nodes.add(parent, move, nodes.pathWorth(parent) + guide.pathWorth(kind, a, b, moves.tilesOf[kind] + 2));
    const depth = nodes.depth(child), postponed = this.#listMoves(parent, guide.linesOf(a, b));
    const priority = guide.worth(moves) + nodes.pathWorth(child) + guide.noteTry(kind, a, b) +
      WORTH.postponedPair * postponed + WORTH.lateness * child;
    this.#frontier.rate(priority | 0);
    if (depth > nodes.depth(this.#deepest)) this.#deepest = child;
    if (nodes.hasUntried(child)) this.#frontier.add(child, depth);
  }

  /** Gives the newest node the moves of the last scan, and counts those that are postponed. */
  #listMoves(parent: number, changedLines: number): number {
    const nodes = this.#nodes, guide = this.#guide, { cells } = this.#positions;
    const { count, found, tilesOf, exposed, pathTests } = this.#moves;
    this.#spent += COST.position + COST.exposedTile * exposed + COST.pairFound * count +
      COST.pathTest * pathTests;
    let postponed = 0, safeMove: number | null = null;
    for (let i = 0; i < count; i++) {
      const a = firstOf(found[i]), b = secondOf(found[i]), tiles = tilesOf[cells[a]];
      const age = guide.linesOf(a, b) & changedLines ? "fresh" : nodes.ageAfter(parent, found[i]);
      // Taking the last pair of a kind, if that can never move another tile, only opens paths. Nothing else need be tried.
      if (safeMove === null && tiles === 2 && this.#slider.movesNoOther(cells, a, b, parent !== NO_NODE)) {
        safeMove = found[i];
      } else nodes.addMove(packMove(a, b, guide.merit(cells, a, b, tiles, age), age === "postponed"));
      postponed += Number(age === "postponed");
    }
    if (safeMove !== null) nodes.addOnlyMove(safeMove);
    return postponed;
  }

  #result(winnable: Winnable): SearchResult {
    return { winnable, moves: this.#nodes.movesTo(this.#deepest) };
  }
}
