import type { Site } from "../play/context.ts";
import { PUZZLE_NAMES } from "../puzzles.ts";
import { BROKEN_SEALS } from "../store/games.ts";
import type { Key, Table } from "../store/table.ts";
import { RACING_UNTIL, RECORDED_DEALS, RECORDINGS, RECORDINGS_BY_PLAYER, TICKETS } from "./records.ts";

/** Each of these may be cut short, repeated, or run by several instances at once. */

/** Longer than any wait and race. */
const TICKET_LIFETIME_MS = 10 * 60_000;

/** Deletes retired deals with their recordings. The deal goes last, so that the next sweep finishes what is left. */
export async function sweepDeals({ store, clock }: Site): Promise<void> {
  for await (const key of expiredKeys(store, RECORDED_DEALS, ({ retiresAt }) => retiresAt <= clock())) {
    for await (const page of store.pages(RECORDINGS, { prefix: [key[1]] })) {
      await store.transact(RECORDINGS.name, (tx) => {
        for (const { key: [deal, player] } of page) {
          tx.delete(RECORDINGS, [deal, player]);
          tx.delete(RECORDINGS_BY_PLAYER, [player, deal]);
        }
      });
    }
    await store.transact(RECORDED_DEALS.name, (tx) => tx.delete(RECORDED_DEALS, key));
  }
  for await (const key of expiredKeys(store, BROKEN_SEALS, ({ keptUntil }) => keptUntil <= clock())) {
    await store.transact(BROKEN_SEALS.name, (tx) => tx.delete(BROKEN_SEALS, key));
  }
}

export async function sweepTickets({ store, clock }: Site): Promise<void> {
  const isOld = ({ at }: { at: number }): boolean => at < clock() - TICKET_LIFETIME_MS;
  for await (const key of expiredKeys(store, TICKETS, isOld)) {
    await store.transact(TICKETS.name, async (tx) => {
      const ticket = await tx.get(TICKETS, key);
      if (ticket && isOld(ticket)) tx.delete(TICKETS, key);
    });
  }
  for (const puzzle of PUZZLE_NAMES) {
    await store.deleteAll(RACING_UNTIL, { prefix: [puzzle], before: [puzzle, clock()] });
  }
}

/** A value that cannot be read is left alone, since a later release may have written it. */
async function* expiredKeys<Value>(
  store: Site["store"],
  table: Table<Value>,
  isExpired: (value: Value) => boolean,
): AsyncGenerator<Key> {
  for await (const page of store.readablePages(table)) {
    for (const { key, value } of page) if (isExpired(value)) yield key;
  }
}
