/** Lets callers who ask for the same work at the same time wait for one run of it. */
export class SharedWork {
  readonly #running = new Map<string, Promise<unknown>>();

  /** Joins the run with this key, or starts one. All work under one key must have one type of result. */
  run<Result>(key: string, start: () => Promise<Result>): Promise<Result> {
    if (!this.#running.has(key)) this.#running.set(key, start().finally(() => this.#running.delete(key)));
    return this.#running.get(key) as Promise<Result>;
  }
}
