/**
 * What playing costs in a real Chromium. Given the path of another checkout, it measures that one's pages too,
 * turn and turn about: `deno task bench:browser [checkout] [--rounds=3] [--only=words]`.
 */
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { openStage, PHONE, type Tab } from "../support/browser.ts";
import { ROOT, START, startServer } from "../support/server.ts";
import { DELAY_MS, firstFrames } from "./browser/first_frame.ts";
import { median, printLatencies } from "./browser/latency.ts";
import { SCENES } from "./browser/work.ts";

const { values: { rounds, only }, positionals: [other] } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" }, only: { type: "string", default: "" } },
});

const serve = (checkout: string) =>
  startServer({ LIAN_KV: ":memory:", LIAN_RATE_LIMIT: "off" }, [
    ...START.slice(0, -1),
    resolve(checkout, "main.ts"),
  ]);

await using stage = await openStage();
await using ours = await serve(ROOT);
await using theirs = other ? await serve(other) : null;

/** Each server's measurements. The servers take turns, so that a busy moment slows them alike. */
async function inTurns<Time>(servers: { origin: string }[], measure: (tab: Tab) => Promise<Time[]>) {
  const times = servers.map((): Time[] => []);
  for (let round = 0; round < Number(rounds); round++) {
    for (const [index, { origin }] of servers.entries()) {
      const tab = await stage.open({ ...PHONE, viewport: { width: 390, height: 664 }, baseURL: origin });
      times[index].push(...await measure(tab));
      await tab.context().close();
    }
  }
  return times;
}

function print(name: string, [here, there]: number[]) {
  const beside = there ? `, against ${there.toFixed(1)} ms: ${(here / there).toFixed(2)}` : "";
  console.log(`${name}: ${here.toFixed(1)} ms${beside}`);
}

const both = theirs ? [ours, theirs] : [ours];
const p95 = (values: number[]) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

console.log("Main-thread CPU time at 390 × 664, median. A tap includes the second after it.");
for (const [name, measure] of Object.entries(SCENES).filter(([name]) => name.includes(only))) {
  print(name, (await inTurns(name.includes("race") ? [ours] : both, measure)).map(median));
}

const FIRST_FRAME = `From a tap to its first changed frame, with ${DELAY_MS} ms of delay`;
if (FIRST_FRAME.includes(only)) {
  const taps = await inTurns(both, firstFrames);
  for (const clock of ["wall", "cpu"] as const) {
    const times = taps.map((ofServer) => ofServer.map((tap) => tap[clock]));
    print(`${FIRST_FRAME}, ${clock}, median`, times.map(median));
    print(`${FIRST_FRAME}, ${clock}, p95`, times.map(p95));
  }
}
if (!only) await printLatencies(stage);
