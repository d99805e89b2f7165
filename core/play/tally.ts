import { newPublicId } from "../base/ids.ts";
import { RecentMap } from "../base/recent.ts";
import { type Clock, dayOf } from "../base/time.ts";
import type { Transaction } from "../store/transaction.ts";

/** What is counted for the owner. Each count has a label, such as a mode's id, and never names a player. */
export const FIGURES = ["players", "begun", "finished", "races", "pages", "errors", "limited"] as const;
export type Figure = typeof FIGURES[number];

/** By figure and then by label. */
export type Counts = Partial<Record<Figure, Record<string, number>>>;

export function addCount(counts: Counts, figure: Figure, label: string, amount = 1): void {
  const labels = counts[figure] ??= {};
  labels[label] = (labels[label] ?? 0) + amount;
}

/** Something that counts only if a commit is applied. */
export interface Occurrence {
  /** The same in every attempt that could make this very change. */
  readonly id: string;
  readonly at: number;
  readonly counts: readonly (readonly [Figure, label: string])[];
  /** Looks in the store. It is asked only if the commit has not reported success. */
  wasApplied(): Promise<boolean>;
}

/** No commit arrives this long after it was sent. */
const LONGEST_COMMIT_MS = 60_000;
/** Bounds the memory that a long outage of the store can take. */
const MOST_UNCONFIRMED = 2000;

/** One instance's counts, in memory, so that counting adds nothing to a commit. core/owner/figures.ts stores them. */
export class Tally {
  /** Names this instance's rows in the store. */
  readonly instance = newPublicId();
  /** By UTC day. */
  readonly days = new Map<number, Counts>();
  readonly sinceStart: Counts = {};
  /** The days that have changed since they were last stored. */
  readonly unsaved = new Set<number>();
  readonly #clock: Clock;
  readonly #unconfirmed = new RecentMap<string, Occurrence & { readonly sentAt: number }>(MOST_UNCONFIRMED);

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  count(figure: Figure, label: string, at = this.#clock()): void {
    const day = dayOf(at), counts = this.days.get(day) ?? {};
    addCount(counts, figure, label);
    addCount(this.sinceStart, figure, label);
    this.days.set(day, counts);
    this.unsaved.add(day);
  }

  countOnCommit(tx: Transaction, occurrence: Occurrence): void {
    this.#unconfirmed.set(occurrence.id, { ...occurrence, sentAt: this.#clock() });
    tx.afterCommit(() => this.#confirm(occurrence.id));
  }

  /** A commit that reported failure may have been applied all the same. This counts those that were. */
  async checkUnconfirmed(): Promise<void> {
    for (const { id, sentAt, wasApplied } of [...this.#unconfirmed.values()]) {
      if (await wasApplied()) this.#confirm(id);
      else if (this.#clock() - sentAt > LONGEST_COMMIT_MS) this.#unconfirmed.delete(id);
    }
  }

  #confirm(id: string): void {
    const occurrence = this.#unconfirmed.get(id);
    if (!occurrence) return;
    this.#unconfirmed.delete(id);
    for (const [figure, label] of occurrence.counts) this.count(figure, label, occurrence.at);
  }
}
