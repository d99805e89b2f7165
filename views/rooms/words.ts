import type { PublicSetup } from "../../core/play/scene.ts";
import type { Occupant } from "../../core/rooms/occupants.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import type { SharedScene } from "../../core/rooms/shared_scene.ts";
import type { Catalogue } from "../messages/en.ts";
import { PRESENTERS } from "../puzzles.ts";
import { OFFERS } from "./puzzles.ts";

/** A computer's name always says that it is one. */
export function nameOf({ rooms, playNow }: Catalogue, occupant: Occupant): string {
  if (occupant.kind !== "computer") {
    const { name, alias, seat, number } = occupant;
    return numbered(alias ? rooms.party.alias(alias) : name || rooms.player(seat), number);
  }
  const { pace, number } = occupant;
  if (typeof pace === "number") return playNow.computer(pace + 1);
  return numbered(rooms.computers[pace], number);
}

function numbered(name: string, number: number): string {
  return number > 1 ? `${name} ${number}` : name;
}

/** For a sentence or the podium, where no label stands beside the name to say that it is a recording's. */
export function fullNameOf(t: Catalogue, occupant: Occupant): string {
  const name = nameOf(t, occupant);
  return occupant.kind === "recording"
    ? name + t.punctuation.brackets(t.playNow.recording.toLowerCase())
    : name;
}

/** The name that the host has given themselves, if any. */
export function hostNameOf({ seats }: RoomScene): string {
  const host = seats.find(({ host }) => host);
  return host?.kind === "person" ? host.name : "";
}

/** In two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}

/** The race that is under way or comes next, with its place in a series. */
export function describeRound(
  t: Catalogue,
  { setup, options: { rounds }, roundOfSeries }: SharedScene,
): string {
  const race = describeRace(t, setup);
  return rounds > 1 ? `${t.rooms.party.series.round(roundOfSeries, rounds)} · ${race}` : race;
}

/** Such as "Link race · 8×12 · 180 s". */
export function describeRace(t: Catalogue, setup: PublicSetup): string {
  const seconds = setup.options.seconds && t.rooms.seconds(Number(setup.options.seconds));
  return [PRESENTERS[setup.puzzle].title(t, setup), ...OFFERS[setup.puzzle].details(t, setup), seconds]
    .filter(Boolean).join(
      " · ",
    );
}
