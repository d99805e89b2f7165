import type { Board, Piece } from "../../base/grid.ts";
import { promisingMoves } from "./candidates.ts";
import { Evaluator } from "./evaluator.ts";
import { sampleLandings } from "./landings.ts";
import type { Model } from "./model.ts";
import { afterClearing, afterLanding, afterMoving, clearingMoves, type Move } from "./moves.ts";
import { SearchPosition } from "./search_position.ts";
import { Regions } from "./regions.ts";
import { type Candidate, Shortlist } from "./shortlist.ts";

/** How widely to search. There are three stages, and each passes its best few moves to a slower, more accurate one. */
export interface Effort {
  /** How many promising moves are rated in full. */
  readonly judged: number;
  /** How many of those are followed by a second move. */
  readonly followed: number;
  /** With how many sampled landings the best of those are then tried. */
  readonly landings: number;
}

/** An effort that looks one move ahead. */
export function oneMoveDeep(judged: number): Effort {
  return { judged, followed: 1, landings: 0 };
}

export const SECOND_MOVE = oneMoveDeep(6);
const REPLY_TO_LANDING = oneMoveDeep(4);

/** How many clearing moves are followed by a second move, at most. */
export const CLEARINGS_FOLLOWED = 3;

/** At most this many moves are tried against landings, and none that trails the best by more than the margin. */
const FINALISTS = 4;
const FINALIST_MARGIN = 10;

/** A move's worth is a weighted mean of a stage's rating and the worth so far. This is the new rating's weight. */
const LATER_STAGE_WEIGHT = 0.6;

/** The node budget is this divided by the number of cells, since a larger board takes longer to judge. */
const BUDGET_IN_CELLS = 45_000;

/** The best move found, with its worth. Undefined if no ball can move. */
export function bestMove(
  board: Board,
  next: readonly number[],
  model: Model,
  effort: Effort,
): Candidate | undefined {
  return new Search(board, next, model).best(effort);
}

/** A search from one position. Its stages are public so that other searches can be built of them. */
export class Search {
  readonly position: SearchPosition;
  readonly #board: Board;
  readonly #next: readonly number[];
  readonly #model: Model;
  readonly #regions: Regions;
  readonly #evaluator: Evaluator;

  constructor(board: Board, next: readonly number[], model: Model) {
    this.#board = board;
    this.#next = next;
    this.#model = model;
    this.position = new SearchPosition(board);
    this.#regions = new Regions(this.position);
    this.#evaluator = new Evaluator(this.position, next, model);
  }

  /** The best move found. If any move clears a line, one of those is chosen: it brings no new balls, so it is safe. */
  best(effort: Effort): Candidate | undefined {
    const clearing = this.clearingMoves();
    return clearing.length > 0 ? this.#bestClearing(clearing, effort) : this.#bestQuiet(effort);
  }

  clearingMoves(): Move[] {
    this.#regions.update();
    return clearingMoves(this.position, this.#regions);
  }

  promisingMoves(count: number): Candidate[] {
    this.#regions.update();
    return promisingMoves(this.position, this.#regions, this.#model.blendFor(this.position).quick, count);
  }

  /** The worth of the position as it stands. */
  worth(): number {
    return this.#evaluator.worth();
  }

  /** The worth of any move that clears nothing, as the first two stages would judge it. */
  worthOfQuiet(move: Move): number {
    return afterMoving(this.position, move, () => revise(this.worth(), this.worthAfterBestMove(SECOND_MOVE)));
  }

  #bestClearing(moves: readonly Move[], { judged, followed }: Effort): Candidate {
    const position = this.position;
    const keep = Math.min(followed, CLEARINGS_FOLLOWED);
    const leaders = this.rank(
      moves,
      keep,
      (move) => afterClearing(position, move, () => this.#evaluator.worth()),
    );
    return this.rank(
      leaders,
      1,
      (move) => afterClearing(position, move, () => this.worthAfterBestMove(oneMoveDeep(judged))),
    )[0];
  }

  #bestQuiet({ judged, followed, landings }: Effort): Candidate | undefined {
    const position = this.position;
    const moves = promisingMoves(position, this.#regions, this.#model.blendFor(position).quick, judged);
    const leaders = this.rank(
      moves,
      followed,
      (move) => afterMoving(position, move, () => this.#evaluator.worth()),
    );
    if (leaders.length <= 1) return leaders[0];

    // Stage 2 looks one move further. It ignores the balls that land in between, which seldom prevent that move.
    const finalists = this.rank(
      leaders,
      FINALISTS,
      (move) => revise(move.worth, afterMoving(position, move, () => this.worthAfterBestMove(SECOND_MOVE))),
    )
      .filter((move, _, [best]) => move.worth > best.worth - FINALIST_MARGIN);
    return landings > 0 && finalists.length > 1 ? this.#bestAfterLandings(finalists, landings) : finalists[0];
  }

  /**
   * Stage 3 tries every move with the same sampled landings, so that luck largely cancels out when they are
   * compared.
   */
  #bestAfterLandings(moves: readonly Candidate[], count: number): Candidate {
    const position = this.position;
    const totals = moves.map(() => 0);
    let tried = 0;
    for (const { cells, next } of sampleLandings(this.#board, this.#next, count)) {
      if (this.#isOverBudget()) break;
      this.#evaluator.preview(next);
      moves.forEach((move, i) => {
        // A ball that was to land on the move's target lands on the cell that the move left.
        const balls = this.#next.map((
          color,
          ball,
        ): Piece => [cells[ball] === move.to ? move.from : cells[ball], color]);
        const reply = (): number => this.worthAfterBestMove(REPLY_TO_LANDING);
        totals[i] += afterMoving(position, move, () => afterLanding(position, balls, reply));
      });
      tried++;
    }
    this.#evaluator.preview(this.#next);
    if (tried === 0) return moves[0];

    const best = new Shortlist(1);
    moves.forEach(({ from, to, worth }, i) => best.offer(from, to, revise(worth, totals[i] / tried)));
    return best.moves[0];
  }

  /** The worth of the best move from here, or of the position itself if no ball can move. */
  worthAfterBestMove(effort: Effort): number {
    return this.best(effort)?.worth ?? this.#evaluator.worth();
  }

  /** The best `keep` of the moves. The first is always rated, and the rest while the budget lasts. */
  rank<M extends Move>(moves: readonly M[], keep: number, worthOf: (move: M) => number): Candidate[] {
    const shortlist = new Shortlist(keep);
    for (const move of moves) {
      shortlist.offer(move.from, move.to, worthOf(move));
      if (this.#isOverBudget()) break;
    }
    return shortlist.moves;
  }

  #isOverBudget(): boolean {
    return this.#evaluator.nodes * this.position.geometry.area >= BUDGET_IN_CELLS;
  }
}

export function revise(worth: number, rating: number): number {
  return worth + LATER_STAGE_WEIGHT * (rating - worth);
}
