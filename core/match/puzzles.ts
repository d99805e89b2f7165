import type { PuzzleName } from "../puzzles.ts";
import type { Racing } from "./racing.ts";
import { linesRacing } from "./lines.ts";
import { linkRacing } from "./link.ts";

export const RACING: Readonly<Record<PuzzleName, Racing>> = { link: linkRacing, lines: linesRacing };
