import { type LinesMode, linesRules } from "../rules.ts";
import { openingState } from "../state.ts";
import { openTable98 } from "../turn.ts";
import { lines98 } from "./lines98.ts";
import { race } from "./race.ts";

/** A race under the rules of Lines 98, whose board has one size. */
export const race98: LinesMode<{ seconds: number }> = {
  name: "race-98",
  fields: ["seconds"],
  raceOf: lines98.name,
  rankings: [],
  parse: (fields) => ({ seconds: race.parse(fields).seconds }),
  variant: ({ seconds }) => `lines-race-98-${seconds}`,
  rules: () =>
    linesRules((random) => ({ ...openingState(openTable98(random)), status: "ready" }), ["resign"]),
};
