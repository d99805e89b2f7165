import { RecentMap } from "../base/recent.ts";
import type { PuzzleJob, Runner } from "./thread.ts";

/** A player waits for a `live` job, so all of those go before any `background` one. */
export type Priority = "live" | "background";

/** Room for a class of 100 who all ask twice at once. */
export const QUEUE_LIMITS = { jobs: 256, jobsPerGame: 2 };
const SHARED_ANSWERS_KEPT = 256;

/** The queue is full or the worker died. Nothing was changed, and the player may ask again. */
export class AnalysisUnavailable extends Error {
  override readonly name = "AnalysisUnavailable";
}

interface Waiting extends PromiseWithResolvers<unknown> {
  readonly job: PuzzleJob;
}

/** Serves the games in rotation. A game that was served is set again, which moves it to the end of the `Map`. */
class FairQueue {
  readonly #byGame = new Map<string, Waiting[]>();
  #length = 0;

  add(game: string, waiting: Waiting): boolean {
    const own = this.#byGame.get(game) ?? [];
    if (this.#length >= QUEUE_LIMITS.jobs || own.length >= QUEUE_LIMITS.jobsPerGame) return false;
    this.#byGame.set(game, [...own, waiting]);
    this.#length++;
    return true;
  }

  take(): Waiting | undefined {
    for (const [game, [first, ...rest]] of this.#byGame) {
      this.#byGame.delete(game);
      if (rest.length > 0) this.#byGame.set(game, rest);
      this.#length--;
      return first;
    }
  }
}

/** Keeps searches off the server's thread, in a bounded queue that is fair between games. */
export class Analyst {
  readonly #run: Runner;
  readonly #queues = { live: new FairQueue(), background: new FairQueue() };
  readonly #shared = new RecentMap<string, Promise<unknown>>(SHARED_ANSWERS_KEPT);
  #working = false;

  constructor(run: Runner) {
    this.#run = run;
  }

  /** A job is never interrupted, so long work must come as many short jobs. */
  ask(game: string, job: PuzzleJob, priority: Priority = "live"): Promise<unknown> {
    const waiting = { job, ...Promise.withResolvers<unknown>() };
    if (!this.#queues[priority].add(game, waiting)) {
      return Promise.reject(new AnalysisUnavailable("the queue is full"));
    }
    if (!this.#working) this.#work();
    return waiting.promise;
  }

  /** For a job that many ask for and that always has the same answer, such as the day's deal. It runs once. */
  askShared(job: PuzzleJob): Promise<unknown> {
    const key = JSON.stringify(job);
    const answer = this.#shared.get(key) ?? this.ask(key, job).catch((error) => {
      this.#shared.delete(key);
      throw error;
    });
    this.#shared.set(key, answer);
    return answer;
  }

  async #work(): Promise<void> {
    this.#working = true;
    for (let next; (next = this.#queues.live.take() ?? this.#queues.background.take());) {
      try {
        next.resolve(await this.#run(next.job));
      } catch (cause) {
        next.reject(new AnalysisUnavailable(`the worker died: ${cause}`, { cause }));
      }
    }
    this.#working = false;
  }
}
