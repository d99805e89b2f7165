import type { Timers } from "./timers.ts";

/** Runs work at once, unless it is resting. Requests during a rest are answered by one run at its end. */
export class Throttle {
  #cancelRest?: () => void;
  #wanted = false;
  #closed = false;

  constructor(readonly timers: Timers, readonly work: () => void) {}

  request(): void {
    this.#wanted = this.#cancelRest !== undefined;
    if (!this.#wanted) this.work();
  }

  /** Begins a rest, in place of any that is under way. */
  rest(ms: number): void {
    this.#cancelRest?.();
    if (this.#closed) return;
    this.#cancelRest = this.timers.after(ms, () => {
      this.#cancelRest = undefined;
      if (this.#wanted) this.request();
    });
  }

  /** Leaves no timer behind, even if work that is under way asks for another rest. */
  close(): void {
    this.#closed = true;
    this.#cancelRest?.();
  }
}
