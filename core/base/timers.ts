/** The site is given its timers, as it is given its clock, so that a test need not wait. */
export interface Timers {
  /** Calls `callback` once after `ms`, unless the function that it returns is called first. */
  after(ms: number, callback: () => void): () => void;
}

export const REAL_TIMERS: Timers = {
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
