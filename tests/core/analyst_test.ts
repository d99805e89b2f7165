import assert from "node:assert/strict";
import { AnalysisUnavailable, Analyst, QUEUE_LIMITS } from "../../core/analysis/analyst.ts";
import { type PuzzleJob, workerRunner } from "../../core/analysis/thread.ts";
import { parsePosition } from "../../core/base/position.ts";
import { findHint } from "../../core/link/hint.ts";

const job = (input: unknown): PuzzleJob => ({ puzzle: "link", task: "hint", input });

/** An analyst whose first job is held until `release`, and which notes the order in which it runs them. */
function heldAnalyst() {
  const held = Promise.withResolvers<void>(), order: unknown[] = [];
  const analyst = new Analyst(async ({ input }) => (order.push(input), await held.promise, input));
  return { analyst, order, release: held.resolve };
}

Deno.test("games take turns in the queue, and every live job goes before any in the background", async () => {
  const { analyst, order, release } = heldAnalyst();
  const answers = [
    analyst.ask("a", job("a1")),
    analyst.ask("review", job("review"), "background"),
    ...["a2", "a3", "b1", "b2", "c1"].map((name) => analyst.ask(name[0], job(name))),
  ];
  release();
  assert.deepEqual(await Promise.all(answers), ["a1", "review", "a2", "a3", "b1", "b2", "c1"]);
  assert.deepEqual(order, ["a1", "a2", "b1", "c1", "a3", "b2", "review"]);
});

Deno.test("one game cannot fill the queue, and a full queue refuses at once", async () => {
  const { analyst, release } = heldAnalyst();
  const answers = Array.from({ length: 1 + QUEUE_LIMITS.jobsPerGame }, () => analyst.ask("greedy", job(0)));
  await assert.rejects(analyst.ask("greedy", job(0)), AnalysisUnavailable);
  while (answers.length <= QUEUE_LIMITS.jobs) answers.push(analyst.ask(`${answers.length}`, job(0)));
  await assert.rejects(analyst.ask("late", job(0)), AnalysisUnavailable);
  release();
  await Promise.all(answers);
  assert.equal(await analyst.ask("late", job(7)), 7);
});

Deno.test("a worker that dies fails its own job alone, and the next job gets a new one", async () => {
  const analyst = new Analyst(workerRunner());
  const question = { board: parsePosition("121/323"), shift: "none", plan: [] } as const;
  const [deadly, sound] = [analyst.ask("a", job(null)), analyst.ask("b", job(question))];
  await assert.rejects(deadly, AnalysisUnavailable);
  assert.deepEqual(await sound, findHint(question.board, "none", []));
});

Deno.test("a shared job runs once however many ask, and again only if it failed", async () => {
  let runs = 0;
  const analyst = new Analyst(({ input }) => ++runs === 1 ? Promise.reject("dead") : Promise.resolve(input));
  await assert.rejects(analyst.askShared(job("today")), AnalysisUnavailable);
  const answers = await Promise.all(Array.from({ length: 300 }, () => analyst.askShared(job("today"))));
  assert.deepEqual([new Set(answers), await analyst.askShared(job("other")), runs], [
    new Set(["today"]),
    "other",
    3,
  ]);
});
