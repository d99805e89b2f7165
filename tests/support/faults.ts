import type { Kv } from "../../core/play/site.ts";

/** The faults that a call to KV can meet. `late` and those that start with `applied` happen only to commits. */
export const FAULTS = [
  "locked",
  "hangs",
  "checkFails",
  "appliedButCheckFails",
  "appliedButThrows",
  "appliedButHangs",
  "late",
] as const;
export type Fault = typeof FAULTS[number];

export type Call = "read" | "commit";

/**
 * A retry policy that never gives up, so that a busy machine is not taken for an outage. Use it unless a call hangs.
 */
export const PATIENT = { callMs: 600_000, totalMs: 600_000, attempts: 100 };

const never = () => new Promise<never>(() => {});
const locked = () => Promise.reject(new TypeError("database is locked"));

/** A layer over real KV that asks `choose` what goes wrong with each call. */
export class Faults {
  choose: (call: Call) => Fault | undefined | Promise<Fault | undefined> = () => undefined;
  calls = 0;
  readonly #underWay: Promise<unknown>[] = [];
  readonly #late: (() => Promise<unknown>)[] = [];

  /** The next commit meets this fault, and all else goes well. */
  onNextCommit(fault: Fault) {
    let pending: Fault | undefined = fault;
    this.choose = (call) => {
      const chosen = call === "commit" ? pending : undefined;
      if (chosen) pending = undefined;
      return chosen;
    };
  }

  /** Lets every commit that is still on its way arrive. */
  async settle() {
    for (const commit of this.#late.splice(0)) await commit();
    await Promise.all(this.#underWay.splice(0));
  }

  wrap = (kv: Deno.Kv): Kv => {
    const read = <T>(call: () => Promise<T>) => this.#read(call);
    return {
      get: (key: Deno.KvKey) => read(() => kv.get(key)),
      getMany: (keys: Deno.KvKey[]) => read(() => kv.getMany(keys)),
      async *list(selector: Deno.KvListSelector, options: Deno.KvListOptions) {
        yield* await read(() => Array.fromAsync(kv.list(selector, options)));
      },
      atomic: () => {
        const operation = kv.atomic();
        const commit = operation.commit.bind(operation);
        operation.commit = () => this.#commit(() => this.#note(commit()));
        return operation;
      },
    } as unknown as Kv;
  };

  async #read<T>(call: () => Promise<T>) {
    this.calls++;
    const fault = await this.choose("read");
    return fault === "locked" ? locked() : fault === "hangs" ? never() : this.#note(call());
  }

  async #commit(commit: () => Promise<Deno.KvCommitResult | Deno.KvCommitError>) {
    this.calls++;
    const fault = await this.choose("commit");
    // Apply the commits that timed out just before this one, which is the worst moment for them to arrive.
    for (const overtaking of this.#late.splice(0)) await overtaking();
    if (!fault) return commit();
    if (fault === "late") this.#late.push(commit);
    if (fault.startsWith("applied")) await commit();
    if (/checkFails/i.test(fault)) return { ok: false } as const;
    return fault === "locked" || fault === "appliedButThrows" ? locked() : never();
  }

  #note<T>(call: Promise<T>) {
    this.#underWay.push(call);
    return call;
  }
}

/**
 * The retry policy for a fault. Only a call that never answers needs a short timeout, which a busy machine could exceed
 * too.
 */
export const policyFor = (fault: Fault) => /hangs|late/i.test(fault) ? { ...PATIENT, callMs: 400 } : PATIENT;
