import type { Timers } from "../../core/base/timers.ts";

/** Timers that fire only when a test says so. */
export class ManualTimers implements Timers {
  readonly waiting = new Set<{ ms: number; callback: () => void }>();

  after(ms: number, callback: () => void) {
    const timer = { ms, callback };
    this.waiting.add(timer);
    return () => void this.waiting.delete(timer);
  }

  /** Fires every timer that was set for at most `ms`. */
  fire(ms: number) {
    for (const timer of [...this.waiting].filter((timer) => timer.ms <= ms)) {
      this.waiting.delete(timer);
      timer.callback();
    }
  }
}
