import { StateBuilder, unpackStep } from "../play/steps.ts";
import { GAMES, LOG } from "../store/games.ts";
import { DamagedRecord, parseValue } from "../store/table.ts";
import type { Checked } from "./records.ts";

/**
 * Every check of a game's log, for both export and import. It is shown the records in the file's order, where a
 * game comes just after the steps of its log. An export of format 2 may repeat a step; the later line counts.
 */
export class LogCheck {
  #game: unknown;
  /** How many steps of that game, counting from step 0, have come without a gap. */
  #steps = 0;
  #states = new StateBuilder();

  /** Gives the record back, or throws a `DamagedRecord`. */
  follow(record: Checked): Checked {
    const { table, key: [game, step], value, puzzle } = record;
    if (game !== this.#game) [this.#game, this.#steps, this.#states] = [game, 0, new StateBuilder()];
    if (table === LOG) {
      if (!puzzle) throw new DamagedRecord("A step of a log names no puzzle");
      const stored = parseValue(LOG, value);
      unpackStep(puzzle, stored, this.#states.next(Number(step), stored));
      if (step === this.#steps) this.#steps++;
    } else if (table === GAMES) {
      const { step, steps } = parseValue(GAMES, value);
      if (steps >= this.#steps || step > steps) throw new DamagedRecord("A game's log lacks a step");
    }
    return record;
  }
}
