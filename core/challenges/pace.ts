import { secondsOf } from "../base/time.ts";
import type { Played } from "../play/click.ts";
import type { Site } from "../play/context.ts";
import { reviveState } from "../play/records.ts";
import { rulesOf } from "../puzzles.ts";
import { LOG } from "../store/games.ts";
import { parseValue } from "../store/table.ts";
import { progressLeft } from "./puzzles.ts";
import type { Deal } from "./records.ts";

/** When, by its clock, a finished game made each step of its progress. A game without a clock has no pace. */
export async function paceOf({ store }: Site, { id, game }: Played): Promise<Deal["pace"]> {
  const rules = rulesOf(game), end = rules.view(game.state, game.touched), left = progressLeft(end);
  if (!end.clock || left === null) return undefined;

  const seconds: number[] = [];
  for await (const page of store.pages(LOG, { prefix: [id], before: [id, game.step + 1] })) {
    for (const { value } of page) {
      const step = parseValue(LOG, value), state = reviveState(game.puzzle, step.state);
      const second = secondsOf(rules.view(state, step.at).clock!.usedMs);
      while (seconds.length < rules.standing(state).progress) seconds.push(second);
    }
  }
  return { goal: seconds.length + left, seconds };
}
