import { Worker } from "node:worker_threads";
import type { Job } from "../base/puzzle.ts";
import type { PuzzleName } from "../puzzles.ts";

export interface PuzzleJob extends Job {
  readonly puzzle: PuzzleName;
}

/** Runs one job at a time, and gives what it found. */
export type Runner = (job: PuzzleJob) => Promise<unknown>;

/** Every search has a node budget far below this, so only a broken worker takes so long. */
const DEADLINE_MS = 20_000;

/** Runs jobs in a worker, which is started when it is first needed, and again after it has died. */
export function workerRunner(script: URL = new URL("./worker.ts", import.meta.url)): Runner {
  let worker: Worker | undefined;
  let current: PromiseWithResolvers<unknown> | undefined;

  function start(): Worker {
    const started = new Worker(script);
    const bury = (cause: unknown): void => {
      if (worker !== started) return;
      worker = undefined;
      current?.reject(cause);
    };
    return started.on("message", (found) => current?.resolve(found)).on("error", bury).on("exit", bury);
  }

  return async (job) => {
    const busy = worker ??= start();
    current = Promise.withResolvers();
    const deadline = setTimeout(() => busy.terminate(), DEADLINE_MS);
    try {
      busy.ref();
      busy.postMessage(job);
      return await current.promise;
    } finally {
      clearTimeout(deadline);
      // An idle worker must not keep the process alive.
      busy.unref();
    }
  };
}
