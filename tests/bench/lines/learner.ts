import { FEATURES, LOCAL_FEATURES } from "../../../core/lines/advisor/features.ts";
import type { FeatureWeights, Weights } from "../../../core/lines/advisor/model.ts";
import { addScaled, Equations } from "./equations.ts";
import type { Stint } from "./practice.ts";

/** How much the next turn matters beside this one. */
const DISCOUNT = 0.93;

/** The λ of TD(λ): how far back along a game a surprise is credited. */
const LAMBDA = 0.6;

/** How much the games of earlier rounds still count at each new one. */
const MEMORY = 0.7;

const RIDGE = 30;

/** Each ball on the board costs, and those on a board more than half full cost double. */
function reward(balls: number, area: number): number {
  const excess = balls - area / 2;
  return -(excess > 0 ? 2 * excess : excess);
}

/**
 * Fits the full weights by least-squares temporal differences, LSTD(λ): a position should be worth its reward
 * plus the discounted worth of the next. The quick weights are fitted to imitate the full ones.
 */
export class Learner {
  readonly #full = new Equations(2 * FEATURES.length);
  readonly #quick = new Equations(2 * LOCAL_FEATURES);

  study({ area, steps, lost }: Stint): void {
    const inputs = steps.map((step) => split(step.features, step.crowdedness));
    const credit = new Float64Array(2 * FEATURES.length);
    steps.forEach(({ localFeatures, crowdedness, balls, worth }, turn) => {
      const local = split(localFeatures, crowdedness);
      this.#quick.add(local, local, worth);

      addScaled(credit, credit, DISCOUNT * LAMBDA - 1);
      addScaled(credit, inputs[turn], 1);
      const change = inputs[turn];
      if (turn + 1 < steps.length) {
        addScaled(change, inputs[turn + 1], -DISCOUNT);
        this.#full.add(credit, change, reward(balls, area));
      } else if (lost) {
        // A lost game counts as a board that stays full for ever.
        this.#full.add(credit, change, reward(balls, area) + DISCOUNT * reward(area, area) / (1 - DISCOUNT));
      }
    });
  }

  /** The weights that suit all it has studied, recent rounds most. */
  endRound(): Weights {
    return { full: conclude(this.#full), quick: conclude(this.#quick) };
  }
}

/** Shares each count between its feature's roomy and crowded weights. */
function split(counts: ArrayLike<number>, crowdedness: number): Float64Array {
  const inputs = new Float64Array(2 * counts.length);
  for (let feature = 0; feature < counts.length; feature++) {
    inputs[2 * feature] = counts[feature] * (1 - crowdedness);
    inputs[2 * feature + 1] = counts[feature] * crowdedness;
  }
  return inputs;
}

function conclude(equations: Equations): FeatureWeights {
  const weights = equations.solve(RIDGE).map((weight) => Math.round(weight * 100) / 100);
  equations.fade(MEMORY);
  const names = FEATURES.slice(0, weights.length / 2);
  return Object.fromEntries(names.map((name, i) => [name, weights.slice(2 * i, 2 * i + 2)]));
}
