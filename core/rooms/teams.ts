import type { Team } from "../match/records.ts";
import { isAway, type Presence } from "./away.ts";
import type { Room, Seat } from "./records.ts";

/** The two teams of a room whose game has `teams`. People choose their side, and computers even the sides out. */

function hasTeams({ setup }: Pick<Room, "setup">): boolean {
  return setup.params.teams === true;
}

/**
 * Gives every seat a team, or takes them all away if the game has none. A newcomer joins the smaller side. Seats that
 * are away do not count, since they will sit the round out.
 */
export function withTeams(room: Room, presence: Presence): Room {
  if (!hasTeams(room)) {
    return room.seats.some(({ team }) => team)
      ? { ...room, seats: room.seats.map(({ team: _, ...seat }) => seat) }
      : room;
  }
  const people = room.seats.filter(({ kind }) => kind === "person");
  const teams = new Map<Seat, Team>(people.flatMap((seat) => seat.team ? [[seat, seat.team]] : []));
  for (const seat of [...people, ...room.seats]) {
    if (teams.has(seat)) continue;
    const counted = [...teams].filter(([other]) =>
      isAway(room, seat, presence) || !isAway(room, other, presence)
    );
    teams.set(seat, leadOfFirst(counted.map(([, team]) => team)) > 0 ? 2 : 1);
  }
  return { ...room, seats: room.seats.map((seat) => ({ ...seat, team: teams.get(seat) })) };
}

/** Puts a player on a team, by default the other one. */
export function withTeamChosen(room: Room, player: string, chosen?: Team): Room {
  const own = room.seats.find((seat) => seat.kind === "person" && seat.player === player);
  if (!own?.team || own.team === chosen) return room;
  const team = chosen ?? otherTeam(own.team);
  return { ...room, seats: room.seats.map((seat) => seat === own ? { ...own, team } : seat) };
}

export function otherTeam(team: Team): Team {
  return team === 1 ? 2 : 1;
}

/** Seats without teams count as even. */
export function areTeamsEven(seats: readonly { readonly team?: Team }[]): boolean {
  return leadOfFirst(seats.map(({ team }) => team)) === 0;
}

function leadOfFirst(teams: readonly (Team | undefined)[]): number {
  return teams.filter((team) => team === 1).length - teams.filter((team) => team === 2).length;
}
