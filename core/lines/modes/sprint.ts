import type { LinesMode } from "../rules.ts";
import { race, race98, type RaceParams, withClock } from "./race.ts";

/** A race's board and time limit for one player, who presses Start. Challenges and replays of a race lead to one. */
export const sprint: LinesMode<RaceParams> = sprintOf(race, "sprint");
export const sprint98: LinesMode<RaceParams> = sprintOf(race98, "sprint-98");

function sprintOf({ fields, parse, rules }: LinesMode<RaceParams>, name: string): LinesMode<RaceParams> {
  return {
    name,
    fields,
    rankings: [],
    parse,
    variant: ({ size, seconds }) => `lines-${name}-${size}-${seconds}`,
    rules: (params) => ({
      ...rules(params),
      controls: ["start", "resign"],
      open: (random) => withClock(rules(params).open(random), params, 0),
    }),
  };
}
