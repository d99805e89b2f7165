import { type Fields, readNumber } from "../../base/fields.ts";
import type { Rules } from "../../base/puzzle.ts";
import type { Random } from "../../base/random.ts";
import { countdownOf } from "../../base/time.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import { type LinesState, openingState } from "../state.ts";
import { LINES_98, openTable, openTable98, type Table } from "../turn.ts";
import type { LinesView } from "../view.ts";
import { LIMITS, PRESET } from "./classic.ts";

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
  rules: ({ size }) => raceRules((random) => openTable(size, PRESET.colors, random)),
};

export const race98: LinesMode<RaceParams> = {
  ...race,
  name: "race-98",
  raceOf: "98",
  solo: { mode: "sprint-98", stateOf: withClock },
  parse: (fields) => ({
    size: readNumber(fields, "size", { min: LINES_98.size, max: LINES_98.size }) ?? LINES_98.size,
    seconds: readSeconds(fields),
  }),
  variant: ({ seconds }) => `lines-race-98-${seconds}`,
  rules: () => raceRules(openTable98),
};

/** A racer's state, with the room's clock as its own. */
export function withClock(state: LinesState, { seconds }: RaceParams, playedMs: number): LinesState {
  return { ...state, countdown: { ...countdownOf(seconds), usedMs: playedMs } };
}

function readSeconds(fields: Fields): number {
  return readNumber(fields, "seconds", { min: 1, max: 3600 }) ?? 180;
}

function raceRules(open: (random: Random) => Table): Rules<LinesState, LinesView> {
  return linesRules((random) => ({ ...openingState(open(random)), status: "ready" }), ["resign"]);
}
