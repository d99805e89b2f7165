import { FeatureCounter } from "./feature_counter.ts";
import { FEATURES, PENDING_LINE, PLAN, PLANS } from "./features.ts";
import { afterClearing, clearingMoves, type Move } from "./moves.ts";
import { type Model, weigh } from "./model.ts";
import type { SearchPosition } from "./search_position.ts";

const READY_FOUR = PLAN + PLANS.indexOf("aaaa. ready");

/** About how often a line that one move can complete is still so after three balls have landed. */
const CHANCE_TO_CLEAR = 0.8;

/** Rates a position on which new balls are about to land: its feature counts times their weights. */
export class Evaluator {
  /** How many positions it has rated, for the search's budget. */
  nodes = 0;
  readonly #position: SearchPosition;
  readonly #model: Model;
  readonly #counter: FeatureCounter;
  readonly #expected = new Float32Array(FEATURES.length);

  constructor(position: SearchPosition, next: readonly number[], model: Model) {
    this.#position = position;
    this.#model = model;
    this.#counter = new FeatureCounter(position, next);
  }

  /** Sets the colours that are about to land. */
  preview(next: readonly number[]): void {
    this.#counter.preview(next);
  }

  worth(): number {
    return weigh(this.features(), this.#model.blendFor(this.#position).full);
  }

  /**
   * The count of each feature. The next call overwrites them. If one move could complete a line, they are averaged
   * with the counts after that line has vanished, since its balls will probably not be in the way for long.
   */
  features(): Float32Array {
    const counts = this.#count();
    if (counts[READY_FOUR] === 0) return counts;
    this.#expected.fill(0);
    this.#expect(counts, 1);
    return this.#expected;
  }

  #count(): Float32Array {
    this.nodes++;
    return this.#counter.count();
  }

  /** Adds these counts to the average with weight `chance`. Part of that weight goes to the board after a clearing. */
  #expect(counts: Float32Array, chance: number): void {
    const expected = this.#expected;
    const clearing = counts[READY_FOUR] > 0 ? this.#likeliestClearing() : undefined;
    const goesOn = clearing ? chance * CHANCE_TO_CLEAR : 0;
    for (let feature = 0; feature < counts.length; feature++) {
      expected[feature] += (chance - goesOn) * counts[feature];
    }
    if (!clearing) return;
    expected[PENDING_LINE] += chance;
    afterClearing(this.#position, clearing, () => this.#expect(this.#count(), goesOn));
  }

  /** Of the moves that clear a line, the one whose ball is worth least where it stands now. */
  #likeliestClearing(): Move | undefined {
    const position = this.#position;
    const moves = clearingMoves(position, this.#counter.regions);
    if (moves.length <= 1) return moves[0];
    const { quick } = this.#model.blendFor(position);
    const losses = moves.map(({ from }) => position.gainOfBall(from, position.cells[from], quick));
    return moves[losses.indexOf(Math.min(...losses))];
  }
}
