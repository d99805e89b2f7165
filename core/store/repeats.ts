import { hasKey, type Receipts, withKey } from "./receipts.ts";
import type { Transaction } from "./transaction.ts";

/** The guard against doing one request twice. Games and rooms keep the two lists that it needs. */

export interface Guarded {
  /** For commits that reported failure but were applied. */
  readonly receipts: Receipts;
  /** For posts that are sent again, by their `Idempotency-Key`. */
  readonly keys: Receipts;
}

/** Whether this transaction, or an earlier post with this key, has already changed the record. */
export function isRepeat(tx: Transaction, record: Guarded, key?: string): boolean {
  return tx.wasApplied(record.receipts) || hasKey(record.keys, key);
}

/** The two lists for the record's next value. The transaction must run in that record's queue. */
export function receiptsAfter(tx: Transaction, record: Guarded, key?: string): Guarded {
  return { receipts: tx.sign(record.receipts), keys: withKey(record.keys, key) };
}
