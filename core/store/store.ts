import * as v from "valibot";
import { Commits } from "./commits.ts";
import { Database, type Kv, type RetryPolicy } from "./database.ts";
import { type Key, parseValue, type Range, readableRows, type Row, selectorOf, type Table } from "./table.ts";
import { Transaction } from "./transaction.ts";

const KEYS_PER_PAGE = 200;

const HEALTH: Table<number> = { name: "health", schema: v.number() };

/** One Deno KV database, as tables. Every method retries by itself. */
export class Store {
  readonly database: Database;
  readonly commits = new Commits();
  /** A random number that tells this process's commits from those of other instances. */
  readonly instance = crypto.getRandomValues(new Uint32Array(1))[0];
  #serial = 0;

  constructor(kv: Kv, policy?: RetryPolicy) {
    this.database = new Database(kv, policy);
  }

  /**
   * Runs `work` and commits what it wrote. If that fails, it runs `work` again on fresh reads. Transactions with the
   * same `queue` name run one at a time in this process. A commit that reports failure may have been applied, so `work`
   * must either be safe to repeat, or look for its receipt with `wasApplied`.
   */
  transact<T>(queue: string, work: (tx: Transaction) => T | Promise<T>): Promise<T> {
    const receipt = [this.instance, this.#serial = this.#serial + 1 >>> 0] as const;
    return this.database.retryInQueue(queue, async (attempt) => {
      const tx = new Transaction(this.database, receipt, attempt);
      const result = await work(tx);
      this.commits.publish(await tx.commit());
      return result;
    });
  }

  /** Throws a `DamagedRecord` for a value that this release cannot read. */
  async get<Value>(table: Table<Value>, key: Key): Promise<Value | null> {
    const { value, versionstamp } = await this.database.retry(() => this.database.get([table.name, ...key]));
    return versionstamp === null ? null : parseValue(table, value);
  }

  /** Leaves out keys that are missing and values that cannot be read. */
  async getMany<Value>(table: Table<Value>, keys: readonly Key[]): Promise<Row<Value>[]> {
    const whole = keys.map((key) => [table.name, ...key]);
    return readableRows(table, await this.database.retry(() => this.database.getMany(whole)));
  }

  /** Reads up to `limit` rows, and leaves out values that cannot be read. */
  async list<Value>(table: Table<Value>, range: Range, limit: number): Promise<Row<Value>[]> {
    return readableRows(table, await this.#list(table, range, limit));
  }

  /** A range of any length, unparsed, a page at a time. No page is empty. */
  async *pages(table: Table<unknown>, range?: Range, size?: number): AsyncGenerator<Row<unknown>[]> {
    for await (const entries of this.entryPages(table, range, size)) {
      yield entries.map(({ key, value }) => ({ key: key.slice(1) as Key, value }));
    }
  }

  /** Like `pages`, but parsed, and without the values that cannot be read. So a page may be empty. */
  async *readablePages<Value>(
    table: Table<Value>,
    range?: Range,
    size?: number,
  ): AsyncGenerator<Row<Value>[]> {
    for await (const entries of this.entryPages(table, range, size)) yield readableRows(table, entries);
  }

  /** Like `pages`, but as KV's own entries, with their whole keys and their versions. */
  async *entryPages(
    table: Table<unknown>,
    range: Range = {},
    size = KEYS_PER_PAGE,
  ): AsyncGenerator<Deno.KvEntry<unknown>[]> {
    while (true) {
      const page = await this.#list(table, range, size);
      if (page.length > 0) yield page;
      if (page.length < size) return;
      range = { ...range, [range.reverse ? "before" : "after"]: page[size - 1].key.slice(1) };
    }
  }

  /** Deletes a range of any length, a page at a time. */
  async deleteAll(table: Table<unknown>, range: Range): Promise<void> {
    for await (const page of this.pages(table, range)) {
      await this.transact(table.name, (tx) => page.forEach(({ key }) => tx.delete(table, key)));
    }
  }

  /** Throws unless the database can be read and written: a full disk still answers reads. */
  ping(): Promise<void> {
    return this.transact(HEALTH.name, async (tx) => tx.set(HEALTH, [], (await tx.peek(HEALTH, []) ?? 0) + 1));
  }

  #list(table: Table<unknown>, range: Range, limit: number): Promise<Deno.KvEntry<unknown>[]> {
    return this.database.retry(() => this.database.list(selectorOf(table, range), limit, range.reverse));
  }
}
