import * as v from "valibot";
import type { Feature, Site } from "../play/context.ts";
import { reportProgress } from "./lanes.ts";
import { laneKeys, LANES, ROOMS } from "./records.ts";
import { isExpired } from "./state.ts";

export const rooms: Feature = { reactions: [reportProgress], sweeps: [sweepRooms], tables: [ROOMS, LANES] };

/** Rooms are few and short-lived, so they need no index by date. One that cannot be read is left alone. */
async function sweepRooms({ store, clock }: Site): Promise<void> {
  const now = clock();
  for await (const page of store.pages(ROOMS)) {
    for (const { key, value } of page) {
      const found = v.safeParse(ROOMS.schema, value), code = String(key[0]);
      if (!found.success || !isExpired(found.output, now)) continue;
      await store.transact(code, async (tx) => {
        const room = await tx.get(ROOMS, key);
        if (!room || !isExpired(room, now)) return;
        tx.delete(ROOMS, key);
        for (const lane of room.round ? laneKeys(code, room.round) : []) tx.delete(LANES, lane);
      });
    }
  }
}
