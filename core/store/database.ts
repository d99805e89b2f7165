import { Breaker } from "./breaker.ts";
import { type Commit, CommitGroups, CommitTooLarge, type GroupLimits, MAX_CHECKS } from "./groups.ts";
import { NO_MARKER, withJournal } from "./journal.ts";

/** The part of `Deno.Kv` that the store uses. */
export type Kv = Pick<Deno.Kv, "get" | "getMany" | "list" | "atomic"> & Partial<Pick<Deno.Kv, "watch">>;

/** A database in a file, which takes larger commits than denokv does. */
export interface FileKv extends Kv {
  readonly groupLimits: GroupLimits;
}

export interface RetryPolicy {
  /** How long one call may take. The remote client would wait for ever. */
  readonly callMs: number;
  /** No new attempt starts after this long. */
  readonly totalMs: number;
  readonly attempts: number;
}

const RETRY_POLICY: RetryPolicy = { callMs: 1500, totalMs: 2500, attempts: 24 };
/** For admin commands: no player is waiting, and the database may be far away. */
export const ADMIN_RETRY_POLICY: RetryPolicy = { callMs: 30_000, totalMs: 120_000, attempts: 200 };
const LONGEST_PAUSE_MS = 60;
const KEYS_PER_READ = 10;

/** The store failed or did not answer in time. A commit that ends so may still have been applied. */
export class StoreUnavailable extends Error {
  override readonly name: string = "StoreUnavailable";
}

/** The database's disk has no room. The commit was not applied, and is not retried. Reads still work. */
export class DiskFull extends StoreUnavailable {
  override readonly name = "DiskFull";
}

/** Runs optional writes, and ignores a store that is unavailable, so that the page can still be shown. */
export async function ifWritable(work: Promise<unknown>): Promise<void> {
  await work.catch((error) => error instanceof StoreUnavailable || Promise.reject(error));
}

/** A commit's check failed. Even that commit may have been applied: the remote client retries by itself. */
class Conflict extends StoreUnavailable {}

/** The call was not made, and there is no use in trying again at once. */
class BreakerOpen extends StoreUnavailable {}

/** Deno KV with a limit on every wait and every retry. */
export class Database {
  readonly #policy: RetryPolicy;
  readonly #breaker: Breaker;
  readonly #groups: CommitGroups;
  readonly #queues = new Map<string, Promise<unknown>>();
  /** The snapshot marker as it was last read. Every commit checks it: see journal.ts. */
  #marker = NO_MARKER;

  constructor(readonly kv: Kv | FileKv, policy: RetryPolicy = RETRY_POLICY) {
    this.#policy = policy;
    this.#breaker = new Breaker(policy.callMs);
    const limits = "groupLimits" in kv ? kv.groupLimits : undefined;
    this.#groups = new CommitGroups((commit) => this.#send(commit), limits);
  }

  get(key: Deno.KvKey): Promise<Deno.KvEntryMaybe<unknown>> {
    return this.#call("read", () => this.kv.get(key));
  }

  async getMany(keys: readonly Deno.KvKey[]): Promise<Deno.KvEntryMaybe<unknown>[]> {
    const reads: Promise<Deno.KvEntryMaybe<unknown>[]>[] = [];
    for (let i = 0; i < keys.length; i += KEYS_PER_READ) {
      reads.push(this.#call("read", () => this.kv.getMany(keys.slice(i, i + KEYS_PER_READ))));
    }
    return (await Promise.all(reads)).flat();
  }

  list(selector: Deno.KvListSelector, limit: number, reverse = false): Promise<Deno.KvEntry<unknown>[]> {
    return this.#call("read", () => Array.fromAsync(this.kv.list(selector, { limit, reverse })));
  }

  /** Gives the new version of every key that was set. Throws if a check fails. */
  async commit(commit: Commit): Promise<string> {
    if (commit.checks.length > MAX_CHECKS) {
      throw new RangeError(`A commit has ${commit.checks.length} checks`);
    }
    const version = await this.#groups.commit(commit);
    if (version === null) throw new Conflict("another commit came first");
    return version;
  }

  /** Runs `work` again until it gets through, or the policy's attempts or time run out. */
  retry<T>(work: (attempt: number) => Promise<T>): Promise<T> {
    return this.#retry(work, performance.now());
  }

  /**
   * Like `retry`, but work with the same `queue` name runs one at a time in this process. Waiting counts against its
   * time limit.
   */
  retryInQueue<T>(queue: string, work: (attempt: number) => Promise<T>): Promise<T> {
    const arrived = performance.now();
    const run = (): Promise<T> => this.#retry(work, arrived);
    const result = this.#queues.get(queue)?.then(run) ?? run();
    const leave = (): void => {
      if (this.#queues.get(queue) === done) this.#queues.delete(queue);
    };
    const done = result.then(leave, leave);
    this.#queues.set(queue, done);
    return result;
  }

  async #retry<T>(work: (attempt: number) => Promise<T>, arrived: number): Promise<T> {
    const { attempts, totalMs } = this.#policy;
    let failure: StoreUnavailable | undefined;
    for (let attempt = 0; attempt < attempts && performance.now() - arrived < totalMs; attempt++) {
      // A random pause keeps two writers from colliding again. A first conflict needs none: it is usually a stale cache.
      if (attempt > (failure instanceof Conflict ? 1 : 0)) {
        const pauseMs = Math.random() * Math.min(2 ** attempt, LONGEST_PAUSE_MS);
        await new Promise((resume) => setTimeout(resume, pauseMs));
      }
      try {
        // After a second conflict, read the snapshot marker again. KV does not say which check failed, and it may be
        // that one.
        if (failure instanceof Conflict && attempt > 1) this.#marker = await this.get(NO_MARKER.key);
        return await work(attempt);
      } catch (error) {
        if (!(error instanceof StoreUnavailable)) throw error;
        if (error instanceof BreakerOpen || error instanceof DiskFull) throw error;
        failure = error;
      }
    }
    throw failure ?? new StoreUnavailable("earlier work in this queue took too long");
  }

  async #send(commit: Commit): Promise<string | null> {
    const { checks, writes } = withJournal(commit, this.#marker);
    const result = await this.#call("commit", () => {
      const operation = this.kv.atomic().check(...checks);
      for (const { key, value } of writes) {
        if (value === undefined) operation.delete(key);
        else operation.set(key, value);
      }
      return operation.commit();
    });
    return result.ok ? result.versionstamp : null;
  }

  #call<T>(kind: "read" | "commit", call: () => Promise<T>): Promise<T> {
    const { callMs } = this.#policy, breaker = this.#breaker;
    if (!breaker.allows(kind)) return Promise.reject(new BreakerOpen("earlier calls have no answer yet"));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        breaker.hung();
        reject(new StoreUnavailable(`no answer in ${callMs} ms`));
      }, callMs);
      Promise.try(call)
        .then(resolve, (cause) => reject(failureOf(String(cause))))
        .finally(() => {
          clearTimeout(timer);
          breaker.answered();
        });
    });
  }
}

/** KV's errors have no codes, so they are told apart by their messages. */
function failureOf(message: string): Error {
  if (/too large|too many mutations/i.test(message)) return new CommitTooLarge(message);
  return /disk is full/.test(message) ? new DiskFull(message) : new StoreUnavailable(message);
}
