import { type Board, emptyCells, type Piece } from "../../base/grid.ts";
import { Random } from "../../base/random.ts";
import type { Preview } from "../arrival.ts";
import type { Model } from "./model.ts";
import { afterClearing, afterLanding, afterMoving, type Move } from "./moves.ts";
import { CLEARINGS_FOLLOWED, type Effort, revise, Search, SECOND_MOVE } from "./search.ts";
import type { Candidate } from "./shortlist.ts";

/** How widely to search. The landing cells are known, so no random landings are sampled. */
export type Breadth = Pick<Effort, "judged" | "followed">;

/** If a move takes a landing cell, the displaced ball is tried on this many others, and the results are averaged. */
const SPARE_CELLS = 3;

/** The worth of a full board, which ends the game. The weights alone would rate it as merely very crowded. */
const LOST = -100_000;

/** The search for Lines 98, which judges each move by the board that it leaves once the known balls land. */
export class KnownLandingSearch {
  readonly #search: Search;
  readonly #balls: readonly Piece[];
  readonly #spareCells: readonly number[];

  constructor(board: Board, { next, landing }: Required<Preview>, model: Model) {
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

  /** The worth of any move that clears nothing, rated as `best` rates it. */
  worthOfQuiet(move: Move): number {
    const search = this.#search;
    return this.#afterTurn(move, () => revise(search.worth(), search.worthAfterBestMove(SECOND_MOVE)));
  }

  /**
   * After a move that clears, the same balls are still to land. So each such move is rated by the best move
   * after it.
   */
  #bestClearing(moves: readonly Move[], { judged, followed }: Breadth): Candidate {
    const search = this.#search;
    const { position } = search;
    const landed = (): number => afterLanding(position, this.#balls, () => search.worth());
    const keep = Math.min(followed, CLEARINGS_FOLLOWED);
    const leaders = search.rank(moves, keep, (move) => afterClearing(position, move, landed));
    const withNextMove = (): number =>
      this.best({ judged: Math.ceil(judged / 2), followed: 1 })?.worth ?? landed();
    return search.rank(leaders, 1, (move) => afterClearing(position, move, withNextMove))[0];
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
      (move) => revise(move.worth, this.#afterTurn(move, () => search.worthAfterBestMove(SECOND_MOVE))),
    )[0];
  }

  /** The moves that look best on the board as it is, and those that look best once the previewed balls have landed. */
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

  /** Plays a move that clears nothing, lands the balls, and gives `worth()` of the result. */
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
