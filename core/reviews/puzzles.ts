import type { Reviewer } from "../base/review.ts";
import { type LinesAssessment, linesReviewer } from "../lines/review/reviewer.ts";
import { type LinkAssessment, linkReviewer } from "../link/review/reviewer.ts";
import type { PuzzleName } from "../puzzles.ts";

export type AnyAssessment = LinkAssessment | LinesAssessment;

/**
 * Each puzzle's reviewer. Shared code never looks inside findings: it only hands them back to the reviewer that made
 * them.
 */
export const REVIEWERS: Readonly<Record<PuzzleName, Reviewer<unknown, unknown, AnyAssessment>>> = {
  link: linkReviewer,
  lines: linesReviewer,
};
