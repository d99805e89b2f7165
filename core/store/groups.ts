/** A key's new value. Undefined deletes it. */
export interface Write {
  readonly key: Deno.KvKey;
  readonly value: unknown;
}

export interface Commit {
  readonly checks: readonly Deno.AtomicCheck[];
  readonly writes: readonly Write[];
}

/** Gives the new version of every key that was set, or null if a check failed. */
export type Send = (commit: Commit) => Promise<string | null>;

/**
 * denokv allows ten checks in a commit, and the journal adds one. The embedded store allows 100, but we enforce nine
 * there too, so that tests find a commit that denokv would refuse.
 */
export const MAX_CHECKS = 9;
const LONGEST_WAIT_MS = 5;

/** The most that one group holds. */
export interface GroupLimits {
  readonly checks: number;
  readonly writes: number;
}

/** Only a commit that is small enough for this many to fit is grouped. */
const FEWEST_THAT_FIT = 9;
/** Nine ordinary clicks, each of which writes at most its game, a step of the log and a racer's progress. */
const REMOTE_LIMITS: GroupLimits = { checks: MAX_CHECKS, writes: 36 };

/** KV refused a value, a key or a whole commit for its size. Nothing was written, and a retry cannot help. */
export class CommitTooLarge extends Error {
  override readonly name = "CommitTooLarge";
}

interface Member extends Commit {
  resolve(version: string | null | Promise<string | null>): void;
}

/**
 * Group commit. Most of a commit's cost is the same however little it holds, so small commits that come while
 * another is under way go out as one. On an idle store nothing waits.
 */
export class CommitGroups {
  readonly #send: Send;
  readonly #limits: GroupLimits;
  #waiting: Member[] = [];
  /** Those of the commits that wait. */
  #size = { checks: 0, writes: 0 };
  readonly #keys = new Set<string>();
  #underWay = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(send: Send, limits = REMOTE_LIMITS) {
    this.#send = send;
    this.#limits = limits;
  }

  commit(commit: Commit): Promise<string | null> {
    const { checks, writes } = commit, limits = this.#limits;
    const isSmall = checks.length * FEWEST_THAT_FIT <= limits.checks &&
      writes.length * FEWEST_THAT_FIT <= limits.writes;
    if (checks.length === 0 || !isSmall) return this.#send(commit);

    const keys = [...checks, ...writes].map(({ key }) => key.join("\0"));
    const fits = this.#size.checks + checks.length <= limits.checks &&
      this.#size.writes + writes.length <= limits.writes;
    // Two commits that share a key must come one after the other, or both would pass a check that one should fail.
    if (!fits || keys.some((key) => this.#keys.has(key))) this.#flush();

    for (const key of keys) this.#keys.add(key);
    this.#size.checks += checks.length;
    this.#size.writes += writes.length;
    return new Promise((resolve) => {
      this.#waiting.push({ checks, writes, resolve });
      if (this.#size.checks === limits.checks || this.#underWay === 0) this.#flush();
      else this.#timer ??= setTimeout(() => this.#flush(), LONGEST_WAIT_MS);
    });
  }

  async #flush(): Promise<void> {
    const group = this.#waiting;
    if (group.length === 0) return;
    clearTimeout(this.#timer);
    [this.#waiting, this.#timer] = [[], undefined];
    this.#size = { checks: 0, writes: 0 };
    this.#keys.clear();
    this.#underWay++;
    try {
      const checks = group.flatMap(({ checks }) => checks), writes = group.flatMap(({ writes }) => writes);
      const version = await this.#send({ checks, writes });
      // If a check failed, send each commit again by itself, since the store does not say whose it was.
      for (const member of group) {
        member.resolve(version === null && group.length > 1 ? this.#send(member) : version);
      }
    } catch (error) {
      // One member's oversized value must not fail the others.
      const tryAlone = error instanceof CommitTooLarge && group.length > 1;
      for (const member of group) member.resolve(tryAlone ? this.#send(member) : Promise.reject(error));
    }
    if (--this.#underWay === 0) this.#flush();
  }
}
