import { needsAdvancing } from "../match/advance.ts";
import { type IndexedPerson, peopleOf } from "../match/match.ts";
import { type MatchState, noPersonRaces, readMatch } from "../match/state.ts";
import { NotFound, type Site } from "../play/context.ts";
import { type Names, namesOf } from "../players/identity.ts";
import type { Heard } from "./away.ts";
import { type Phrase, readPhrases } from "./phrases.ts";
import { readHeard } from "./presence.ts";
import { type FormerSeat, type Room, ROOMS } from "./records.ts";
import { isExpired, isMember, isParty, latestMatchId, peopleIn, seatOf } from "./room.ts";
import { isStartDue } from "./rounds.ts";
import { loadRoom } from "./upgrade.ts";
import { isWaitOver } from "./waiting.ts";

/** Reading a room. advance.ts makes the changes that have fallen due. */

/** The host is offered to undo this many of the latest removals. */
const REMOVALS_SHOWN = 3;

/** A room at one moment. It holds secrets, so views get a `RoomScene` of it. */
export interface RoomState {
  readonly room: Room;
  /** The match of the latest round. */
  readonly latest: MatchState | null;
  /** For each player whom the room or its match mentions, unless they are erased. */
  readonly names: Names;
  readonly heard: Heard;
  readonly phrases: readonly Phrase[];
  readonly now: number;
}

/** Throws `NotFound` for a room that is missing or expired. The names and an ended match are taken from `known`. */
export async function readRoom(site: Site, code: string, known?: RoomState): Promise<RoomState> {
  const room = await existingRoom(site, code);
  if (known || !isParty(room)) return stateOf(site, room, known);
  // A party takes hundreds of keys to read, so requests that come together share one reading.
  return site.sharedWork.gather(
    `read ${code}`,
    null,
    async () => stateOf(site, await existingRoom(site, code)),
  );
}

async function existingRoom(site: Site, code: string): Promise<Room> {
  const room = await storedRoom(site, code);
  if (!room) throw new NotFound();
  return room;
}

async function stateOf(site: Site, room: Room, known?: RoomState): Promise<RoomState> {
  const id = latestMatchId(room), kept = known?.latest?.match;
  const [latest, heard, phrases] = await Promise.all([
    kept?.id === id && kept.announced ? known!.latest : id === null ? null : readMatch(site, id),
    readHeard(site, room),
    readPhrases(site, room.code),
  ]);
  const players = playersOf({ room, latest });
  const read = await namesOf(site, players.filter((player) => !known?.names.has(player)));
  const names = new Map(players.flatMap((player) => {
    const name = known?.names.get(player) ?? read.get(player);
    return name ? [[player, name]] : [];
  }));
  return { room, latest, names, heard, phrases, now: site.clock() };
}

/** Null for a room that is missing or expired. */
export async function storedRoom({ store, clock }: Site, code: string): Promise<Room | null> {
  const stored = await store.get(ROOMS, [code]);
  if (!stored || isExpired(stored, clock())) return null;
  return stored.format === 3 ? stored : store.transact(code, (tx) => loadRoom(tx, code));
}

export function latestRemovals({ formerSeats }: Room): FormerSeat[] {
  return formerSeats.filter(({ removed }) => removed).slice(-REMOVALS_SHOWN);
}

/** The ids of the host, and of those who have a seat, were just removed, or raced in the latest round. */
export function playersOf({ room, latest }: Pick<RoomState, "room" | "latest">): string[] {
  const people = [...room.seats, ...latestRemovals(room), ...latest?.match.participants ?? []].filter((one) =>
    one.kind !== "computer"
  );
  return [...new Set([room.host ?? "", ...people.map(({ player }) => player)].filter(Boolean))];
}

/** The players who are still the host or have a seat, though they have erased themselves. */
export function erasedIn({ room, names }: RoomState): string[] {
  const players = [...room.host ? [room.host] : [], ...peopleIn(room).map(({ player }) => player)];
  return players.filter((player) => !names.has(player));
}

export function isUpToDate(state: RoomState): boolean {
  const { room, latest, now } = state;
  return erasedIn(state).length === 0 && !isWaitOver(room, now) && !isStartDue(room, state) &&
    !(latest && needsAdvancing(latest, now));
}

/** The participant of the latest round who has this player's seat. */
export function personOf({ room, latest }: RoomState, player: string | null): IndexedPerson | undefined {
  const own = seatOf(room, player);
  return latest ? peopleOf(latest.match).find(({ seat }) => seat === own?.seat) : undefined;
}

/** Once every person has finished, nobody in the room need wait for the computers. */
export function maySkip({ room, latest, now }: RoomState, player: string | null): boolean {
  if (!latest || !noPersonRaces(latest, now)) return false;
  // Someone who has left a match of Play now stays in its standings.
  const raced = latest.match.playNow && peopleOf(latest.match).some((person) => person.player === player);
  return raced || isMember(room, player);
}

/** Whether this player has a game in the round under way, and has not finished it. */
export function isStillRacing({ room, latest }: RoomState, player: string): boolean {
  const own = room.racing && latest && peopleOf(latest.match).find((person) => person.player === player);
  return Boolean(own && !latest!.reports[own.index]?.finishedAt);
}
