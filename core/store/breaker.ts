/** After this many calls in a row have timed out, the breaker opens and refuses new calls. */
const HUNG_CALLS = 4;
const LONGEST_REST_MS = 60_000;

/**
 * A circuit breaker. The remote client repeats an abandoned call until it gets through, so during an outage
 * each new call would add load, and commit long after its player was told that it had failed.
 */
export class Breaker {
  #hung = 0;
  #lastTry = 0;

  constructor(readonly callMs: number) {}

  /**
   * While the breaker is open it refuses every commit, and lets one read through at growing intervals to test the
   * store.
   */
  allows(call: "read" | "commit"): boolean {
    if (this.#hung < HUNG_CALLS) return true;
    const restMs = Math.min(this.callMs * 2 ** (this.#hung - HUNG_CALLS), LONGEST_REST_MS);
    if (call === "commit" || performance.now() - this.#lastTry < restMs) return false;
    this.#lastTry = performance.now();
    return true;
  }

  hung(): void {
    // Once the breaker is open, calls that time out together count as one, so that the interval doubles only once.
    if (this.#hung < HUNG_CALLS || performance.now() - this.#lastTry >= this.callMs) this.#hung++;
    this.#lastTry = performance.now();
  }

  /** Any answer closes the breaker, also a late answer to a call that had timed out. */
  answered(): void {
    this.#hung = 0;
  }
}
