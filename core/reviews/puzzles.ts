import type { Reviewer } from "../base/review.ts";
import { type LinesReport, linesReviewer } from "../lines/review/reviewer.ts";
import { type LinkReport, linkReviewer } from "../link/review/reviewer.ts";
import type { PuzzleName } from "../puzzles.ts";

export type AnyReport = LinkReport | LinesReport;

/**
 * Each puzzle's reviewer. Shared code never looks inside findings: it only hands them back to the reviewer that made
 * them.
 */
export const REVIEWERS: Readonly<Record<PuzzleName, Reviewer<unknown, unknown, AnyReport>>> = {
  link: linkReviewer,
  lines: linesReviewer,
};
