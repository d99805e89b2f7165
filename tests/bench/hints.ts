/** One player's clicks beside a flood of hard hints: `deno task bench:hints`. */
import { formatPosition } from "../../core/base/position.ts";
import { Random } from "../../core/base/random.ts";
import { scratchFolder, startServer } from "../support/server.ts";
import { sendAll } from "./server/connection.ts";
import { median, peakMegabytes, prepareGame, printTable } from "./server/round.ts";

const GAMES = 12;

using folder = scratchFolder();
await using server = await startServer({ LIAN_KV: folder.file("hints.sqlite3"), LIAN_RATE_LIMIT: "off" });
const random = Random.fromSeed("hard hints");

async function post(path: string, form: Record<string, string>) {
  const response = await fetch(server.origin + path, {
    method: "POST",
    body: new URLSearchParams(form),
    redirect: "manual",
  });
  await response.body?.cancel();
  return response;
}

/** A typed position has no stored solution, so each hint on 35 shuffled kinds is a long search. */
async function askForHints(until: AbortSignal) {
  let answered = 0;
  while (!until.aborted) {
    const cells = Uint8Array.from(random.shuffled(Array.from({ length: 160 }, (_, i) => 1 + (i >> 1) % 35)));
    const board = formatPosition({ rows: 10, cols: 16, cells });
    const url = (await post("/games", { game: "link", shift: "left", board })).headers.get("location")!;
    await post(url, { do: "start" });
    if ((await post(url, { do: "hint" })).status === 303) answered++;
  }
  return answered;
}

async function measure(askers: number) {
  const requests = [];
  for (let game = 0; game < GAMES; game++) requests.push(...(await prepareGame(server.visitor())).requests);
  const done = new AbortController(), began = performance.now();
  const flood = Array.from({ length: askers }, () => askForHints(done.signal));
  const samples = await sendAll(server.port, requests);
  done.abort();
  const hints = (await Promise.all(flood)).reduce((sum, count) => sum + count, 0);
  return {
    ms: median(samples.map(({ ms }) => ms)),
    hintsPerSecond: hints / (performance.now() - began) * 1000,
  };
}

await measure(1);
const idle = await measure(0), rows = [["Askers", "Hints/s", "Median click, ms", "Of idle", "Peak RSS, MB"]];
for (const askers of [0, 6, 16]) {
  const { ms, hintsPerSecond } = askers ? await measure(askers) : idle;
  rows.push([
    `${askers}`,
    hintsPerSecond.toFixed(0),
    ms.toFixed(2),
    (ms / idle.ms).toFixed(2),
    peakMegabytes(server).toFixed(0),
  ]);
}
printTable(rows);
