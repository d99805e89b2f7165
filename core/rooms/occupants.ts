import type { Computer, Participant, Team } from "../match/records.ts";
import { type Alias, aliasesIn, twinNumbers } from "./names.ts";
import type { Seat } from "./records.ts";
import { isRemoved } from "./seats.ts";
import { latestRemovals, type RoomState } from "./state.ts";

/** Whoever has a seat, or had one in the latest round. A person's name may be empty. */
export type Occupant = Computer | {
  readonly kind: "person" | "recording";
  readonly seat: number;
  readonly team?: Team;
  readonly name: string;
  /** Above 1 if an earlier seat's name looks the same. */
  readonly number: number;
  /** In a room with generated names. `name` is then empty, so that no page can give it away. */
  readonly alias?: Alias;
};

/** Gives the public side of any seat or participant of this room. */
export function occupantsOf({ room, latest, names }: RoomState): (one: Seat | Participant) => Occupant {
  const aliasOf = room.options.names === "generated" ? aliasesIn(room.code) : undefined;
  const everyone = [...room.seats, ...latestRemovals(room), ...latest?.match.participants ?? []];
  const typed = new Map(
    everyone.flatMap((one) => one.kind === "computer" ? [] : [[one.seat, names.get(one.player)?.name ?? ""]]),
  );
  const numbers = twinNumbers(typed);
  return (one) => {
    const { kind, seat, team } = one;
    if (kind === "computer") return { kind, seat, team, pace: one.pace, number: one.number };
    const alias = aliasOf?.(seat);
    if (alias) return { kind, seat, team, name: "", alias, number: alias.number };
    // Someone may have been removed for their name, so the round's results drop it. The host's "Undo" keeps it.
    if ("game" in one && isRemoved(room, seat)) return { kind, seat, team, name: "", number: 1 };
    return { kind, seat, team, name: typed.get(seat)!, number: numbers.get(seat)! };
  };
}
