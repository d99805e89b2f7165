import * as v from "valibot";
import { Random } from "../base/random.ts";

/** Proof in a record that a change was made, so that it is not made twice. Each receipt is two 32-bit words. */
export type Receipts = Uint32Array;
export type Receipt = readonly [number, number];

export const ReceiptsSchema = v.custom<Receipts>((receipts) => receipts instanceof Uint32Array);
export const NO_RECEIPTS: Receipts = new Uint32Array();

/**
 * How many processes' receipts a record keeps. A few are enough, since a process looks for its receipt moments after
 * its commit.
 */
const WRITERS_KEPT = 8;
const KEYS_KEPT = 16;

export function hasReceipt(receipts: Receipts, [first, second]: Receipt): boolean {
  for (let i = 0; i < receipts.length; i += 2) {
    if (receipts[i] === first && receipts[i + 1] === second) return true;
  }
  return false;
}

/**
 * A writer's receipt is its process's number and its transaction's. A process has at most one commit under way
 * for each record, so only its latest is kept.
 */
export function withWriter(receipts: Receipts, [writer, serial]: Receipt): Receipts {
  const kept = [writer, serial];
  for (let i = 0; i < receipts.length && kept.length < 2 * WRITERS_KEPT; i += 2) {
    if (receipts[i] !== writer) kept.push(receipts[i], receipts[i + 1]);
  }
  return new Uint32Array(kept);
}

/** A post first looks for its key's receipt and then stores it, so the latest is kept. */
let latest: { readonly key: string; readonly receipt: Receipt } | undefined;

/** The receipt for a client's `Idempotency-Key`, which any instance can recognise. */
function receiptOfKey(key: string): Receipt {
  if (latest?.key !== key) {
    const words = Random.fromSeed(key).state;
    latest = { key, receipt: [words[0], words[1]] };
  }
  return latest.receipt;
}

export function hasKey(receipts: Receipts, key: string | undefined): boolean {
  return key !== undefined && hasReceipt(receipts, receiptOfKey(key));
}

/** Remembers a key, and forgets the oldest if there are too many. */
export function withKey(receipts: Receipts, key: string | undefined): Receipts {
  if (key === undefined) return receipts;
  const kept = new Uint32Array(Math.min(2 + receipts.length, 2 * KEYS_KEPT)), receipt = receiptOfKey(key);
  for (let i = 0; i < kept.length; i++) kept[i] = i < 2 ? receipt[i] : receipts[i - 2];
  return kept;
}
