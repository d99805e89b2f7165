import { readSeed } from "../../base/fields.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import { openingState } from "../state.ts";
import { openTable98 } from "../turn.ts";

/** The next balls show where they will land. A table with landing cells plays by those rules: see turn.ts. */
export const lines98: LinesMode<{ seed: string | null }> = {
  name: "98",
  fields: ["seed"],
  rankings: [{ leaderboard: "lines-98", fields: {} }],
  parse: (fields) => ({ seed: readSeed(fields) }),
  variant: () => "lines-98",
  rules: () => linesRules((random) => openingState(openTable98(random))),
};
