import { LEAST_COST } from "./grades.ts";
import type { Judged, Slip } from "./judge_turn.ts";

/** Of a long game, only this many turns at its end are judged. */
export const REVIEWED_TURNS = 300;

/** A costly turn. `index` is its place among the turns judged, from 0. */
export interface Moment extends Slip {
  readonly index: number;
}

export interface Review {
  /** From 0 to 100. A game without turns has no fault, and scores 100. */
  readonly accuracy: number;
  /** For each turn judged, the room on the board before it, from 0 to 100. */
  readonly safety: readonly number[];
  /** Up to three, the costliest first. */
  readonly moments: readonly Moment[];
}

/** A turn's accuracy halves with each such cost. On a half-full board a wasted turn costs about 40. */
const HALVING_COST = 10;

const MOMENTS = 3;

/** A chance that is missed turn after turn is one moment, so moments lie at least this many turns apart. */
const SPACING = 3;

/** On a board less safe than this the game is mostly lost already, and less hangs on a move. */
const DESPERATE = 30;

/** Sums up a game from its turns, in the order played. */
export function summarise(turns: readonly Judged[]): Review {
  const total = turns.reduce((sum, { slip }) => sum + 0.5 ** ((slip?.cost ?? 0) / HALVING_COST), 0);
  return {
    accuracy: turns.length === 0 ? 100 : Math.round(100 * total / turns.length),
    safety: turns.map(({ safety }) => safety),
    moments: costliest(turns),
  };
}

function costliest(turns: readonly Judged[]): Moment[] {
  const stakes = ({ index, cost, reason }: Moment): number =>
    reason === "fatal" ? cost : cost * Math.min(1, turns[index].safety / DESPERATE);
  const notable = turns.flatMap(({ slip }, index) =>
    slip && slip.cost >= LEAST_COST.inaccuracy ? [{ ...slip, index }] : []
  );

  const moments: Moment[] = [];
  for (const moment of notable.sort((a, b) => stakes(b) - stakes(a))) {
    if (moments.every(({ index }) => Math.abs(index - moment.index) >= SPACING)) moments.push(moment);
    if (moments.length === MOMENTS) break;
  }
  return moments;
}
