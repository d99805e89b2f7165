import { allowOnly, type Fields, readChoice, requireChoice } from "../base/fields.ts";
import { PUZZLE_NAMES, PUZZLES, type Setup } from "../puzzles.ts";

/** The race that these fields ask for. `mode` names the solo mode that it is a race of. */
export function readRace(fields: Fields, otherFields: readonly string[]): Setup {
  const puzzle = requireChoice(fields, "game", PUZZLE_NAMES);
  const races = PUZZLES[puzzle].modes.filter(({ raceOf }) => raceOf);
  const solo = readChoice(fields, "mode", races.map(({ raceOf }) => raceOf!));
  const mode = races.find(({ raceOf }) => raceOf === solo) ?? races[0];
  allowOnly(fields, ["game", "mode", ...mode.fields, ...otherFields]);
  return { puzzle, mode: mode.name, params: mode.parse(fields) };
}
