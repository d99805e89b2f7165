/** The worker's thread. It runs one job at a time, and a job that throws ends it. */
import { parentPort } from "node:worker_threads";
import { PUZZLES } from "../puzzles.ts";
import type { PuzzleJob } from "./thread.ts";

parentPort!.on("message", ({ puzzle, task, input }: PuzzleJob) => {
  parentPort!.postMessage(PUZZLES[puzzle].tasks[task](input as never));
});
