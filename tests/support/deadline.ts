/** No wait in a test may last longer. It is generous, because a busy machine must not fail a test. */
export const DEADLINE_MS = 60_000;

/** Waits for a promise, and fails at the deadline. `what` completes "Waited in vain until…". */
export async function inTime<T>(what: string, promise: Promise<T>, ms = DEADLINE_MS): Promise<T> {
  // Made before the wait, so that its stack names the caller.
  const error = new Error(`Waited in vain until ${what}`), late = Promise.withResolvers<never>();
  const timer = setTimeout(() => late.reject(error), ms);
  try {
    return await Promise.race([promise, late.promise]);
  } finally {
    clearTimeout(timer);
  }
}
