import { readNumber } from "../../base/fields.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import { openingState } from "../state.ts";
import { openTable } from "../turn.ts";
import { LIMITS, PRESET } from "./classic.ts";

type RaceParams = { size: number; seconds: number };

/** One racer's board. The room starts it and ends it. */
export const race: LinesMode<RaceParams> = {
  name: "race",
  fields: ["size", "seconds"],
  raceOf: "classic",
  rankings: [],
  parse: (fields) => ({
    size: readNumber(fields, "size", LIMITS.size) ?? PRESET.size,
    seconds: readNumber(fields, "seconds", { min: 1, max: 3600 }) ?? 180,
  }),
  variant: ({ size, seconds }) => `lines-race-${size}-${seconds}`,
  rules: ({ size }) =>
    linesRules(
      (random) => ({ ...openingState(openTable(size, PRESET.colors, random)), status: "ready" }),
      ["resign"],
    ),
};
