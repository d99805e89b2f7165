import type { Reviewer } from "../base/review.ts";
import { type LinesReport, linesReviewer } from "../lines/review/reviewer.ts";
import { type LinkReport, linkReviewer } from "../link/review/reviewer.ts";
import type { PuzzleName } from "../puzzles.ts";

export type AnyReport = LinkReport | LinesReport;

/** From here up findings are opaque: they are only ever handed back to the reviewer that made them. */
export const REVIEWERS: Readonly<Record<PuzzleName, Reviewer<unknown, unknown, AnyReport>>> = {
  link: linkReviewer,
  lines: linesReviewer,
};
