import { emptyCells, without, withPieces } from "../../../core/base/grid.ts";
import type { Random } from "../../../core/base/random.ts";
import { Evaluator } from "../../../core/lines/advisor/evaluator.ts";
import { crowdedness, type Model } from "../../../core/lines/advisor/model.ts";
import { SearchPosition } from "../../../core/lines/advisor/search_position.ts";
import { bestMove, oneMoveDeep } from "../../../core/lines/advisor/search.ts";
import { cellsInLines } from "../../../core/lines/clearing.ts";
import { drawColors, scatter } from "../../../core/lines/arrival.ts";
import { openingPosition, type Position } from "../../../core/lines/position.ts";
import { CLASSIC } from "../../../core/lines/ruleset.ts";
import { playTurn } from "../../../core/lines/turn.ts";

const COLORS = 7;

/** One move deep: several times as many positions a minute as a hint's own search would give. */
const EFFORT = oneMoveDeep(16);

/** How many positions are played between one handicap and the next. */
const STINT = 60;

/** A position on which balls were about to land, and what the model made of it. */
export interface Step {
  readonly features: Float32Array;
  readonly localFeatures: Int16Array;
  readonly balls: number;
  readonly crowdedness: number;
  readonly worth: number;
}

/** Steps that followed one another in a game. */
export interface Stint {
  readonly area: number;
  readonly steps: readonly Step[];
  readonly lost: boolean;
}

/** An endless run of games on one size of board, which the advisor plays against itself to learn from. */
export class Practice {
  readonly #size: number;
  readonly #handicap: number;
  readonly #random: Random;
  #position: Position;

  /** Good play seldom meets a crowded board, so each stint starts with up to `handicap` extra balls. */
  constructor(size: number, handicap: number, random: Random) {
    this.#size = size;
    this.#handicap = handicap;
    this.#random = random;
    this.#position = openingPosition(CLASSIC, size, COLORS, random);
  }

  /** Plays one stint, or until the game is lost. */
  playStint(model: Model): Stint {
    this.#addHandicap();
    const area = this.#size ** 2;
    const steps: Step[] = [];
    while (steps.length < STINT) {
      const { board, next } = this.#position;
      const { from, to, worth } = bestMove(board, next, model, EFFORT)!;
      const turn = playTurn(CLASSIC, this.#position, from, to)!;
      this.#position = turn.position;
      if (turn.phases[0]?.type !== "burst") {
        const position = new SearchPosition(board);
        position.move(from, to);
        steps.push({
          features: new Evaluator(position, next, model).features(),
          localFeatures: position.localCounts,
          crowdedness: crowdedness(position.balls, area),
          balls: position.balls,
          worth,
        });
      }
      if (turn.over) {
        this.#position = openingPosition(CLASSIC, this.#size, COLORS, this.#random);
        return { area, steps, lost: true };
      }
    }
    return { area, steps, lost: false };
  }

  #addHandicap(): void {
    const { board } = this.#position;
    if (emptyCells(board).length < board.cells.length / 2) return;
    const colors = drawColors(this.#random.below(this.#handicap + 1), COLORS, this.#random);
    const fuller = withPieces(board, scatter(board, colors, this.#random));
    this.#position = { ...this.#position, board: without(fuller, cellsInLines(fuller)) };
  }
}
