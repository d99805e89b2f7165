import {
  AMPLE_STOCK,
  CROWDING,
  CROWDING_STEPS,
  CUT_OFF_BALL,
  CUT_OFF_CELL,
  FEATURES,
  LOCAL_FEATURES,
  POCKET,
  POCKET_SIZES,
  STOCK,
} from "./features.ts";
import { Plans } from "./plans.ts";
import type { SearchPosition } from "./search_position.ts";
import { Regions, sizeOfSet } from "./regions.ts";
import { COLOR_SLOTS } from "./shapes.ts";

/** Counts every feature of a position, as it stands at each call. */
export class FeatureCounter {
  /** The regions at the last count. */
  readonly regions: Regions;
  readonly #position: SearchPosition;
  readonly #plans: Plans;
  readonly #previewed = new Uint8Array(COLOR_SLOTS);
  readonly #counts = new Float32Array(FEATURES.length);

  constructor(position: SearchPosition, next: readonly number[]) {
    this.#position = position;
    this.regions = new Regions(position);
    this.#plans = new Plans(position, this.regions, this.#previewed);
    this.preview(next);
  }

  /** Sets the colours that are about to land. */
  preview(next: readonly number[]): void {
    this.#previewed.fill(0);
    for (const color of next) this.#previewed[color]++;
  }

  /** The counts, in the order of `FEATURES`. The next call overwrites them. */
  count(): Float32Array {
    const counts = this.#counts.fill(0, LOCAL_FEATURES);
    counts.set(this.#position.localCounts);
    this.regions.update();
    this.#countBalls(counts);
    this.#countSpace(counts);
    this.#plans.count(counts);
    return counts;
  }

  #countBalls(counts: Float32Array): void {
    const { balls, geometry: { area } } = this.#position;
    for (let step = 0; step < CROWDING_STEPS.length; step++) {
      counts[CROWDING + step] = Math.max(0, balls - area * CROWDING_STEPS[step] / 100);
    }
    for (let color = 1; color < COLOR_SLOTS; color++) {
      counts[STOCK + Math.min(AMPLE_STOCK, this.regions.stock[color] + this.#previewed[color])]++;
    }
  }

  #countSpace(counts: Float32Array): void {
    const { count, largest, sizes, ballsReaching } = this.regions;
    for (let region = 1; region <= count; region++) {
      if (region === largest) continue;
      let sizeClass = 0;
      while (sizes[region] > POCKET_SIZES[sizeClass]) sizeClass++;
      counts[POCKET + sizeClass]++;
      counts[CUT_OFF_CELL] += sizes[region];
    }
    counts[CUT_OFF_BALL] = this.#position.balls;
    for (let color = 1; color < COLOR_SLOTS; color++) {
      counts[CUT_OFF_BALL] -= sizeOfSet(ballsReaching[largest * COLOR_SLOTS + color]);
    }
  }
}
