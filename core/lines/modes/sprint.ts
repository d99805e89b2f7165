import { countdownOf } from "../../base/time.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import type { LinesState } from "../state.ts";
import { race, race98, type RaceParams } from "./race.ts";

/** A race's terms for one player, who starts the clock. It is what friends play when a race is made a challenge. */
export const sprint: LinesMode<RaceParams> = sprintOf(race);
export const sprint98: LinesMode<RaceParams> = sprintOf(race98);

export function sprintNameOf(raceName: string): string {
  return raceName.replace("race", "sprint");
}

/** A racer's opening, with the room's clock as its own. */
export function asSprint(opening: LinesState, { seconds }: RaceParams): LinesState {
  return { ...opening, countdown: countdownOf(seconds) };
}

function sprintOf(raced: LinesMode<RaceParams>): LinesMode<RaceParams> {
  const name = sprintNameOf(raced.name);
  return {
    name,
    fields: raced.fields,
    rankings: [],
    parse: raced.parse,
    variant: ({ size, seconds }) => `lines-${name}-${size}-${seconds}`,
    rules: (params) =>
      linesRules((random) => asSprint(raced.rules(params).open(random), params), ["start", "resign"]),
  };
}
