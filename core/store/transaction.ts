import type { Database } from "./database.ts";
import type { Write } from "./groups.ts";
import { hasReceipt, type Receipt, type Receipts, withWriter } from "./receipts.ts";
import {
  type Key,
  parseValue,
  type Range,
  readableRows,
  type Row,
  selectorOf,
  type Table,
  type Versioned,
} from "./table.ts";
import { currentMeter, sizeOf } from "./usage.ts";

/** Reads rows by their keys, as `Store.getMany` does. */
export interface Reader {
  getMany<Value>(table: Table<Value>, keys: readonly Key[]): Promise<Row<Value>[]>;
}

/**
 * One attempt at a change. Its writes are committed together, and only if nothing that it read with `get` has
 * changed. It reads its own writes, so several reactions can each add to one record.
 */
export class Transaction {
  readonly #database: Database;
  readonly #receipt: Receipt;
  readonly #reads = new Map<string, Deno.KvEntryMaybe<unknown>>();
  #readAhead?: Map<string, Deno.KvEntryMaybe<unknown>>;
  readonly #writes = new Map<string, Write>();
  readonly #listeners: ((version: string) => void)[] = [];

  constructor(database: Database, receipt: Receipt, readonly attempt: number) {
    this.#database = database;
    this.#receipt = receipt;
  }

  /**
   * Reads a key, and makes the commit fail if that key changes meanwhile. A commit has at most nine such checks. Throws
   * a `DamagedRecord` if the value cannot be read.
   */
  async get<Value>(table: Table<Value>, key: Key): Promise<Value | null> {
    const id = idOf(table, key), written = this.#writes.get(id);
    if (written) return written.value as Value | undefined ?? null;
    const entry = this.#entryRead(id) ?? await this.#database.get([table.name, ...key]);
    this.#reads.set(id, entry);
    return entry.versionstamp === null ? null : parseValue(table, entry.value);
  }

  /**
   * Like `get`, for a value and version that the caller already has. A null version means that the key must be absent.
   */
  assume<Value>(table: Table<Value>, key: Key, { value, version }: Versioned<Value | null>): void {
    const entry = { key: [table.name, ...key], value, versionstamp: version };
    this.#reads.set(idOf(table, key), entry as Deno.KvEntryMaybe<unknown>);
  }

  /** Fetches these keys in one round trip, for `get` and `peek` to use. It adds no check. */
  async readAhead(keys: readonly (readonly [Table<unknown>, Key])[]): Promise<void> {
    const entries = await this.#database.getMany(keys.map(([table, key]) => [table.name, ...key]));
    this.#readAhead = new Map(keys.map(([table, key], index) => [idOf(table, key), entries[index]]));
  }

  /** Reads without a check. */
  async peek<Value>(table: Table<Value>, key: Key): Promise<Value | null> {
    const { value, versionstamp } = this.#readAhead?.get(idOf(table, key)) ??
      await this.#database.get([table.name, ...key]);
    return versionstamp === null ? null : parseValue(table, value);
  }

  /** As `Store.getMany`: with no check, and without this transaction's own writes. */
  async getMany<Value>(table: Table<Value>, keys: readonly Key[]): Promise<Row<Value>[]> {
    return readableRows(table, await this.#database.getMany(keys.map((key) => [table.name, ...key])));
  }

  /** Reads without a check, and without this transaction's own writes. */
  async list<Value>(table: Table<Value>, range: Range, limit: number): Promise<Row<Value>[]> {
    return readableRows(table, await this.#database.list(selectorOf(table, range), limit, range.reverse));
  }

  set<Value>(table: Table<Value>, key: Key, value: Value): void {
    this.#writes.set(idOf(table, key), { key: [table.name, ...key], value });
  }

  delete(table: Table<unknown>, key: Key): void {
    this.#writes.set(idOf(table, key), { key: [table.name, ...key], value: undefined });
  }

  hasWritten(table: Table<unknown>, key: Key): boolean {
    return this.#writes.has(idOf(table, key));
  }

  /** Whether an earlier attempt, which reported failure, was applied to the record with these receipts. */
  wasApplied(receipts: Receipts): boolean {
    return hasReceipt(receipts, this.#receipt);
  }

  /** The receipts for a record's next value. The transaction must run in that record's queue. */
  sign(receipts: Receipts): Receipts {
    return withWriter(receipts, this.#receipt);
  }

  afterCommit(listener: (version: string) => void): void {
    this.#listeners.push(listener);
  }

  /**
   * For the reply to a commit that has succeeded. It gives the rows that this transaction read or wrote as the commit
   * left them, with no round trip, and asks `store` for any others.
   */
  readerOver(store: Reader): Reader {
    return {
      getMany: <Value>(table: Table<Value>, keys: readonly Key[]): Promise<Row<Value>[]> => {
        const rows: Row<Value>[] = [];
        for (const key of keys) {
          const id = idOf(table, key), written = this.#writes.get(id), read = this.#entryRead(id);
          if (!written && !read) return store.getMany(table, keys);
          if (!written) rows.push(...readableRows(table, [read!]));
          else if (written.value !== undefined) rows.push({ key, value: written.value as Value });
        }
        return Promise.resolve(rows);
      },
    };
  }

  /** Whether another instance can watch the keys that it writes. On a file, none can. */
  get canBeWatched(): boolean {
    return this.#database.kv.watch !== undefined;
  }

  /** The `instance` of the store that runs it. */
  get instance(): number {
    return this.#receipt[0];
  }

  /** Gives what it wrote. Only `Store.transact` calls this. */
  async commit(): Promise<readonly Write[]> {
    const writes: Write[] = [], checks: Deno.AtomicCheck[] = [];
    for (const write of this.#writes.values()) writes.push(write);
    if (writes.length === 0) return writes;
    for (const { key, versionstamp } of this.#reads.values()) checks.push({ key, versionstamp });
    const version = await this.#database.commit({ checks, writes });
    for (const listener of this.#listeners) listener(version);
    currentMeter()?.(this.#addedBytes());
    return writes;
  }

  #entryRead(id: string): Deno.KvEntryMaybe<unknown> | undefined {
    return this.#reads.get(id) ?? this.#readAhead?.get(id);
  }

  /** Leaves out the records that were read and replaced, such as a game at each click: those take no new room. */
  #addedBytes(): number {
    let bytes = 0;
    for (const [id, { key, value }] of this.#writes) {
      if (value !== undefined && !this.#reads.get(id)?.versionstamp) bytes += sizeOf(key) + sizeOf(value);
    }
    return bytes;
  }
}

function idOf({ name }: Table<unknown>, key: Key): string {
  let id = name;
  for (const part of key) id += `\0${part}`;
  return id;
}
