import { type LinesMode, linesRules } from "../rules.ts";
import { race, race98, type RaceParams, withClock } from "./race.ts";

/** A race's terms for one player, who starts the clock: for a challenge, or to play on from a race's replay. */
export const sprint: LinesMode<RaceParams> = sprintOf(race, "sprint");
export const sprint98: LinesMode<RaceParams> = sprintOf(race98, "sprint-98");

function sprintOf({ fields, parse, rules }: LinesMode<RaceParams>, name: string): LinesMode<RaceParams> {
  return {
    name,
    fields,
    rankings: [],
    parse,
    variant: ({ size, seconds }) => `lines-${name}-${size}-${seconds}`,
    rules: (params) =>
      linesRules((random) => withClock(rules(params).open(random), params, 0), ["start", "resign"]),
  };
}
