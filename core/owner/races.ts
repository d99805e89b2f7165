import * as v from "valibot";
import { newPublicId } from "../base/ids.ts";
import { dayOf } from "../base/time.ts";
import type { EndedMatch } from "../match/records.ts";
import type { Site } from "../play/context.ts";
import { modeId } from "../puzzles.ts";
import type { Table } from "../store/table.ts";
import { firstDayKept } from "./figures.ts";

/** By day and match: the races that have been counted. `attempt` is random, and tells whose commit wrote the row. */
export const COUNTED_RACES: Table<{ format: 3; attempt: string }> = {
  name: "figures-race",
  schema: v.object({ format: v.literal(3), attempt: v.string() }),
};

/** A match's end may be announced many times, on any instance. Only the commit that adds its row counts it. */
export function countRace({ store, tally }: Site, { id, setup, result }: EndedMatch): Promise<void> {
  const key = [dayOf(result.endedAt), id];
  return store.transact(id, async (tx) => {
    if (await tx.get(COUNTED_RACES, key)) return;
    const attempt = newPublicId();
    tx.set(COUNTED_RACES, key, { format: 3, attempt });
    tally.countOnCommit(tx, {
      id: attempt,
      at: result.endedAt,
      counts: [["races", modeId(setup)]],
      wasApplied: async () => (await store.get(COUNTED_RACES, key))?.attempt === attempt,
    });
  });
}

export function sweepCountedRaces(site: Site): Promise<void> {
  return site.store.deleteAll(COUNTED_RACES, { before: [firstDayKept(site)] });
}
