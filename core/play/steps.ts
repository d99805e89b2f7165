import type { PuzzleName } from "../puzzles.ts";
import { LOG, type Step } from "../store/games.ts";
import { DamagedRecord, parseValue } from "../store/table.ts";
import type { Site } from "./context.ts";
import { reviveState } from "./records.ts";

/** Reads games' logs. Every step comes out with its whole state, checked by its puzzle. */

/** Throws a `DamagedRecord` if the step is missing or cannot be read. */
export async function readStep({ store }: Site, id: string, puzzle: PuzzleName, step: number): Promise<Step> {
  const logged = await store.get(LOG, [id, step]);
  if (!logged) throw missingStep();
  return { ...logged, state: reviveState(puzzle, logged.state) };
}

/**
 * The steps `from` to `to`, both included, in order. Throws a `DamagedRecord` at one that is missing or cannot be read.
 * Leave out `to` only for a game without undo: steps that were undone stay stored beyond the game's last one.
 */
export async function* readSteps(
  { store }: Site,
  id: string,
  puzzle: PuzzleName,
  from: number,
  to = Infinity,
): AsyncGenerator<Step> {
  let next = from;
  for await (const page of store.pages(LOG, { after: [id, from - 1], before: [id, to + 1] })) {
    for (const { key, value } of page) {
      if (key[1] !== next++) throw missingStep();
      const logged = parseValue(LOG, value);
      yield { ...logged, state: reviveState(puzzle, logged.state) };
    }
  }
  if (next <= to && to !== Infinity) throw missingStep();
}

function missingStep(): DamagedRecord {
  return new DamagedRecord("A game's log lacks a step");
}
