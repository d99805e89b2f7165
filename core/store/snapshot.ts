import { createHash } from "node:crypto";
import type { Clock } from "../base/time.ts";
import { DiskFull } from "./database.ts";
import type { Write } from "./groups.ts";
import { JOURNAL, MARKER, type Marker } from "./journal.ts";
import { BULK_COMMIT, mostBytesOf } from "./size.ts";
import type { Store } from "./store.ts";
import type { Table } from "./table.ts";
import type { Transaction } from "./transaction.ts";

/** KV has no snapshot across lists, so this makes one, in a second database. It knows no table's meaning. */

/** A snapshot that has not renewed its marker for this long counts as crashed. */
export const SNAPSHOT_LEASE_MS = 15 * 60_000;

/**
 * Fills `copy` with `tables` as they all were at one moment, while other processes go on writing to `source`.
 *
 * 1. Set the marker. From here on, every commit also writes to the journal.
 * 2. Copy the tables. Each page shows a different moment.
 * 3. Stop the recording. This commit is the moment that the snapshot shows.
 * 4. Apply the journal to the copy. It holds the last value of every key that changed during step 2.
 */
export async function takeSnapshot(
  source: Store,
  tables: readonly Table<unknown>[],
  copy: Deno.Kv,
  clock: Clock,
): Promise<void> {
  const recording = new Recording(source, clock);
  try {
    await recording.start();
  } catch (error) {
    if (error instanceof DiskFull) return copyUnchanging(source, tables, copy);
    throw error;
  }
  try {
    for await (const page of entriesOf(source, tables)) {
      await writeAll(copy, page);
      await recording.renew();
    }
    await recording.stop();
    for await (const page of source.pages(JOURNAL, { prefix: [recording.id] })) {
      await writeAll(copy, page.map(({ key, value }) => ({ key: key.slice(1), value: value ?? undefined })));
      await recording.renew();
    }
    await recording.confirm();
  } finally {
    // The sweep does this too, so a failure here must not hide the snapshot's own result.
    await clearSnapshots(source, ({ id }) => id === recording.id).catch(() => {});
  }
}

/** Deletes what a crashed snapshot has left behind. */
export function sweepSnapshots(store: Store, now: number): Promise<void> {
  return clearSnapshots(store, ({ expires }) => expires < now);
}

/** Deletes the marker if it `isOver`, and then every journal that the marker does not name. */
async function clearSnapshots(store: Store, isOver: (marker: Marker) => boolean): Promise<void> {
  await store.transact(MARKER.name, async (tx) => {
    const marker = await tx.get(MARKER, []);
    if (marker && isOver(marker)) tx.delete(MARKER, []);
  });
  for await (const page of store.pages(JOURNAL)) {
    await store.transact(MARKER.name, async (tx) => {
      const marker = await tx.get(MARKER, []);
      for (const { key } of page) if (key[0] !== marker?.id) tx.delete(JOURNAL, key);
    });
  }
}

/**
 * Sets, renews and checks one snapshot's marker. A new snapshot replaces any older marker, so a crashed one blocks
 * nothing.
 */
class Recording {
  /** Short, because it is in every key of the journal, and KV limits the total size of a commit's keys. */
  readonly id = crypto.randomUUID().slice(0, 8);
  #renewed = 0;

  constructor(readonly store: Store, readonly clock: Clock) {}

  start(): Promise<void> {
    return this.store.transact(MARKER.name, (tx) => this.#save(tx, true));
  }

  async renew(): Promise<void> {
    if (this.clock() - this.#renewed < SNAPSHOT_LEASE_MS / 3) return;
    await this.store.transact(MARKER.name, async (tx) => this.#save(tx, (await this.#own(tx)).recording));
  }

  stop(): Promise<void> {
    return this.store.transact(MARKER.name, async (tx) => {
      await this.#own(tx);
      this.#save(tx, false);
    });
  }

  /** Throws if the marker was lost, in which case part of the journal may have been deleted before it was read. */
  async confirm(): Promise<void> {
    await this.store.transact(MARKER.name, (tx) => this.#own(tx));
  }

  async #own(tx: Transaction): Promise<Marker> {
    const marker = await tx.get(MARKER, []);
    if (marker?.id === this.id) return marker;
    throw new Error("Another export has started, or this one stood still for too long. Try again.");
  }

  #save(tx: Transaction, recording: boolean): void {
    this.#renewed = this.clock();
    tx.set(MARKER, [], { format: 3, id: this.id, recording, expires: this.#renewed + SNAPSHOT_LEASE_MS });
  }
}

/**
 * Takes a snapshot without the marker, which a full disk refuses. Such a disk refuses moves too, so this copies the
 * tables, and then reads them again to check that nothing changed.
 */
async function copyUnchanging(
  source: Store,
  tables: readonly Table<unknown>[],
  copy: Deno.Kv,
): Promise<void> {
  const copied = createHash("sha256"), current = createHash("sha256");
  const versionsOf = (page: Deno.KvEntry<unknown>[]): string =>
    JSON.stringify(page.map(({ key, versionstamp }) => [key, versionstamp]));
  for await (const page of entriesOf(source, tables)) {
    await writeAll(copy, page);
    copied.update(versionsOf(page));
  }
  for await (const page of entriesOf(source, tables)) current.update(versionsOf(page));
  if (copied.digest("hex") !== current.digest("hex")) {
    throw new Error("The database's disk is nearly full, and the database changed meanwhile. Try again.");
  }
}

async function* entriesOf(
  store: Store,
  tables: readonly Table<unknown>[],
): AsyncGenerator<Deno.KvEntry<unknown>[]> {
  for (const table of tables) yield* store.entryPages(table);
}

/** Writes one page, in as many commits as its size needs. */
async function writeAll(kv: Deno.Kv, writes: readonly Write[]): Promise<void> {
  let operation = kv.atomic(), bytes = 0;
  for (const { key, value } of writes) {
    if (bytes > BULK_COMMIT.bytes) {
      await operation.commit();
      [operation, bytes] = [kv.atomic(), 0];
    }
    if (value === undefined) operation.delete(key);
    else operation.set(key, value);
    bytes += mostBytesOf(value);
  }
  await operation.commit();
}
