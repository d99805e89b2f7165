import { type Fields, readNumber } from "../../base/fields.ts";
import type { Rules } from "../../base/puzzle.ts";
import { countdownOf } from "../../base/time.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import { CLASSIC, LINES_98, type Ruleset } from "../ruleset.ts";
import { type LinesState, openingGame } from "../state.ts";
import type { LinesView } from "../view.ts";
import { LIMITS, PRESET } from "./classic.ts";
import { PRESET_98 } from "./lines98.ts";

export type RaceParams = { size: number; seconds: number };

/** One racer's board. The room starts it and ends it. */
export const race: LinesMode<RaceParams> = {
  name: "race",
  fields: ["size", "seconds"],
  raceOf: "classic",
  solo: { mode: "sprint", stateOf: withClock },
  rankings: [],
  parse: (fields) => ({
    size: readNumber(fields, "size", LIMITS.size) ?? PRESET.size,
    seconds: readSeconds(fields),
  }),
  variant: ({ size, seconds }) => `lines-race-${size}-${seconds}`,
  rules: ({ size }) => raceRules(CLASSIC, size),
};

export const race98: LinesMode<RaceParams> = {
  ...race,
  name: "race-98",
  raceOf: "98",
  solo: { mode: "sprint-98", stateOf: withClock },
  parse: (fields) => ({
    size: readNumber(fields, "size", { min: PRESET_98.size, max: PRESET_98.size }) ?? PRESET_98.size,
    seconds: readSeconds(fields),
  }),
  variant: ({ seconds }) => `lines-race-98-${seconds}`,
  rules: ({ size }) => raceRules(LINES_98, size),
};

/** Turns a racer's state into a sprint's: the room kept the time, and now the state gets a countdown of its own. */
export function withClock(state: LinesState, { seconds }: RaceParams, playedMs: number): LinesState {
  return { ...state, countdown: { ...countdownOf(seconds), usedMs: playedMs } };
}

function readSeconds(fields: Fields): number {
  return readNumber(fields, "seconds", { min: 1, max: 3600 }) ?? 180;
}

function raceRules(ruleset: Ruleset, size: number): Rules<LinesState, LinesView> {
  return linesRules(
    ruleset,
    (random) => ({ ...openingGame(ruleset, { size, colors: PRESET.colors }, random), status: "ready" }),
    ["resign"],
  );
}
