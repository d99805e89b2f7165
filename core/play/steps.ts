import type { PuzzleName } from "../puzzles.ts";
import { applyDifference, difference, type Fields } from "../store/difference.ts";
import { LOG, type Note, type Step, type StoredStep } from "../store/games.ts";
import { DamagedRecord, parseValue, type Range } from "../store/table.ts";
import type { Site } from "./context.ts";
import { reviveState } from "./records.ts";

/** Packs the steps of games' logs, and reads them. Most are stored as the difference from the step before. */

/**
 * Every step whose number is a multiple of this is stored whole, so one read of at most this many keys gives any step.
 * Stored logs depend on the number: changing it needs a new format.
 */
export const WHOLE_EVERY = 16;

/** What a writer knows of the step before: its state is `state`, except in the fields that `dirty` names. */
export interface Baseline {
  readonly state: unknown;
  readonly dirty: readonly string[];
}

/** Without a baseline, the step is stored whole. */
export function packStep(number: number, step: Step, baseline: Baseline | null): StoredStep {
  const { at, playedMs, notes = [] } = step, state = step.state as Fields;
  const packed = { format: 3, at, playedMs, notes: packNotes(notes) } as const;
  return baseline && number % WHOLE_EVERY !== 0
    ? { ...packed, diff: difference(baseline.state as Fields, state, baseline.dirty) }
    : { ...packed, diff: difference({}, state), whole: true };
}

/** Rebuilds the states of one log, from its stored steps in order. */
export class StateBuilder {
  #number = -1;
  #state: unknown;

  /** The step's state, not yet checked. Throws a `DamagedRecord` if it needs a step that did not come just before. */
  next(number: number, stored: StoredStep): unknown {
    if (stored.format !== 3) this.#state = stored.state;
    else if (stored.whole) this.#state = applyDifference({}, stored.diff);
    else if (number === this.#number + 1 && number % WHOLE_EVERY !== 0) {
      this.#state = applyDifference(this.#state as Fields, stored.diff);
    } else throw missingStep();
    this.#number = number;
    return this.#state;
  }
}

/** Joins a stored step to its rebuilt state. Throws a `DamagedRecord` unless the puzzle can play that state. */
export function unpackStep(puzzle: PuzzleName, stored: StoredStep, state: unknown): Step {
  const notes = stored.format === 3 ? unpackNotes(stored.notes) : stored.notes;
  return { at: stored.at, playedMs: stored.playedMs, notes, state: reviveState(puzzle, state) };
}

/** A step with its whole state, checked by its puzzle. Throws a `DamagedRecord` if it is missing or cannot be read. */
export async function readStep({ store }: Site, id: string, puzzle: PuzzleName, step: number): Promise<Step> {
  const rows = await store.list(LOG, rangeOf(id, step, step), WHOLE_EVERY), last = rows.at(-1);
  if (last?.key[1] !== step) throw missingStep();
  const states = new StateBuilder();
  return unpackStep(
    puzzle,
    last.value,
    rows.map(({ key, value }) => states.next(Number(key[1]), value)).at(-1),
  );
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
  const states = new StateBuilder();
  let next = from;
  for await (const page of store.pages(LOG, rangeOf(id, from, to))) {
    for (const { key, value } of page) {
      const number = Number(key[1]), stored = parseValue(LOG, value), state = states.next(number, stored);
      if (number < from) continue;
      if (number !== next++) throw missingStep();
      yield unpackStep(puzzle, stored, state);
    }
  }
  if (next <= to && to !== Infinity) throw missingStep();
}

/** The keys to read for these steps, beginning at a step that is sure to be whole. */
function rangeOf(id: string, from: number, to: number): Range {
  return { after: [id, from - from % WHOLE_EVERY - 1], before: [id, to + 1] };
}

/** Gives text such as `900,hint,,hinted;1700,cell,52,selected`, which takes about half the room of arrays. */
function packNotes(notes: readonly Note[]): string {
  return notes.map((note) => note.join(",")).join(";");
}

function unpackNotes(text: string): Note[] {
  if (text === "") return [];
  return text.split(";").map((note) => {
    const [, playedMs, action, cell, event] = /^([^,]+),([^,]+),(\d*),([^,]*)$/.exec(note) ?? [];
    if (!Number.isFinite(Number(playedMs))) throw new DamagedRecord("A step of a log is damaged at notes");
    return [Number(playedMs), action, cell ? Number(cell) : null, event || null];
  });
}

function missingStep(): DamagedRecord {
  return new DamagedRecord("A game's log lacks a step");
}
