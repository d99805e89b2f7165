import { newMatch, placesOf, winnersOf } from "../match/match.ts";
import type { EndedMatch, Match, Participant } from "../match/records.ts";
import { isTogether } from "../match/together/partners.ts";
import { AWAY_MS, heardAt, isAway, type Presence, presentIn } from "./away.ts";
import type { Room, Seat } from "./records.ts";
import { COUNTDOWN_MS, hostOf, isParty, latestMatchId, peopleIn } from "./room.ts";
import { unready } from "./seats.ts";
import { NEW_SERIES, withRoundScored } from "./series.ts";
import { areTeamsEven } from "./teams.ts";

/** When a room's round begins, who races in it, and what its end does to the room. */

/** What a room's pure functions must be told: who is present, the time, and how to make a secret. */
export interface Situation extends Presence {
  newSecret(): string;
}

/** What an action did. `room` is the very same object if the action did not apply. */
export interface Acted {
  readonly room: Room;
  /** The match of the round that the action began. */
  readonly match?: Match;
}

/** Who would race if a round began now. A party has no Ready, and a shared board waits for those who are away. */
function startersIn(room: Room, presence: Presence): Seat[] {
  if (isTogether(room.setup)) return room.seats;
  return presentIn(room, presence).filter(({ ready }) => ready || isParty(room));
}

/** A party can start with one racer, since others can still enter. */
export function hostMayStart(room: Room, presence: Presence): boolean {
  const starters = startersIn(room, presence);
  return (isParty(room) || isTogether(room.setup) || room.seats.length >= 2) && starters.length > 0 &&
    areTeamsEven(starters);
}

/** Whether a small room has nobody left to wait for. An away seat holds up no start, unless it is the host's. */
export function isEveryoneReady(room: Room, presence: Presence): boolean {
  const host = hostOf(room);
  if (room.racing || isParty(room) || host === undefined) return false;
  if (isTogether(room.setup)) return room.seats.some(({ ready }) => ready);
  const starters = startersIn(room, presence);
  return starters.length >= 2 && starters.some(({ kind }) => kind === "person") && areTeamsEven(starters) &&
    peopleIn(room).every((seat) => seat.ready || seat.player !== host && isAway(room, seat, presence));
}

/** Whether the last seat that the others waited for has gone away since the room last changed. */
export function isStartDue(room: Room, presence: Presence): boolean {
  return isEveryoneReady(room, presence) &&
    peopleIn(room).some((seat) => !seat.ready && heardAt(room, seat, presence.heard) + AWAY_MS > room.used);
}

export function withRound(before: Room, situation: Situation): Acted {
  const { code, setup, options, series } = before, { now, newSecret } = situation;
  const room = {
    ...before,
    seats: unready(before.seats),
    series: series.played >= options.rounds ? NEW_SERIES : series,
    round: before.round + 1,
    racing: true,
    used: now,
  };
  const participants = startersIn(before, situation).map((seat) => participantOf(seat, newSecret));
  const plan = { room: code, setup, seed: newSecret(), startsAt: now + COUNTDOWN_MS, participants };
  const variation = isTogether(setup)
    ? { open: true, board: newSecret(), startsAt: now }
    : isParty(room) && { open: true };
  return { room, match: newMatch({ id: latestMatchId(room)!, ...plan, ...variation }) };
}

export function participantOf({ ready: _, wins: __, ...one }: Seat, newSecret: () => string): Participant {
  if (one.kind !== "person") return one;
  const { satAt: ___, ...person } = one;
  return { ...person, game: newSecret() };
}

/**
 * Ends the room's round with its match, and counts the win and the points. A round in which nobody scored gives
 * neither, and one that was ended in its countdown is no round of the series. The same room if it has heard of that end
 * before.
 */
export function afterMatch(room: Room, match: EndedMatch): Room {
  const { id, participants, result } = match;
  if (!room.racing || latestMatchId(room) !== id) return room;
  const winners = match.board ? [] : winnersOf(match).map((index) => participants[index]);
  const places = winners.length === 0 ? [] : placesOf(result.progress);
  const bySeat = new Map(places.map((place, index) => [participants[index].seat, place]));
  const wasCalledOff = match.stoppedAt === match.startsAt && winners.length === 0;
  const counted = <S extends Seat>(seat: S): S =>
    winners.some((winner) => winner.seat === seat.seat) ? { ...seat, wins: seat.wins + 1 } : seat;
  return {
    ...room,
    seats: room.seats.map(counted),
    formerSeats: room.formerSeats.map(counted),
    series: wasCalledOff ? room.series : withRoundScored(room.series, bySeat, winners[0]?.team),
    racing: false,
    used: Math.max(room.used, result.endedAt),
  };
}
