import { allowOnly, type Fields, readChoice, readNumber, requireChoice } from "../base/fields.ts";
import { type AnyMode, modeOf, PUZZLE_NAMES, PUZZLES, type Setup } from "../puzzles.ts";
import { type RoomOptions, SEAT_LIMITS } from "./options.ts";

/** The race that these fields ask for. `kind` says what sort, and `mode` names the solo mode that it is a race of. */
export function readRace(fields: Fields, otherFields: readonly string[]): Setup {
  const puzzle = requireChoice(fields, "game", PUZZLE_NAMES);
  const all = PUZZLES[puzzle].modes.filter(({ raceOf }) => raceOf);
  const kind = readChoice(fields, "kind", [...new Set(all.map(kindOf))]) ?? "race";
  const races = all.filter((mode) => kindOf(mode) === kind);
  const solo = readChoice(fields, "mode", races.map(({ raceOf }) => raceOf!));
  const mode = races.find(({ raceOf }) => raceOf === solo) ?? races[0];
  allowOnly(fields, ["game", "kind", "mode", ...mode.fields, ...otherFields]);
  return { puzzle, mode: mode.name, params: mode.parse(fields) };
}

/** Throws a `Refusal` if a room has more seats than its game allows. */
export function checkSeats(setup: Setup, { seats }: RoomOptions): void {
  const { mostSeats: max = SEAT_LIMITS.max } = modeOf(setup);
  readNumber(new Map([["seats", `${seats}`]]), "seats", { ...SEAT_LIMITS, max });
}

export function kindOf({ kind = "race" }: AnyMode): string {
  return kind;
}
