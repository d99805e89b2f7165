import * as v from "valibot";
import type { Assessment, Moment, Reviewer } from "../../base/review.ts";
import { Count } from "../../base/schemas.ts";
import { visiblePart } from "../position.ts";
import type { LinesState } from "../state.ts";
import { FAULTS } from "./faults.ts";
import { type Grade, gradeOf, tally } from "./grades.ts";
import type { Judged, Slip } from "./judge_turn.ts";
import { REVIEWED_TURNS, summarise } from "./summarise.ts";
import type { PlayedTurn } from "./tasks.ts";

export interface CostlyMoment extends Moment, Slip {
  readonly verdict: "costly";
  readonly grade: Grade;
}

export interface LinesAssessment extends Assessment {
  readonly accuracy: number;
  /** The step before the first turn judged. */
  readonly first: number;
  readonly safety: readonly number[];
  readonly grades: Readonly<Record<Grade, number>>;
  readonly moments: readonly CostlyMoment[];
}

/**
 * Judging a turn takes about 10 ms. Jobs are kept short, because a player's hint has to wait for the one that
 * is running.
 */
const TURNS_PER_JOB = 3;
const TURNS_PER_PIECE = 12;

export const MoveSchema = v.object({ from: Count, to: Count });
const SlipSchema = v.object({
  made: MoveSchema,
  better: MoveSchema,
  reason: v.picklist(FAULTS),
  cost: Count,
});

/** Judges a few turns at a time. The findings that it stores between requests are the turns judged so far. */
export const linesReviewer: Reviewer<LinesState, readonly Judged[], LinesAssessment> = {
  schema: v.array(v.object({ safety: Count, slip: v.nullable(SlipSchema) })),
  begin: () => [],

  async advance(judged, { moves, steps, ask }) {
    const from = firstJudged(moves) + judged.length;
    const logged = await steps(from, Math.min(from + TURNS_PER_PIECE, moves));
    const turns = logged.slice(1).map(({ state }, i) => turnBetween(logged[i].state, state));
    const all = [...judged];
    for (let i = 0; i < turns.length; i += TURNS_PER_JOB) {
      all.push(...await ask("judge", turns.slice(i, i + TURNS_PER_JOB)) as Judged[]);
    }
    return all;
  },

  progress: (judged, moves) => moves === 0 ? 1 : judged.length / (moves - firstJudged(moves)),

  assess(judged, moves) {
    const { accuracy, safety, moments } = summarise(judged), first = firstJudged(moves);
    return {
      accuracy,
      first,
      safety,
      grades: tally(judged),
      moments: moments.map(({ index, made, better, reason, cost }) => (
        { move: first + index, verdict: "costly", made, better, reason, cost, grade: gradeOf(cost) }
      )),
    };
  },
};

function firstJudged(moves: number): number {
  return Math.max(0, moves - REVIEWED_TURNS);
}

function turnBetween({ position }: LinesState, { move }: LinesState): PlayedTurn {
  const { route } = move!;
  return { visible: visiblePart(position), move: { from: route[0], to: route[route.length - 1] } };
}
