import { EMPTY } from "../../base/grid.ts";
import { LINE_LENGTH } from "../clearing.ts";
import {
  BEST_PLAN,
  BEST_PLAN_OF_BALL,
  BEST_PLAN_OF_COLOR,
  BEST_PLAN_OF_PREVIEW,
  BLOCKER_ACCESS,
  BLOCKER_USE,
  BLOCKER_USES,
  GAP_ACCESS,
  OPEN_SIDES,
  PLAN,
  PLAN_SHAPES,
  PLANS,
  PROSPECTS,
} from "./features.ts";
import type { SearchPosition } from "./search_position.ts";
import { prospectOf, WALLED } from "./prospect.ts";
import type { Regions } from "./regions.ts";
import { COLOR_SLOTS, leaderOf, shapeOf, SHAPES } from "./shapes.ts";

/** Roughly how many moves each shape is from a line, and how many each prospect adds. They only rank plans. */
const MOVES_FOR_SHAPE = [1, 1.8, 2, 2.8, 3.6, 3.61, 3, 3.8];
const MOVES_FOR_PROSPECT = [0, 0.25, 0.75, 1.15, 2.1];

/** A plan is an index into `PLANS`, or this. */
const NO_PLAN = PLANS.length;

const MOVES_FOR_PLAN = Float32Array.from([
  ...MOVES_FOR_SHAPE.flatMap((moves) => MOVES_FOR_PROSPECT.map((delay) => moves + delay)),
  Infinity,
]);

/** For each shape, its index in `PLAN_SHAPES`, or -1. */
const PLAN_SHAPE = Int8Array.from(SHAPES, (shape) => PLAN_SHAPES.findIndex((wanted) => wanted === shape));

/** For each plan, its index in `STAGES`. */
const STAGE = Uint8Array.from(PLANS, (plan) => plan.startsWith("aaaa") ? 0 : plan.startsWith("aaa") ? 1 : 2);

const [IN_NEARER_PLAN, IN_FURTHER_PLAN, COULD_JOIN] = BLOCKER_USES.keys();
const NOWHERE_TO_GO = BLOCKER_USES.length - 1;

const isNearer = (plan: number, other: number): boolean => MOVES_FOR_PLAN[plan] < MOVES_FOR_PLAN[other];
const isShutAway = (plan: number): boolean => plan % PROSPECTS.length >= WALLED;

/**
 * Counts the windows in which a line is under way. Windows overlap and a ball can vanish only once, so
 * besides all plans it counts the best of each ball, of each colour and of the board.
 */
export class Plans {
  readonly #position: SearchPosition;
  readonly #regions: Regions;
  readonly #previewed: Uint8Array;
  readonly #bestOfBall: Uint8Array;
  readonly #bestOfColor = new Uint8Array(COLOR_SLOTS);
  readonly #bestWindowOfColor = new Uint16Array(COLOR_SLOTS);

  /** `previewed` holds the number of previewed balls of each colour. */
  constructor(position: SearchPosition, regions: Regions, previewed: Uint8Array) {
    this.#position = position;
    this.#regions = regions;
    this.#previewed = previewed;
    this.#bestOfBall = new Uint8Array(position.geometry.area);
  }

  /** Adds the plan features to `counts`. The regions must be up to date. */
  count(counts: Float32Array): void {
    this.#findPlans(counts);
    const bestOfBall = this.#bestOfBall;
    for (let cell = 0; cell < bestOfBall.length; cell++) {
      if (bestOfBall[cell] !== NO_PLAN) counts[BEST_PLAN_OF_BALL + bestOfBall[cell]]++;
    }

    let best = NO_PLAN;
    for (let color = 1; color < COLOR_SLOTS; color++) {
      const plan = this.#bestOfColor[color];
      if (plan === NO_PLAN) continue;
      if (isNearer(plan, best)) best = plan;
      const shape = Math.floor(plan / PROSPECTS.length);
      counts[BEST_PLAN_OF_COLOR + plan]++;
      counts[BEST_PLAN_OF_PREVIEW + 2 * shape + (isShutAway(plan) ? 1 : 0)] += this.#previewed[color];
      this.#countMissingCells(color, counts);
    }
    if (best !== NO_PLAN) counts[BEST_PLAN + best]++;
  }

  #findPlans(counts: Float32Array): void {
    const { cells, codes, geometry: { windowCells } } = this.#position;
    const bestOfBall = this.#bestOfBall.fill(NO_PLAN);
    const bestOfColor = this.#bestOfColor.fill(NO_PLAN);

    for (let window = 0; window < codes.length; window++) {
      const shape = PLAN_SHAPE[shapeOf(codes[window])];
      if (shape < 0) continue;
      const color = leaderOf(codes[window]);
      const prospect = prospectOf(this.#position, this.#regions, window, color, this.#previewed[color]);
      const plan = shape * PROSPECTS.length + prospect;
      counts[PLAN + plan]++;
      if (isNearer(plan, bestOfColor[color])) {
        bestOfColor[color] = plan;
        this.#bestWindowOfColor[color] = window;
      }
      for (let i = 0; i < LINE_LENGTH; i++) {
        const cell = windowCells[window * LINE_LENGTH + i];
        if (cells[cell] === color && isNearer(plan, bestOfBall[cell])) bestOfBall[cell] = plan;
      }
    }
  }

  /**
   * Counts the cells that a colour's best plan still needs: empty ones (gaps), and those with another colour
   * (blockers).
   */
  #countMissingCells(color: number, counts: Float32Array): void {
    const { cells, geometry: { windowCells } } = this.#position;
    const plan = this.#bestOfColor[color];
    for (let i = 0; i < LINE_LENGTH; i++) {
      const cell = windowCells[this.#bestWindowOfColor[color] * LINE_LENGTH + i];
      if (cells[cell] === color) continue;
      const sides = Math.min(this.#position.openSides(cell), OPEN_SIDES.length - 1);
      const access = STAGE[plan] * OPEN_SIDES.length + sides;
      if (cells[cell] === EMPTY) {
        counts[GAP_ACCESS + access]++;
      } else {
        counts[BLOCKER_ACCESS + access]++;
        counts[BLOCKER_USE + STAGE[plan] * BLOCKER_USES.length + this.#useOf(cell, plan)]++;
      }
    }
  }

  /**
   * An index into `BLOCKER_USES`. A blocker matters less if it will vanish first, or if moving it builds
   * another line.
   */
  #useOf(blocker: number, blocked: number): number {
    const own = this.#bestOfBall[blocker];
    const wanting = this.#bestOfColor[this.#position.cells[blocker]];
    if (isNearer(own, blocked)) return IN_NEARER_PLAN;
    if (own !== NO_PLAN && own === wanting) return IN_FURTHER_PLAN;
    return wanting === NO_PLAN || isShutAway(wanting) ? NOWHERE_TO_GO : COULD_JOIN + STAGE[wanting];
  }
}
