import { type Board, emptyCells, type Piece } from "../../base/grid.ts";
import { Random } from "../../base/random.ts";
import type { Preview } from "../spawn.ts";
import type { Model } from "./model.ts";
import { afterClearing, afterLanding, afterMoving, type Move } from "./moves.ts";
import { CLEARINGS_FOLLOWED, type Effort, revise, Search, SECOND_MOVE } from "./search.ts";
import type { Candidate } from "./shortlist.ts";

/** How widely to search when no landings need be imagined. */
export type Breadth = Pick<Effort, "judged" | "followed">;

/** On how many cells a displaced ball is imagined. */
const SPARE_CELLS = 3;

/** The worth of a full board. The weights know it only as a crowded one. */
const LOST = -100_000;

/** The search for Lines 98, which judges each move by the board that it leaves once the known balls land. */
export class Foresight {
  readonly #search: Search;
  readonly #balls: readonly Piece[];
  readonly #spareCells: readonly number[];

  constructor(board: Board, { next, landing }: Preview, model: Model) {
    // What is previewed after this landing is not known yet.
    this.#search = new Search(board, [], model);
    this.#balls = landing.map((cell, i) => [cell, next[i]]);
    const free = emptyCells(board).filter((cell) => !landing.includes(cell));
    this.#spareCells = Random.fromSeed(landing.join()).shuffled(free).slice(0, SPARE_CELLS);
  }

  /** The best move found, with its worth. Undefined if no ball can move. */
  best(breadth: Breadth): Candidate | undefined {
    const clearing = this.#search.clearingMoves();
    return clearing.length > 0 ? this.#bestClearing(clearing, breadth) : this.#bestQuiet(breadth);
  }

  /** The worth of any move that clears nothing, as both stages would judge it. */
  worthOfQuiet(move: Move): number {
    const search = this.#search;
    return this.#afterTurn(move, () => revise(search.worth(), search.outlook(SECOND_MOVE)));
  }

  /** The same balls are still to land after a clearing, so it is worth what the next move makes of them. */
  #bestClearing(moves: readonly Move[], { judged, followed }: Breadth): Candidate {
    const search = this.#search;
    const { position } = search;
    const landed = (): number => afterLanding(position, this.#balls, () => search.worth());
    const keep = Math.min(followed, CLEARINGS_FOLLOWED);
    const leaders = search.rank(moves, keep, (move) => afterClearing(position, move, landed));
    const outlook = (): number =>
      this.best({ judged: Math.ceil(judged / 2), followed: 1 })?.worth ?? landed();
    return search.rank(leaders, 1, (move) => afterClearing(position, move, outlook))[0];
  }

  #bestQuiet({ judged, followed }: Breadth): Candidate | undefined {
    const search = this.#search;
    const leaders = search.rank(
      this.#promisingMoves(judged),
      followed,
      (move) => this.#afterTurn(move, () => search.worth()),
    );
    if (leaders.length <= 1) return leaders[0];
    return search.rank(
      leaders,
      1,
      (move) => revise(move.worth, this.#afterTurn(move, () => search.outlook(SECOND_MOVE))),
    )[0];
  }

  /** The moves that look best with the known balls down, and those that look best before they land. */
  #promisingMoves(count: number): Move[] {
    const search = this.#search;
    const { position } = search;
    const now = search.promisingMoves(count);
    for (const [cell, color] of this.#balls) position.put(cell, color);
    const then = search.promisingMoves(count);
    for (const [cell] of this.#balls) position.take(cell);
    const isNew = ({ from, to }: Move): boolean => !now.some((move) => move.from === from && move.to === to);
    const isThere = ({ from }: Move): boolean => this.#balls.every(([cell]) => cell !== from);
    return [...now, ...then.filter((move) => isThere(move) && isNew(move))];
  }

  /** Plays a move that clears nothing, lands the balls, and looks. A displaced ball is tried on a few cells. */
  #afterTurn(move: Move, worth: () => number): number {
    const { position } = this.#search;
    const look = (): number => position.balls === position.geometry.area ? LOST : worth();
    return afterMoving(position, move, () => {
      if (this.#balls.every(([cell]) => cell !== move.to)) return afterLanding(position, this.#balls, look);
      const spares = this.#spareCells.length > 0 ? this.#spareCells : [move.from];
      const worths = spares.map((spare) => {
        const balls = this.#balls.map(([cell, color]): Piece => [cell === move.to ? spare : cell, color]);
        return afterLanding(position, balls, look);
      });
      return worths.reduce((sum, worth) => sum + worth) / worths.length;
    });
  }
}
