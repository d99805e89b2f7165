import type { Site } from "../play/context.ts";
import { DamagedRecord, type Key } from "../store/table.ts";
import type { Transaction } from "../store/transaction.ts";
import {
  CHALLENGE_LIFETIME_MS,
  CHALLENGES,
  CHALLENGES_DUE,
  DEALS,
  ENTRANTS,
  MARK,
  ROSTER,
} from "./records.ts";

/** Visits the challenges whose date has come. It may be cut short, repeated, or run by several instances at once. */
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
      // The date goes last, so that a sweep that dies here is taken up again.
      await store.transact(id, (tx) => tx.delete(CHALLENGES_DUE, due));
    }
  }
}

/** Moves the challenge's date on, or removes it. The commit's check lets a try at this very moment save it. */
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
    // A record that this release cannot read may be a newer release's.
    if (error instanceof DamagedRecord) return postpone(now + CHALLENGE_LIFETIME_MS);
    throw error;
  }
}
