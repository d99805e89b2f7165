import { needsAdvancing } from "../match/advance.ts";
import { peopleOf } from "../match/match.ts";
import { type MatchState, readMatch } from "../match/state.ts";
import { NotFound, type Site } from "../play/context.ts";
import { type Names, namesOf } from "../players/identity.ts";
import { type Room, ROOMS } from "./records.ts";
import { isExpired, latestMatchId, peopleIn } from "./room.ts";
import { loadRoom } from "./upgrade.ts";
import { isWaitOver } from "./waiting.ts";

/** Reading a room. advance.ts makes the changes that have fallen due. */

/** A room at one moment. It holds secrets, so views get a `RoomScene` of it. */
export interface RoomState {
  readonly room: Room;
  /** The match of the latest round. */
  readonly latest: MatchState | null;
  /** For each player whom the room or its match mentions, unless they are erased. */
  readonly names: Names;
  readonly now: number;
}

/** Throws `NotFound` for a room that is missing or expired. The names and an ended match are taken from `known`. */
export async function readRoom(site: Site, code: string, known?: RoomState): Promise<RoomState> {
  const room = await storedRoom(site, code);
  if (!room) throw new NotFound();

  const id = latestMatchId(room), kept = known?.latest?.match;
  const latest = kept?.id === id && kept.announced
    ? known!.latest
    : id === null
    ? null
    : await readMatch(site, id);
  const players = playersOf({ room, latest });
  const names = known && players.every((id) => known.names.has(id))
    ? known.names
    : await namesOf(site, players);
  return { room, latest, names, now: site.clock() };
}

/** Null for a room that is missing or expired. */
export async function storedRoom({ store, clock }: Site, code: string): Promise<Room | null> {
  const stored = await store.get(ROOMS, [code]);
  if (!stored || isExpired(stored, clock())) return null;
  return stored.format === 3 ? stored : store.transact(code, (tx) => loadRoom(tx, code));
}

/** The ids of the people who have a seat, or who raced in the latest round, in person or as a recording. */
export function playersOf({ room, latest }: Pick<RoomState, "room" | "latest">): string[] {
  const people = [...room.seats, ...latest?.match.participants ?? []].filter((one) =>
    one.kind !== "computer"
  );
  return [...new Set(people.map(({ player }) => player).filter(Boolean))];
}

/** The players who still have a seat, though they have erased themselves. */
export function erasedIn({ room, names }: RoomState): string[] {
  return peopleIn(room).map(({ player }) => player).filter((player) => !names.has(player));
}

export function isUpToDate(state: RoomState): boolean {
  const { room, latest, now } = state;
  return erasedIn(state).length === 0 && !isWaitOver(room, now) && !(latest && needsAdvancing(latest, now));
}

/** Whether this player has a game in the round under way, and has not finished it. */
export function isStillRacing({ room, latest }: RoomState, player: string): boolean {
  const own = room.racing && latest && peopleOf(latest.match).find((person) => person.player === player);
  return Boolean(own && !latest!.reports[own.index]?.finishedAt);
}
