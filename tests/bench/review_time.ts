/** What a whole review costs, from the first request to the last, and its longest job. The worker's jobs run here. */
import assert from "node:assert/strict";
import process from "node:process";
import { Analyst } from "../../core/analysis/analyst.ts";
import { Random } from "../../core/base/random.ts";
import { Moves } from "../../core/link/solver/moves.ts";
import { PUZZLES } from "../../core/puzzles.ts";
import { createApp } from "../../routes/app.ts";
import { atRandom, begin, byHints, playLines } from "../support/reviews.ts";
import { openTestSite } from "../support/site.ts";

const GAMES = 3;

using t = await openTestSite();
let longestJobMs = 0;
const analyst = new Analyst(({ puzzle, task, input }) => {
  const stop = stopwatch(), found = PUZZLES[puzzle].tasks[task](input as never);
  longestJobMs = Math.max(longestJobMs, stop());
  return Promise.resolve(found);
});
const app = createApp({ ...t.site, analyst }, { rateLimits: null });

/** The lesser of wall time and CPU time, since other processes add to the one, and other threads to the other. */
function stopwatch() {
  const cpu = process.cpuUsage(), wall = performance.now();
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.round(Math.min((user + system) / 1000, performance.now() - wall));
  };
}

async function measure(name: string, playGame: (seed: string) => Promise<{ path: string }>) {
  let mostMs = 0, mostRequests = 0;
  longestJobMs = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const { path } = await playGame(`${seed}`), stop = stopwatch();
    let requests = 1;
    while ((await (await app.request(path)).text()).includes('data-state="working"')) requests++;
    mostMs = Math.max(mostMs, stop());
    mostRequests = Math.max(mostRequests, requests);
  }
  console.log(`| ${name} | ${mostMs} | ${mostRequests} | ${longestJobMs} |`);
}

/** Follows the hints but for every twentieth move, which keeps it alive and gives the judge work. */
function lines(form: Record<string, string>) {
  return async (seed: string) => {
    const slip = atRandom(seed);
    const game = await playLines(
      t.site,
      { ...form, seed },
      (view) => (view.turns % 20 ? byHints : slip)(view),
      300,
    );
    assert.equal(game.turns, 300);
    return game;
  };
}

function link(form: Record<string, string>) {
  return async (seed: string) => {
    const game = await begin(t.site, { game: "link", ...form, seed }), random = Random.fromSeed(seed);
    for (
      let { board } = await game.view(), pairs;
      (pairs = new Moves(board).scan(board.cells).all()).length;
    ) {
      t.clock.now += 1000;
      ({ board } = await game.click(...random.pick(pairs)));
    }
    await game.press("resign");
    return game;
  };
}

console.log(`| Worst of ${GAMES} games | ms | Requests | Longest job, ms |\n| --- | --- | --- | --- |`);
await measure("Lines 10 × 10, 300 turns", lines({}));
await measure("Lines 98, 300 turns", lines({ mode: "98" }));
await measure("Link level 18, random pairs", link({ mode: "levels", level: "18" }));
await measure("Shisen-Sho, random pairs", link({ mode: "shisen" }));
