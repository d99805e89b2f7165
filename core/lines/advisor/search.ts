import type { Board, Piece } from "../../base/grid.ts";
import { promisingMoves } from "./candidates.ts";
import { Judge } from "./judge.ts";
import { imagineLandings } from "./landings.ts";
import type { Model } from "./model.ts";
import { afterClearing, afterLanding, afterMoving, clearingMoves, type Move } from "./moves.ts";
import { Position } from "./position.ts";
import { Regions } from "./regions.ts";
import { type Candidate, Shortlist } from "./shortlist.ts";

/** How widely to search. Each stage passes its best few moves to a slower and wiser one. */
export interface Effort {
  /** How many promising moves are judged in full. */
  readonly judged: number;
  /** How many of those are followed by a second move. */
  readonly followed: number;
  /** Against how many imagined landings the finalists are tried. */
  readonly landings: number;
}

/** An effort that looks one move ahead. */
export function glance(judged: number): Effort {
  return { judged, followed: 1, landings: 0 };
}

export const SECOND_MOVE = glance(6);
const REPLY_TO_LANDING = glance(4);

/** How many clearing moves are followed by a second move, at most. */
export const CLEARINGS_FOLLOWED = 3;

/** At most this many moves are tried against landings, and none that trails the best by more than the margin. */
const FINALISTS = 4;
const FINALIST_MARGIN = 10;

/** How far each stage's verdict on a move replaces that of the stage before. */
const TRUST = 0.6;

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
  readonly position: Position;
  readonly #board: Board;
  readonly #next: readonly number[];
  readonly #model: Model;
  readonly #regions: Regions;
  readonly #judge: Judge;

  constructor(board: Board, next: readonly number[], model: Model) {
    this.#board = board;
    this.#next = next;
    this.#model = model;
    this.position = new Position(board);
    this.#regions = new Regions(this.position);
    this.#judge = new Judge(this.position, next, model);
  }

  /** Clearing brings no new balls, so it is a free move that cannot lose the game. It is always taken. */
  best(effort: Effort): Candidate | undefined {
    const clearing = this.clearingMoves();
    return clearing.length > 0 ? this.#bestClearing(clearing, effort) : this.#bestQuiet(effort);
  }

  clearingMoves(): Move[] {
    this.#regions.survey();
    return clearingMoves(this.position, this.#regions);
  }

  promisingMoves(count: number): Candidate[] {
    this.#regions.survey();
    return promisingMoves(this.position, this.#regions, this.#model.blendFor(this.position).quick, count);
  }

  /** The worth of the position as it stands. */
  worth(): number {
    return this.#judge.worth();
  }

  /** The worth of any move that clears nothing, as the first two stages would judge it. */
  worthOfQuiet(move: Move): number {
    return afterMoving(this.position, move, () => revise(this.worth(), this.outlook(SECOND_MOVE)));
  }

  #bestClearing(moves: readonly Move[], { judged, followed }: Effort): Candidate {
    const position = this.position;
    const keep = Math.min(followed, CLEARINGS_FOLLOWED);
    const leaders = this.rank(
      moves,
      keep,
      (move) => afterClearing(position, move, () => this.#judge.worth()),
    );
    return this.rank(
      leaders,
      1,
      (move) => afterClearing(position, move, () => this.outlook(glance(judged))),
    )[0];
  }

  #bestQuiet({ judged, followed, landings }: Effort): Candidate | undefined {
    const position = this.position;
    const moves = promisingMoves(position, this.#regions, this.#model.blendFor(position).quick, judged);
    const leaders = this.rank(
      moves,
      followed,
      (move) => afterMoving(position, move, () => this.#judge.worth()),
    );
    if (leaders.length <= 1) return leaders[0];

    // Most of what can be done now can still be done after three balls land, so this stage leaves them out.
    const finalists = this.rank(
      leaders,
      FINALISTS,
      (move) => revise(move.worth, afterMoving(position, move, () => this.outlook(SECOND_MOVE))),
    )
      .filter((move, _, [best]) => move.worth > best.worth - FINALIST_MARGIN);
    return landings > 0 && finalists.length > 1 ? this.#bestAfterLandings(finalists, landings) : finalists[0];
  }

  /** Every move meets the same landings, so that luck largely cancels out when they are compared. */
  #bestAfterLandings(moves: readonly Candidate[], count: number): Candidate {
    const position = this.position;
    const totals = moves.map(() => 0);
    let tried = 0;
    for (const { cells, next } of imagineLandings(this.#board, this.#next, count)) {
      if (this.#isSpent()) break;
      this.#judge.preview(next);
      moves.forEach((move, i) => {
        // The cell that the ball leaves stands in for the one that it fills.
        const balls = this.#next.map((
          color,
          ball,
        ): Piece => [cells[ball] === move.to ? move.from : cells[ball], color]);
        const reply = (): number => this.outlook(REPLY_TO_LANDING);
        totals[i] += afterMoving(position, move, () => afterLanding(position, balls, reply));
      });
      tried++;
    }
    this.#judge.preview(this.#next);
    if (tried === 0) return moves[0];

    const best = new Shortlist(1);
    moves.forEach(({ from, to, worth }, i) => best.offer(from, to, revise(worth, totals[i] / tried)));
    return best.moves[0];
  }

  /** The worth of the position to a player who may move once more. */
  outlook(effort: Effort): number {
    return this.best(effort)?.worth ?? this.#judge.worth();
  }

  /** The best `keep` of the moves. The first is always weighed, and the rest while the budget lasts. */
  rank<M extends Move>(moves: readonly M[], keep: number, worthOf: (move: M) => number): Candidate[] {
    const shortlist = new Shortlist(keep);
    for (const move of moves) {
      shortlist.offer(move.from, move.to, worthOf(move));
      if (this.#isSpent()) break;
    }
    return shortlist.moves;
  }

  #isSpent(): boolean {
    return this.#judge.nodes * this.position.geometry.area >= BUDGET_IN_CELLS;
  }
}

export function revise(worth: number, verdict: number): number {
  return worth + TRUST * (verdict - worth);
}
