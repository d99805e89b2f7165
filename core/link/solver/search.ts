import type { Board } from "../../base/grid.ts";
import type { Pair } from "../pair.ts";
import type { Plan } from "../plan.ts";
import type { Shift } from "../shift.ts";
import { countTiles } from "../stones.ts";
import { Frontier, type Lead } from "./frontier.ts";
import { Guide } from "./guide.ts";
import { Moves } from "./moves.ts";
import { firstOf, packMove, secondOf, sorted, unpackMove } from "./packed.ts";
import { Positions, START } from "./positions.ts";
import { Slider } from "./slider.ts";

/** Whether the board can still be won. Both `yes` and `no` are proven. */
export const WINNABLE = ["yes", "no", "unknown"] as const;

export type Winnable = typeof WINNABLE[number];

/** Which move is tried first: one of a scarce kind, early in the plan, and seldom tried elsewhere. */
const MERIT = { tileOfKind: -14, turn: -1, wear: -21 };

/**
 * What makes a position promising, tuned on the hardest levels. The fewer kinds the tiles have, the more of
 * them match. Later finds and fresh moves count for more, or every dive would fall into the same trap.
 */
const WORTH = {
  removableKind: 35,
  removablePair: 9,
  exposedTile: 8,
  kindLeft: -105,
  turn: -1,
  lateness: 2,
  wear: -45,
  moveTried: -135,
};

/** A node's cost in the budget follows its time, so that large and crowded boards get fewer nodes. */
const COST = { node: 100, cell: 1, pathTest: 4 };

/** What a search learned, and the longest line of play that it found: with `yes`, a winning one. */
export interface Finding {
  winnable: Winnable;
  moves: Pair[];
}

/**
 * Looks for a way to clear the board. `no` means that it ran out of positions before it ran out of budget.
 * The plan need not win: it only suggests which moves to try first.
 */
export function search(board: Board, shift: Shift, budget: number, plan: Plan = []): Finding {
  return new Search(board, shift, plan).run(budget);
}

class Search {
  readonly #shift: Shift;
  readonly #movesToWin: number;
  readonly #nodeCost: number;
  readonly #positions: Positions;
  readonly #moves: Moves;
  readonly #slider: Slider;
  readonly #guide: Guide;
  readonly #frontier = new Frontier();
  #spent = 0;
  #deepest: Lead;

  constructor(board: Board, shift: Shift, plan: Plan) {
    this.#shift = shift;
    this.#movesToWin = countTiles(board) / 2;
    this.#nodeCost = COST.node + COST.cell * board.cells.length;
    this.#positions = new Positions(board.cells);
    this.#moves = new Moves(board);
    this.#slider = new Slider(board, shift);
    this.#guide = new Guide(board, shift, plan);
    const untried = this.#movesWorthTrying();
    this.#deepest = { position: START, parent: null, move: 0, depth: 0, turns: 0, promise: 0, untried };
  }

  run(budget: number): Finding {
    for (let lead: Lead | null = this.#deepest; lead !== null; lead = this.#frontier.take()) {
      this.#follow(lead);
      if (this.#deepest.depth === this.#movesToWin) return this.#finding("yes");
      if (this.#spent >= budget) return this.#finding("unknown");
    }
    return this.#finding("no");
  }

  /** Tries the lead's moves until one reaches a new position. The rest wait their turn. */
  #follow(lead: Lead): void {
    const positions = this.#positions, known = positions.size;
    while (lead.untried.length > 0 && positions.size === known) {
      const move = lead.untried.pop()!;
      this.#spent += this.#nodeCost;
      positions.load(lead.position);
      const kind = positions.cells[firstOf(move)];
      this.#slider.remove(positions.cells, unpackMove(move), lead.position !== START);
      if (positions.add() === known) this.#judge(known, lead, move, kind);
    }
    lead.promise += WORTH.moveTried;
    if (lead.untried.length > 0) this.#frontier.add(lead);
  }

  /** Makes a lead of the position just added. */
  #judge(position: number, parent: Lead, move: number, kind: number): void {
    const guide = this.#guide, moves = this.#moves, a = firstOf(move), b = secondOf(move);
    guide.noteTry(kind, a, b);
    const untried = this.#movesWorthTrying();
    const turns = parent.turns + guide.turns(kind, a, b);
    const promise = WORTH.removableKind * moves.kinds + WORTH.removablePair * moves.count +
      WORTH.exposedTile * moves.exposed + WORTH.kindLeft * moves.kindsLeft + WORTH.turn * turns +
      WORTH.lateness * position + WORTH.wear * guide.wear(kind, a, b);
    const lead: Lead = { position, parent, move, depth: parent.depth + 1, turns, promise, untried };
    if (lead.depth > this.#deepest.depth) this.#deepest = lead;
    if (untried.length > 0) this.#frontier.add(lead);
  }

  /** The moves of the loaded position, with the best last. */
  #movesWorthTrying(): number[] {
    const { cells } = this.#positions, guide = this.#guide;
    const { count, found, tilesOf, pathTests } = this.#moves.scan(cells);
    this.#spent += COST.pathTest * pathTests;
    const ranked = new Array<number>(count);
    for (let i = 0; i < count; i++) {
      const a = firstOf(found[i]), b = secondOf(found[i]), kind = cells[a];
      // Where nothing slides, taking the last pair of a kind only opens paths, so nothing else need be tried.
      if (tilesOf[kind] === 2 && this.#shift === "none") return [found[i]];
      const merit = MERIT.tileOfKind * tilesOf[kind] + MERIT.turn * guide.turns(kind, a, b) +
        MERIT.wear * guide.wear(kind, a, b);
      ranked[i] = packMove(a, b, merit);
    }
    return sorted(ranked);
  }

  #finding(winnable: Winnable): Finding {
    const moves: Pair[] = [];
    for (let lead = this.#deepest; lead.parent; lead = lead.parent) moves.push(unpackMove(lead.move));
    return { winnable, moves: moves.reverse() };
  }
}
