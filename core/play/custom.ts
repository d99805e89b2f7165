import { allowOnly, type Fields } from "../base/fields.ts";
import { type AnyMode, type AnyView, modeOf, type PuzzleName, PUZZLES, readMode } from "../puzzles.ts";
import { readParams, withPlainPosition } from "./params.ts";
import { viewAfter } from "./practice.ts";

/** The mode of the games that a puzzle's custom form makes: the one that takes a typed position. */
export function customMode(puzzle: PuzzleName): AnyMode {
  const { typedMode, modes } = PUZZLES[puzzle];
  return modeOf({ puzzle, mode: (typedMode ?? modes[0]).name });
}

export function customFields(puzzle: PuzzleName): string[] {
  return [...customMode(puzzle).fields, "board"];
}

/** Checks a custom form as creating its game would, and gives the typed position as it is read, if there is one. */
export function previewOf(puzzle: PuzzleName, typed: Fields): AnyView | undefined {
  const fields = new Map([...typed, ["mode", customMode(puzzle).name]]);
  const mode = readMode(puzzle, fields);
  allowOnly(typed, mode.fields);
  readParams(mode, fields);
  if (fields.has("board")) return viewAfter(puzzle, Object.fromEntries(withPlainPosition(fields)), []);
}
