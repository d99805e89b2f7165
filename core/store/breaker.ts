/** After this many calls in a row have hung, no more are added to them. */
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

  /** While it is open, only a read may probe the store, and ever more rarely. */
  allows(call: "read" | "commit"): boolean {
    if (this.#hung < HUNG_CALLS) return true;
    const restMs = Math.min(this.callMs * 2 ** (this.#hung - HUNG_CALLS), LONGEST_REST_MS);
    if (call === "commit" || performance.now() - this.#lastTry < restMs) return false;
    this.#lastTry = performance.now();
    return true;
  }

  hung(): void {
    // Calls that were under way together count as one once it is open.
    if (this.#hung < HUNG_CALLS || performance.now() - this.#lastTry >= this.callMs) this.#hung++;
    this.#lastTry = performance.now();
  }

  /** Any answer closes it, a hung call's late one too. */
  answered(): void {
    this.#hung = 0;
  }
}
