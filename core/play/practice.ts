import type { CellClick } from "../base/puzzle.ts";
import { Random } from "../base/random.ts";
import { type AnyView, clickOn, type PuzzleName, readMode } from "../puzzles.ts";

/** Games that are never stored: the real rules played on a typed position, for the help page. */

/** A practice board's clicks are stored in a cookie, so their number is limited. */
export const MOST_PRACTICE_CLICKS = 100;

/** Far enough apart that each move has finished playing before the next click. */
const CLICK_MS = 10_000;

export function viewAfter(
  puzzle: PuzzleName,
  form: Record<string, string>,
  clicks: readonly CellClick[],
): AnyView {
  const fields = new Map(Object.entries(form));
  const mode = readMode(puzzle, fields), rules = mode.rules(mode.parse(fields));
  let state = rules.act(rules.open(Random.fromSeed("practice")), { type: "start" }, 0).state;
  clicks.forEach((click, index) => state = rules.act(state, click, index * CLICK_MS).state);
  return rules.view(state, 0);
}

/** The position after a click on each of these cells, as they lie at the start. */
export function illustrate(
  puzzle: PuzzleName,
  form: Record<string, string>,
  cells: readonly number[],
): AnyView {
  const opening = viewAfter(puzzle, form, []);
  return viewAfter(puzzle, form, cells.map((cell) => clickOn(opening, cell)));
}
