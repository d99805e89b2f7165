import { LEAST_COST } from "./grades.ts";
import type { Judged, Slip } from "./judge_turn.ts";

/** Of a long game, only this many turns at its end are judged. */
export const REVIEWED_TURNS = 300;

/** A costly turn. `index` is its place among the turns judged, from 0. */
export interface CostlyTurn extends Slip {
  readonly index: number;
}

export interface Summary {
  /** From 0 to 100. A game without turns has no fault, and scores 100. */
  readonly accuracy: number;
  /** For each turn judged, the room on the board before it, from 0 to 100. */
  readonly safety: readonly number[];
  /** Up to three, the costliest first. */
  readonly moments: readonly CostlyTurn[];
}

/** A turn's accuracy halves each time that its cost grows by this much. */
const HALVING_COST = 10;

const MOMENTS = 3;

/** Moments are at least this many turns apart, so that one chance missed several times running is shown once. */
const SPACING = 3;

/** Below this safety a turn's cost counts for less in choosing moments, since the game is nearly lost anyway. */
const DESPERATE = 30;

/** Sums up a game from its turns, in the order played. */
export function summarise(turns: readonly Judged[]): Summary {
  const total = turns.reduce((sum, { slip }) => sum + 0.5 ** ((slip?.cost ?? 0) / HALVING_COST), 0);
  return {
    accuracy: turns.length === 0 ? 100 : Math.round(100 * total / turns.length),
    safety: turns.map(({ safety }) => safety),
    moments: costliest(turns),
  };
}

function costliest(turns: readonly Judged[]): CostlyTurn[] {
  const importance = ({ index, cost, reason }: CostlyTurn): number =>
    reason === "fatal" ? cost : cost * Math.min(1, turns[index].safety / DESPERATE);
  const notable = turns.flatMap(({ slip }, index) =>
    slip && slip.cost >= LEAST_COST.inaccuracy ? [{ ...slip, index }] : []
  );

  const moments: CostlyTurn[] = [];
  for (const moment of notable.sort((a, b) => importance(b) - importance(a))) {
    if (moments.every(({ index }) => Math.abs(index - moment.index) >= SPACING)) moments.push(moment);
    if (moments.length === MOMENTS) break;
  }
  return moments;
}
