import type { PuzzleName } from "../puzzles.ts";
import type { Contest } from "./contest.ts";
import { linesContest } from "./lines.ts";
import { linkContest } from "./link.ts";

export const CONTESTS: Readonly<Record<PuzzleName, Contest>> = { link: linkContest, lines: linesContest };
