import { allowOnly, type Fields, readChoice, readNumber, requireChoice } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { isTogether } from "../match/together/partners.ts";
import { type AnyMode, modeOf, PUZZLE_NAMES, PUZZLES, type Setup } from "../puzzles.ts";
import { DEFAULT_OPTIONS, type RoomOptions, SEAT_LIMITS } from "./options.ts";

/** The race that these fields ask for. `kind` says what sort, and `mode` names the solo mode that it is a race of. */
export function readRace(fields: Fields, otherFields: readonly string[], usualKind = "race"): Setup {
  const puzzle = requireChoice(fields, "game", PUZZLE_NAMES);
  const all = PUZZLES[puzzle].modes.filter(({ raceOf }) => raceOf);
  const kind = readChoice(fields, "kind", [...new Set(all.map(kindOf))]) ?? usualKind;
  const races = all.filter((mode) => kindOf(mode) === kind);
  if (races.length === 0) throw new Refusal("game", { cause: "unusable" });
  const solo = readChoice(fields, "mode", races.map(({ raceOf }) => raceOf!));
  const mode = races.find(({ raceOf }) => raceOf === solo) ?? races[0];
  allowOnly(fields, ["game", "kind", "mode", ...mode.fields, ...otherFields]);
  return { puzzle, mode: mode.name, params: mode.parse(fields) };
}

export function defaultOptionsFor(setup: Setup): RoomOptions {
  return { ...DEFAULT_OPTIONS, seats: Math.min(DEFAULT_OPTIONS.seats, modeOf(setup).mostSeats ?? Infinity) };
}

/** Throws a `Refusal` if a room has more seats than its game allows, or a series of rounds that nobody wins. */
export function checkOptions(setup: Setup, { seats, rounds }: RoomOptions): void {
  if (rounds > 1 && isTogether(setup)) throw new Refusal("rounds", { cause: "unusable" });
  const { mostSeats: max = SEAT_LIMITS.max } = modeOf(setup);
  readNumber(new Map([["seats", `${seats}`]]), "seats", { ...SEAT_LIMITS, max });
}

export function kindOf({ kind = "race" }: AnyMode): string {
  return kind;
}
