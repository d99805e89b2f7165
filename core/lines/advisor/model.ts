import { FEATURES, LOCAL_FEATURES } from "./features.ts";
import type { SearchPosition } from "./search_position.ts";

/** For each feature by name, its weight on a roomy board and on a crowded one. A missing feature weighs 0. */
export type FeatureWeights = Readonly<Record<string, readonly number[]>>;

/** `full` rates a position. `quick` has the local features only, and picks the moves that are rated in full. */
export interface Weights {
  readonly full: FeatureWeights;
  readonly quick: FeatureWeights;
}

/** The shares of the board that are filled when it counts as wholly roomy, and as wholly crowded. */
const ROOMY = 0.2;
const CROWDED = 0.7;

/** From 0 for a roomy board to 1 for a crowded one. */
export function crowdedness(balls: number, area: number): number {
  return Math.min(1, Math.max(0, (balls / area - ROOMY) / (CROWDED - ROOMY)));
}

/** The weights for one number of balls on one size of board, in the order of `FEATURES`. */
export interface Blend {
  readonly full: Float32Array;
  readonly quick: Float32Array;
}

/** Gives the weights for a board, interpolated between the roomy and the crowded ones by how full it is. */
export class Model {
  readonly #full: readonly (readonly number[])[];
  readonly #quick: readonly (readonly number[])[];
  readonly #leastCrowdedness: number;
  readonly #blends = new Map<number, Blend>();

  /** Boards of less than `leastCrowdedness` are weighed as if they had that much. */
  constructor({ full, quick }: Weights, leastCrowdedness = 0) {
    this.#leastCrowdedness = leastCrowdedness;
    this.#full = FEATURES.map((name) => full[name] ?? [0, 0]);
    this.#quick = FEATURES.slice(0, LOCAL_FEATURES).map((name) => quick[name] ?? [0, 0]);
  }

  blendFor({ balls, geometry }: SearchPosition): Blend {
    const share = Math.max(this.#leastCrowdedness, crowdedness(balls, geometry.area));
    let blend = this.#blends.get(share);
    if (!blend) {
      const mix = ([roomy, crowded]: readonly number[]): number => roomy + (crowded - roomy) * share;
      blend = { full: Float32Array.from(this.#full, mix), quick: Float32Array.from(this.#quick, mix) };
      this.#blends.set(share, blend);
    }
    return blend;
  }
}

/** The sum of each count times its weight. */
export function weigh(counts: Float32Array, weights: Float32Array): number {
  let sum = 0;
  for (let feature = 0; feature < weights.length; feature++) sum += counts[feature] * weights[feature];
  return sum;
}
