import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { idsOf } from "../players/identity.ts";
import { readPlayer } from "../store/players.ts";
import { currentRoom } from "./advance.ts";
import { peopleIn } from "./room.ts";
import { type RoomState, storedRoom } from "./state.ts";

export interface Visit {
  readonly state: RoomState;
  /** The id by which the room knows the visitor, who may have been merged with another player since. */
  readonly player: string | null;
  /** The visitor's own name, to offer when they sit down. */
  readonly name: string;
}

/** If two people who sit here have merged, each keeps the seat that their own `browser` took. */
export async function visitRoom(
  site: Site,
  code: string,
  visitor: string | null,
  browser: string | null,
): Promise<Visit> {
  const [state, { id, former, name }] = await Promise.all([
    currentRoom(site, code),
    readPlayer(site.store, visitor),
  ]);
  const ids = id ? [id, ...former] : [];
  const own = [peopleIn(state.room), state.room.formerSeats]
    .map((seats) => seats.map(({ player }) => player).filter((player) => ids.includes(player)))
    .find((players) => players.length > 0) ?? [];
  return { state, name, player: own.find((player) => player === browser) ?? own[0] ?? visitor };
}

export async function isSeated(site: Site, code: string, visitor: string | null): Promise<boolean> {
  const [room, ids] = await Promise.all([unlessGone(storedRoom(site, code)), idsOf(site, visitor)]);
  return room !== null && peopleIn(room).some(({ player }) => ids.includes(player));
}
