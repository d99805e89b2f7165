import type { Site } from "../play/context.ts";
import { DamagedRecord, type Key } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import {
  CHALLENGE_LIFETIME_MS,
  CHALLENGES,
  CHALLENGES_DUE,
  DEALS,
  ENTRANTS,
  LOWER_RESULTS,
  MARK,
  ROSTER,
} from "./records.ts";

/**
 * Deletes or postpones each challenge that is due. It may be cut short, repeated, or run by several instances at once.
 */
export async function sweepChallenges({ store, clock }: Site): Promise<void> {
  const now = clock();
  for await (const page of store.pages(CHALLENGES_DUE, { before: [now] })) {
    for (const { key: due } of page) {
      const id = String(due[1]);
      if (await store.transact(id, (tx) => retire(tx, due, id, now)) === "kept") continue;
      for await (const roster of store.pages(ROSTER, { prefix: [id] })) {
        await store.transact(id, (tx) => {
          for (const { key } of roster) {
            tx.delete(ENTRANTS, [key[1], id]);
            tx.delete(ROSTER, key);
          }
        });
      }
      await store.deleteAll(LOWER_RESULTS, { prefix: [id] });
      // Delete the key in `CHALLENGES_DUE` last, so that the next sweep finishes the work if this one dies.
      await store.transact(id, (tx) => tx.delete(CHALLENGES_DUE, due));
    }
  }
}

/**
 * Deletes an expired challenge, or postpones it. A try that begins at this moment fails the commit, so the challenge is
 * kept.
 */
async function retire(tx: Transaction, due: Key, id: string, now: number): Promise<"kept" | "gone"> {
  const postpone = (until: number): "kept" => {
    tx.delete(CHALLENGES_DUE, due);
    tx.set(CHALLENGES_DUE, [until, id], MARK);
    return "kept";
  };
  try {
    const challenge = await tx.get(CHALLENGES, [id]);
    const until = challenge ? challenge.lastTry + CHALLENGE_LIFETIME_MS : 0;
    if (until >= now) return postpone(until);
    tx.delete(CHALLENGES, [id]);
    tx.delete(DEALS, [id]);
    return "gone";
  } catch (error) {
    // Keep a record that cannot be read, since a newer release may have written it.
    if (error instanceof DamagedRecord) return postpone(now + CHALLENGE_LIFETIME_MS);
    throw error;
  }
}
