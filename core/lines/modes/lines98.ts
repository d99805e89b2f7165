import { readSeed } from "../../base/fields.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import { LINES_98 } from "../ruleset.ts";
import { openingGame } from "../state.ts";

/** Lines 98 always has this size of board, and this number of colours. */
export const PRESET_98 = { size: 9, colors: 7 } as const;

export const lines98: LinesMode<{ seed: string | null }> = {
  name: "98",
  fields: ["seed"],
  rankings: [{ leaderboard: "lines-98", fields: {} }],
  parse: (fields) => ({ seed: readSeed(fields) }),
  variant: () => "lines-98",
  rules: () => linesRules(LINES_98, (random) => openingGame(LINES_98, PRESET_98, random)),
};
