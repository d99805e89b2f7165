import type { Assessment, Evidence, Reviewer } from "../../base/review.ts";
import type { LinkState } from "../state.ts";
import { type Findings, FindingsSchema, type LostMoment, type SlowMoment } from "./findings.ts";
import { traceLoss } from "./loss.ts";
import { MAX_SUSPECTS, surveyEnd, surveyMove } from "./survey.ts";

export interface LinkAssessment extends Assessment, Pick<Findings, "pairs" | "winnable"> {
  /** The milliseconds before each move. If the game did not end with a move, the last is the wait before its end. */
  readonly waits: readonly number[];
  /** The median of the waits that could be measured. */
  readonly usualMs: number;
  readonly longestMs: number;
  readonly moments: readonly (LostMoment | SlowMoment)[];
}

const STEPS_PER_PIECE = 200;

/**
 * First reads the whole log for waits. Then searches the suspect stretches, latest first, until it finds a
 * losing pair.
 */
export const linkReviewer: Reviewer<LinkState, Findings, LinkAssessment> = {
  schema: FindingsSchema,
  begin: () => ({ waits: [], pairs: 0, slow: [], since: 0, suspects: [], lost: null, winnable: false }),

  advance: (findings, evidence) =>
    findings.waits.length <= evidence.moves ? readOn(findings, evidence) : searchOn(findings, evidence),

  progress: ({ waits, suspects }, moves) =>
    waits.length <= moves ? waits.length / (moves + 1) / 2 : 1 - suspects.length / MAX_SUSPECTS / 2,

  assess({ waits, pairs, slow, lost, winnable }) {
    const measured = waits.filter((ms) => ms > 0).sort((a, b) => a - b);
    return {
      waits: waits.at(-1) === 0 ? waits.slice(0, -1) : waits,
      usualMs: measured[(measured.length - 1) >> 1] ?? 0,
      longestMs: measured.at(-1) ?? 0,
      pairs,
      winnable,
      moments: lost ? [lost, ...slow] : slow,
    };
  },
};

async function readOn(findings: Findings, { moves, ending, steps }: Evidence<LinkState>): Promise<Findings> {
  const from = findings.waits.length, to = Math.min(from + STEPS_PER_PIECE, moves);
  const logged = await steps(from, to);
  const read = logged.slice(1).reduce((sofar, after, i) => surveyMove(sofar, logged[i], after), findings);
  return to < moves ? read : surveyEnd(read, logged[logged.length - 1], ending);
}

async function searchOn(findings: Findings, evidence: Evidence<LinkState>): Promise<Findings> {
  const stretch = findings.suspects.at(-1)!, suspects = findings.suspects.slice(0, -1);
  const found = await traceLoss(stretch, evidence);
  if (found === null) return { ...findings, suspects };
  if (found !== "winnable") return { ...findings, suspects: [], lost: found };
  return { ...findings, suspects, winnable: findings.winnable || stretch.to === evidence.moves };
}
