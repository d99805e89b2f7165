import { type Fields, type Range, readNumber, requireChoice } from "../core/base/fields.ts";
import { Refusal } from "../core/base/refusal.ts";
import { PACES } from "../core/match/paces.ts";
import type { Team } from "../core/match/records.ts";
import { isTogether } from "../core/match/together/partners.ts";
import type { RoomAction } from "../core/rooms/act.ts";
import { readOptions } from "../core/rooms/options.ts";
import { PHRASE_NUMBERS } from "../core/rooms/phrases.ts";
import type { Room } from "../core/rooms/records.ts";
import { hostOf, seatOf } from "../core/rooms/room.ts";
import { readRace } from "../core/rooms/setup.ts";

/** Reading a post to a room. */

/** Posts that leave the room's own record as it is. */
export type SidePost =
  | { readonly type: "skip" }
  | { readonly type: "mute" | "unmute" }
  | { readonly type: "say"; readonly phrase: number };

const ACTIONS = [
  "join",
  "ready",
  "wait",
  "leave",
  "start",
  "host",
  "skip",
  "add",
  "team",
  "remove",
  "restore",
  "set",
  "options",
  "lock",
  "unlock",
  "end",
  "say",
  "mute",
  "unmute",
] as const;

const SEAT_NUMBERS = { min: 0, max: 1e9 };

export function readAction(fields: Fields, room: Room): RoomAction | SidePost {
  const type = requireChoice(fields, "do", ACTIONS);
  switch (type) {
    case "add":
      return { type, pace: requireChoice(fields, "pace", PACES) };
    case "team":
      return { type, team: readNumber(fields, "team", { min: 1, max: 2 }) as Team | undefined };
    case "remove":
    case "restore":
      return { type, seat: requireNumber(fields, "seat", SEAT_NUMBERS) };
    case "set":
      return { type, setup: readRace(fields, ["do"], isTogether(room.setup) ? "together" : "race") };
    case "options": {
      const guests = room.seats.length - Number(seatOf(room, hostOf(room) ?? null) !== undefined);
      return { type, options: readOptions(fields, room.options, guests) };
    }
    case "say":
      return { type, phrase: requireNumber(fields, "phrase", PHRASE_NUMBERS) };
    default:
      return { type };
  }
}

function requireNumber(fields: Fields, name: string, range: Range): number {
  const number = readNumber(fields, name, range);
  if (number === undefined) throw new Refusal(name, { cause: "malformed" });
  return number;
}
