import * as v from "valibot";
import { type Fields, readChoice, readNumber } from "../base/fields.ts";
import { Count } from "../base/schemas.ts";

/** The host's choices for a room. The game of its rounds, with a Journey stage's shape, is the room's `setup`. */

export const SEAT_LIMITS = { min: 2, max: 100 } as const;
/** A room with more seats than this is a party. */
export const USUAL_SEATS = 8;
export const SERIES_LENGTHS = ["1", "3", "5"] as const;
const NAMINGS = ["own", "generated"] as const;

export const OptionsSchema = v.object({
  seats: Count,
  /** How many rounds make a series. */
  rounds: Count,
  names: v.picklist(NAMINGS),
  /** Whether the host has a seat. */
  play: v.boolean(),
});
export type RoomOptions = Readonly<v.InferOutput<typeof OptionsSchema>>;

export const DEFAULT_OPTIONS: RoomOptions = { seats: USUAL_SEATS, rounds: 1, names: "own", play: true };

export const OPTION_FIELDS: readonly string[] = Object.keys(DEFAULT_OPTIONS);

/** A field that is left out keeps its `current` value. The seats must hold the room's `guests`, and the host if they play. */
export function readOptions(fields: Fields, current: RoomOptions = DEFAULT_OPTIONS, guests = 0): RoomOptions {
  const play = (readChoice(fields, "play", ["on", "off"]) ?? (current.play ? "on" : "off")) === "on";
  const seatLimits = { ...SEAT_LIMITS, min: Math.max(SEAT_LIMITS.min, guests + Number(play)) };
  return {
    seats: readNumber(fields, "seats", seatLimits) ?? current.seats,
    rounds: Number(readChoice(fields, "rounds", SERIES_LENGTHS) ?? current.rounds),
    names: readChoice(fields, "names", NAMINGS) ?? current.names,
    play,
  };
}
