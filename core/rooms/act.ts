import { isDeepStrictEqual } from "node:util";
import { withLatecomer, withStop } from "../match/match.ts";
import type { NamedPace } from "../match/paces.ts";
import type { Match, Team } from "../match/records.ts";
import { isTogether } from "../match/together/partners.ts";
import type { Setup } from "../puzzles.ts";
import type { RoomOptions } from "./options.ts";
import type { Room } from "./records.ts";
import { emptyRoom, hostOf, isParty, isPlayNow, mayTakeOver, seatOf } from "./room.ts";
import {
  type Acted,
  hostMayStart,
  isEveryoneReady,
  participantOf,
  type Situation,
  withRound,
} from "./rounds.ts";
import {
  unready,
  withComputer,
  withHost,
  withOptions,
  withoutSeat,
  withPerson,
  withReady,
  withRestored,
} from "./seats.ts";
import { checkOptions } from "./setup.ts";
import { withTeamChosen, withTeams } from "./teams.ts";

/** What people can do in a room, as pure functions. Time, presence and secrets come as arguments. */

export type RoomAction =
  | { readonly type: "join" | "ready" | "wait" | "leave" | "start" | "host" | "lock" | "unlock" | "end" }
  | { readonly type: "team"; readonly team?: Team }
  | { readonly type: "add"; readonly pace: NamedPace }
  | { readonly type: "remove" | "restore"; readonly seat: number }
  | { readonly type: "set"; readonly setup: Setup }
  | { readonly type: "options"; readonly options: RoomOptions };

type ActionType = RoomAction["type"];

const HOST_ACTIONS: readonly ActionType[] = [
  "start",
  "add",
  "remove",
  "restore",
  "set",
  "options",
  "lock",
  "unlock",
  "end",
];
/** `remove` is not among them, since in a small room it would let the host end a rival's race. */
const ROUND_ACTIONS: readonly ActionType[] = ["leave", "lock", "unlock"];

/** Latecomers enter a party in mid-round, so its host must be able to take a rude name off the big screen then. */
const PARTY_ROUND_ACTIONS: readonly ActionType[] = ["join", "remove", "restore", "options"];

/** A shared board may last for weeks, so people come and go during it. */
const SHARED_ROUND_ACTIONS: readonly ActionType[] = ["join", "remove", "restore"];

export function newRoom(code: string, setup: Setup, options: RoomOptions, host: string, now: number): Room {
  checkOptions(setup, options);
  const presence = { heard: new Map(), now };
  return withTeams(withOptions({ ...emptyRoom(code, setup, now), host }, options, presence), presence);
}

export function isAllowed(room: Room, player: string | null, { type }: Pick<RoomAction, "type">): boolean {
  return !HOST_ACTIONS.includes(type) || hostOf(room) === player;
}

export function act(before: Room, player: string | null, action: RoomAction, situation: Situation): Acted {
  const applies = player !== null && isAllowed(before, player, action) && isPossibleNow(before, action);
  const changed = applies ? applied(before, player, action, situation) : before;
  if (changed === before) return { room: before };
  checkOptions(changed.setup, changed.options);
  const room = withTeams({ ...changed, used: situation.now }, situation);
  return beginsRound(before, room, action, situation) ? withRound(room, situation) : { room };
}

/**
 * What an action does to the round under way, or null if nothing. `room` is the room after `act`. Leaving is not
 * handled here: see `saveRoom`.
 */
export function actOnRound(
  room: Room,
  player: string | null,
  action: RoomAction,
  { now, newSecret }: Situation,
): ((match: Match) => Match) | null {
  if (!room.racing || !isAllowed(room, player, action)) return null;
  if (action.type === "end") return (match) => withStop(match, now);
  const own = isParty(room) && (action.type === "join" || action.type === "ready") && seatOf(room, player);
  return own ? (match) => withLatecomer(match, participantOf(own, newSecret), now) : null;
}

function isPossibleNow(room: Room, { type }: RoomAction): boolean {
  if (isPlayNow(room)) return type === "leave";
  if (isTogether(room.setup) && type === "add") return false;
  if (isTogether(room.setup) && SHARED_ROUND_ACTIONS.includes(type)) return true;
  return !room.racing || ROUND_ACTIONS.includes(type) || isParty(room) && PARTY_ROUND_ACTIONS.includes(type);
}

function applied(room: Room, player: string, action: RoomAction, situation: Situation): Room {
  const own = seatOf(room, player);
  switch (action.type) {
    case "join":
      return withPerson(room, player, situation);
    case "ready":
    case "wait":
      return withReady(room, player, action.type === "ready");
    case "start": {
      // Make a copy even if the host has no seat, since `act` takes the same room to mean that nothing happened.
      const willing = { ...withReady(room, player, true) };
      return hostMayStart(willing, situation) ? willing : room;
    }
    case "host":
      return mayTakeOver(room, player, situation.now) ? withHost(room, player) : room;
    case "team":
      return withTeamChosen(room, player, action.team);
    case "add":
      return withComputer(room, action.pace);
    case "set":
      if (isDeepStrictEqual(action.setup, room.setup)) return room;
      // The seats and options of a race do not suit a shared board, nor the other way round.
      if (isTogether(action.setup) !== isTogether(room.setup)) return room;
      // Nobody has agreed to the new game yet.
      return { ...room, setup: action.setup, seats: unready(room.seats) };
    case "options": {
      // The other options would change the round under way.
      const options = room.racing ? { ...room.options, names: action.options.names } : action.options;
      return isDeepStrictEqual(options, room.options) ? room : withOptions(room, options, situation);
    }
    case "lock":
    case "unlock":
      return room.locked === (action.type === "lock") ? room : { ...room, locked: !room.locked };
    case "remove":
      return withoutSeat(room, action.seat, action.seat !== own?.seat);
    case "restore":
      return withRestored(room, action.seat, situation);
    case "leave":
      return own ? withoutSeat(room, own.seat) : room;
    case "end":
      return room;
  }
}

/**
 * A round begins when the host says so, or when the last person who was not ready gets ready or goes. Adding a
 * computer never begins one, so that a host who is ready can add several.
 */
function beginsRound(before: Room, room: Room, { type }: RoomAction, situation: Situation): boolean {
  if (room.racing) return false;
  if (type === "start") return true;
  const someoneWent = (type === "leave" || type === "remove") && !isEveryoneReady(before, situation);
  return (type === "ready" || type === "team" || someoneWent) && isEveryoneReady(room, situation);
}
