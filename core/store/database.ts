import { Breaker } from "./breaker.ts";
import { type Commit, CommitGroups, MAX_CHECKS } from "./groups.ts";

/** The part of `Deno.Kv` that the store uses. */
export type Kv = Pick<Deno.Kv, "get" | "getMany" | "list" | "atomic"> & Partial<Pick<Deno.Kv, "watch">>;

export interface RetryPolicy {
  /** How long one call may take. The remote client would wait for ever. */
  readonly callMs: number;
  /** No new attempt starts after this long. */
  readonly totalMs: number;
  readonly attempts: number;
}

const RETRY_POLICY: RetryPolicy = { callMs: 1500, totalMs: 2500, attempts: 24 };
const LONGEST_PAUSE_MS = 60;
const KEYS_PER_READ = 10;

/** The store failed or did not answer in time. A commit that ends so may still have been applied. */
export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}

/** A commit's check failed. Even that commit may have been applied: the remote client retries by itself. */
class Conflict extends StoreUnavailable {}

/** The call was not made, and there is no use in trying again at once. */
class BreakerOpen extends StoreUnavailable {}

/** Deno KV with a limit on every wait and every retry. */
export class Database {
  readonly #policy: RetryPolicy;
  readonly #breaker: Breaker;
  readonly #groups = new CommitGroups((commit) => this.#send(commit));
  readonly #lanes = new Map<string, Promise<unknown>>();

  constructor(readonly kv: Kv, policy: RetryPolicy = RETRY_POLICY) {
    this.#policy = policy;
    this.#breaker = new Breaker(policy.callMs);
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

  /** Like `retry`, but one at a time for each lane in this process. The wait counts against its time. */
  retryInLane<T>(lane: string, work: (attempt: number) => Promise<T>): Promise<T> {
    const arrived = performance.now();
    const run = (): Promise<T> => this.#retry(work, arrived);
    const result = this.#lanes.get(lane)?.then(run) ?? run();
    const leave = (): void => {
      if (this.#lanes.get(lane) === done) this.#lanes.delete(lane);
    };
    const done = result.then(leave, leave);
    this.#lanes.set(lane, done);
    return result;
  }

  async #retry<T>(work: (attempt: number) => Promise<T>, arrived: number): Promise<T> {
    const { attempts, totalMs } = this.#policy;
    let failure: StoreUnavailable | undefined;
    for (let attempt = 0; attempt < attempts && performance.now() - arrived < totalMs; attempt++) {
      // Random pauses keep rivals from colliding again. The first conflict is most often a stale cache.
      if (attempt > (failure instanceof Conflict ? 1 : 0)) {
        const pauseMs = Math.random() * Math.min(2 ** attempt, LONGEST_PAUSE_MS);
        await new Promise((resume) => setTimeout(resume, pauseMs));
      }
      try {
        return await work(attempt);
      } catch (error) {
        if (!(error instanceof StoreUnavailable) || error instanceof BreakerOpen) throw error;
        failure = error;
      }
    }
    throw failure ?? new StoreUnavailable("earlier work in this lane took too long");
  }

  async #send({ checks, writes }: Commit): Promise<string | null> {
    const result = await this.#call("commit", () => {
      const operation = this.kv.atomic().check(...checks);
      for (const { key, value, expireIn } of writes) {
        if (value === undefined) operation.delete(key);
        else operation.set(key, value, { expireIn });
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
        .then(resolve, (cause) => reject(new StoreUnavailable(String(cause))))
        .finally(() => {
          clearTimeout(timer);
          breaker.answered();
        });
    });
  }
}
