import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { idsIn, idsOf } from "../players/identity.ts";
import { readPlayer } from "../store/players.ts";
import { advanceRoom } from "./advance.ts";
import { isAway } from "./away.ts";
import { hearSeats } from "./presence.ts";
import type { Room } from "./records.ts";
import { isMember, peopleIn, seatOf } from "./room.ts";
import { readRoom, type RoomState, storedRoom } from "./state.ts";

export interface Visit {
  readonly state: RoomState;
  /** The id by which the room knows the visitor, who may have been merged with another player since. */
  readonly player: string | null;
  /** The visitor's own name, to offer when they sit down. */
  readonly name: string;
}

/** The visitor's seat is heard before the room is advanced, so that no round begins without them because they came back. */
export async function visitRoom(
  site: Site,
  code: string,
  visitor: string | null,
  browser: string | null,
): Promise<Visit> {
  const [read, found] = await Promise.all([
    readRoom(site, code),
    readPlayer(site.store, visitor),
  ]);
  const { room } = read, player = knownAs(room, idsIn(found), browser) ?? visitor;
  await hearSeats(site, room, (seated) => seated === player);
  const own = seatOf(room, player);
  const isBack = own && isAway(room, own, read);
  const state = isBack ? { ...read, heard: new Map(read.heard).set(own.player, read.now) } : read;
  return { state: await advanceRoom(site, state), name: found.name, player };
}

/**
 * Which of a player's ids the room knows. If two people who sit here have merged, each keeps the seat that their own
 * `browser` took. An id that the host removed comes before one that left by itself.
 */
function knownAs(room: Room, ids: readonly string[], browser: string | null): string | undefined {
  const playersIn = (seats: readonly { player: string }[]): string[] => seats.map(({ player }) => player);
  const own = [
    [...room.host ? [room.host] : [], ...playersIn(peopleIn(room))],
    playersIn(room.formerSeats.filter(({ removed }) => removed)),
    playersIn(room.formerSeats),
  ].map((players) => players.filter((player) => ids.includes(player))).find((players) => players.length > 0);
  return own?.find((player) => player === browser) ?? own?.[0];
}

/** The room, if the visitor has a seat in it or is its host. */
export async function roomOfMember(site: Site, code: string, visitor: string | null): Promise<Room | null> {
  const [room, ids] = await Promise.all([unlessGone(storedRoom(site, code)), idsOf(site, visitor)]);
  return room && ids.some((id) => isMember(room, id)) ? room : null;
}
