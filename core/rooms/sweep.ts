import * as v from "valibot";
import type { Site } from "../play/context.ts";
import { namesOf } from "../players/identity.ts";
import { forgetPlayers } from "./advance.ts";
import { FORMAT_2_REPORTS } from "./format2.ts";
import { ROOMS } from "./records.ts";
import { isExpired, peopleIn } from "./room.ts";
import { loadRoom } from "./upgrade.ts";

/**
 * Upgrades rooms of format 2, deletes expired rooms, and frees the seats of erased players. Rooms are few and
 * short-lived, so it reads them all. One that cannot be read is left alone.
 */
export async function sweepRooms(site: Site): Promise<void> {
  const { store } = site, now = site.clock();
  for await (const page of store.pages(ROOMS)) {
    for (const { key } of page.filter(({ value }) => v.is(ROOMS.schema, value))) {
      const code = String(key[0]);
      const room = await store.transact(code, async (tx) => {
        const room = await loadRoom(tx, code);
        if (!room || !isExpired(room, now)) return room;
        tx.delete(ROOMS, key);
        return null;
      });
      if (!room) continue;

      const seated = [...peopleIn(room), ...room.formerSeats].map(({ player }) => player);
      const players = room.host ? [room.host, ...seated] : seated;
      const names = await namesOf(site, players), erased = players.filter((player) => !names.has(player));
      if (erased.length > 0) await forgetPlayers(site, code, erased);
    }
  }
  // Every room is upgraded by now, so these belong to rounds that no room remembers.
  await store.deleteAll(FORMAT_2_REPORTS, {});
}
