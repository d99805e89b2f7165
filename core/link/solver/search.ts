import type { Board } from "../../base/grid.ts";
import type { Winnable } from "../hint.ts";
import type { Pair } from "../path.ts";
import type { Shift } from "../shift.ts";
import { tileCells } from "../stones.ts";
import { Frontier, type Lead } from "./frontier.ts";
import { KIND_LIMIT, Moves } from "./moves.ts";
import { Positions, START } from "./positions.ts";
import { Slider } from "./slider.ts";

/** How many moves of a position are tried before the search goes deeper. The rest wait their turn. */
const BATCH = 4;

/**
 * What makes a position promising, tuned on 10 × 16 boards with 36 kinds. A kind that is down to its last
 * pair leaves no choice of partner. Later finds count for more, or every dive would fall into the same trap.
 */
const WORTH = { removableKind: 40, removablePair: 6, exposedTile: 6, lastPair: -50, lateness: 1 };

/** A node's cost in the budget follows its time, so that large and crowded boards get fewer nodes. */
const COST = { node: 100, cell: 1, pathTest: 4 };

/** What a search learned, and the longest line of play that it found: with `yes`, a winning one. */
export interface Finding {
  winnable: Winnable;
  moves: Pair[];
}

/** Looks for a way to clear the board. `no` means that it ran out of positions before it ran out of budget. */
export function search(board: Board, shift: Shift, budget: number): Finding {
  return new Search(board, shift, budget).run();
}

class Search {
  readonly #shift: Shift;
  readonly #movesToWin: number;
  readonly #nodeCost: number;
  readonly #positions: Positions;
  readonly #moves: Moves;
  readonly #slider: Slider;
  readonly #frontier = new Frontier();
  /** How many tiles of each kind the lead being followed has. */
  readonly #counts = new Uint16Array(KIND_LIMIT);
  #budget: number;
  #nodes = 0;
  #deepest: Lead = { position: START, depth: 0, lastPairs: 0, promise: 0, untried: null };

  constructor(board: Board, shift: Shift, budget: number) {
    this.#shift = shift;
    this.#budget = budget;
    this.#movesToWin = tileCells(board).length / 2;
    this.#nodeCost = COST.node + COST.cell * board.cells.length;
    this.#positions = new Positions(board.cells, Math.ceil(budget / this.#nodeCost) + BATCH);
    this.#moves = new Moves(board);
    this.#slider = new Slider(board, shift);
    this.#frontier.add(this.#deepest);
  }

  run(): Finding {
    while (this.#deepest.depth < this.#movesToWin) {
      const lead = this.#frontier.take();
      if (lead === null) return this.#finding("no");
      if (this.#budget <= 0) return this.#finding("unknown");
      this.#follow(lead);
    }
    return this.#finding("yes");
  }

  #follow(lead: Lead): void {
    const { cells } = this.#positions;
    const counts = this.#counts.fill(0);
    this.#positions.load(lead.position);
    for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
    const untried = lead.untried ??= this.#movesWorthTrying();
    for (let tried = 0; tried < BATCH && untried.length > 0; tried++) this.#try(lead, untried.pop()!);
    if (untried.length > 0) this.#frontier.add(lead);
  }

  /** The moves of the loaded position, with the scarcest kinds last, to be tried first. */
  #movesWorthTrying(): Pair[] {
    const { cells } = this.#positions, counts = this.#counts;
    const pairs = this.#scan().all();
    // Where nothing slides, taking the last pair of a kind only opens paths, so nothing else need be tried.
    const harmless = this.#shift === "none" && pairs.find((pair) => counts[cells[pair[0]]] === 2);
    if (harmless) return [harmless];
    if (pairs.length > BATCH) pairs.sort((a, b) => counts[cells[a[0]]] - counts[cells[b[0]]]);
    return pairs.reverse();
  }

  #try(parent: Lead, pair: Pair): void {
    const positions = this.#positions;
    this.#nodes++;
    this.#budget -= this.#nodeCost;
    positions.load(parent.position);
    const count = this.#counts[positions.cells[pair[0]]];
    this.#slider.remove(positions.cells, pair, parent.position !== START);
    const known = positions.size;
    const position = positions.add(parent.position, pair);
    if (position < known) return;

    const moves = this.#scan();
    const lastPairs = parent.lastPairs + (count === 4 ? 1 : count === 2 ? -1 : 0);
    const promise = WORTH.removableKind * moves.kinds + WORTH.removablePair * moves.count +
      WORTH.exposedTile * moves.exposed + WORTH.lastPair * lastPairs + WORTH.lateness * this.#nodes;
    const lead: Lead = { position, depth: parent.depth + 1, lastPairs, promise, untried: null };
    if (lead.depth > this.#deepest.depth) this.#deepest = lead;
    if (moves.count > 0) this.#frontier.add(lead);
  }

  #scan(): Moves {
    const moves = this.#moves.scan(this.#positions.cells);
    this.#budget -= COST.pathTest * moves.pathTests;
    return moves;
  }

  #finding(winnable: Winnable): Finding {
    return { winnable, moves: this.#positions.movesTo(this.#deepest.position) };
  }
}
