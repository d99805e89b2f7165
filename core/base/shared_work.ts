interface Batch {
  readonly items: unknown[];
  readonly result: Promise<unknown>;
}

/** Lets callers who ask for the same work at the same time wait for one run of it. */
export class SharedWork {
  /** By key: the batch that began or will begin last. */
  readonly #lastBatches = new Map<string, Batch>();
  /** The batches that have not begun, and so can still take items. */
  readonly #openBatches = new Set<Batch>();
  readonly #running = new Map<string, Promise<unknown>>();

  /** Joins the run with this key, or starts one. All work under one key must have one type of result. */
  run<Result>(key: string, start: () => Promise<Result>): Promise<Result> {
    if (!this.#running.has(key)) this.#running.set(key, start().finally(() => this.#running.delete(key)));
    return this.#running.get(key) as Promise<Result>;
  }

  /**
   * Runs `work` on an item, at once if nothing is running under this key. Items that come during a run are gathered into
   * the next, up to `most` of them, and share its result. Unlike in `run`, the work always begins after the call.
   */
  gather<Item, Result>(
    key: string,
    item: Item,
    work: (items: readonly Item[]) => Promise<Result>,
    most = Infinity,
  ): Promise<Result> {
    const last = this.#lastBatches.get(key);
    if (last && this.#openBatches.has(last) && last.items.length < most) {
      last.items.push(item);
      return last.result as Promise<Result>;
    }

    const items = [item];
    const begin = (): Promise<Result> => {
      this.#openBatches.delete(batch);
      return work(items);
    };
    const result = (last?.result ?? Promise.resolve()).then(begin, begin).finally(() => {
      if (this.#lastBatches.get(key) === batch) this.#lastBatches.delete(key);
    });
    const batch: Batch = { items, result };
    this.#lastBatches.set(key, batch);
    this.#openBatches.add(batch);
    return result;
  }
}
