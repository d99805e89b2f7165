import type { Site } from "../play/context.ts";
import { idsOf, namesOf } from "../players/identity.ts";
import { ROOMS } from "./records.ts";
import { withoutPlayers } from "./room.ts";
import { isExpired, loadRoom, type RoomState } from "./state.ts";

export interface Visit {
  readonly state: RoomState;
  /** The id by which the room knows the visitor, who may have been merged with another player since. */
  readonly player: string | null;
}

/**
 * A room for someone who has come to it. Players who have erased themselves go from it now. If two who sit here
 * have merged, each keeps the seat that their own `browser` took.
 */
export async function visitRoom(
  site: Site,
  code: string,
  visitor: string | null,
  browser: string | null,
): Promise<Visit> {
  const state = await loadRoom(site, code), { seats, round } = state.room;
  const ids = [...new Set([...seats, ...round?.racers ?? []].flatMap(({ player }) => player ?? []))];
  const current = await namesOf(site, ids), erased = ids.filter((id) => !current.has(id));
  const own = seats.filter(({ player }) => player && current.get(player)?.id === visitor);
  const player = (own.find(({ player }) => player === browser) ?? own[0])?.player ?? visitor;
  if (erased.length === 0) return { state, player };

  await site.store.transact(code, async (tx) => {
    const room = await tx.get(ROOMS, [code]);
    if (room) tx.set(ROOMS, [code], withoutPlayers(room, erased));
  });
  return { state: await loadRoom(site, code), player };
}

/** Whether the visitor has a seat in this room. It changes nothing. */
export async function isSeated(site: Site, code: string, visitor: string | null): Promise<boolean> {
  const [[row], ids] = await Promise.all([site.store.getMany(ROOMS, [[code]]), idsOf(site, visitor)]);
  if (!row || isExpired(row.value, site.clock())) return false;
  return row.value.seats.some(({ player }) => player !== null && ids.includes(player));
}
