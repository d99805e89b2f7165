import { secondsOf } from "../base/time.ts";
import type { Played } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { readSteps } from "../play/steps.ts";
import { rulesOf } from "../puzzles.ts";
import { progressLeft } from "./puzzles.ts";
import type { Deal } from "./records.ts";

/** When, by its clock, a finished game made each step of its progress. A game without a clock has no timeline. */
export async function timelineOf(site: Site, { id, game }: Played): Promise<Deal["timeline"]> {
  const rules = rulesOf(game), end = rules.view(game.state, game.touched), left = progressLeft(end);
  if (!end.clock || left === null) return undefined;

  const seconds: number[] = [];
  for await (const { state, at } of readSteps(site, id, game.puzzle, 0, game.step)) {
    const second = secondsOf(rules.view(state, at).clock!.usedMs);
    const { progress } = rules.standing(state);
    // In a battle, a block takes progress back.
    seconds.splice(progress);
    while (seconds.length < progress) seconds.push(second);
  }
  return { goal: seconds.length + left, seconds };
}
