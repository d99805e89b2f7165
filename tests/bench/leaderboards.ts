/** CPU time with 100,000 entries on a leaderboard, beside that with 100: `deno task bench:leaderboards [entries]`. */
import assert from "node:assert/strict";
import process from "node:process";
import { newPublicId, newSecret } from "../../core/base/ids.ts";
import { Random } from "../../core/base/random.ts";
import { NO_ENTRIES, saveEntries } from "../../core/leaderboards/entries.ts";
import { boardsOf } from "../../core/leaderboards/periods.ts";
import { sweepLeaderboards } from "../../core/leaderboards/sweep.ts";
import { play } from "../../core/play/click.ts";
import { openSite } from "../../core/play/site.ts";
import { NEWCOMER, PLAYERS } from "../../core/store/players.ts";
import type { Transaction } from "../../core/store/transaction.ts";
import { createApp } from "../../routes/app.ts";
import { formOf, winningClicks } from "../support/autoplay.ts";
import { PATIENT } from "../support/faults.ts";
import { scratchFolder } from "../support/server.ts";
import { NOON } from "../support/site.ts";
import { newPlayer } from "../support/stored.ts";
import { HTMX, Visitor } from "../support/visitor.ts";
import { median, printTable } from "./server/round.ts";

const MANY = Number(Deno.args[0] ?? 100_000);
const ENTRIES_PER_COMMIT = 100;
const ROUNDS = 12;
const REQUESTS_PER_ROUND = 8;
const MOST_RATIO = 1.3;

/** Writes what a newcomer's win leaves on the leaderboards, without the reads, so that many fit one commit. */
function addPlayer(tx: Transaction, name: string, score: number) {
  const ids = { player: newPlayer(), game: newSecret(), replay: newPublicId() };
  const entry = { format: 3, ...ids, at: NOON, score, facts: { seconds: 99 } } as const;
  tx.set(PLAYERS, [ids.player], { ...NEWCOMER, name, active: NOON });
  for (const board of boardsOf("link-basic", 0, NOON)) {
    saveEntries(tx, ids.player, board, NO_ENTRIES, { ...NO_ENTRIES, entries: [entry] });
  }
}

/** A site on a file of its own. Both have the same number of scores above 2000, so both show the same ranks. */
async function siteWith(path: string, entries: number) {
  const kv = await Deno.openKv(path), clock = { now: NOON }, random = Random.fromSeed("leaderboards");
  const site = openSite(kv, () => clock.now, PATIENT), app = createApp(site, { rateLimits: null });
  for (let first = 0; first < entries; first += ENTRIES_PER_COMMIT) {
    await site.store.transact("fill", (tx) => {
      for (let n = first; n < first + ENTRIES_PER_COMMIT; n++) {
        addPlayer(tx, `Ada ${n}`, n < 50 ? 2001 + n : 1 + random.below(1999));
      }
    });
  }
  await sweepLeaderboards(site);
  const cpuMs = { show: [] as number[], top: [] as number[], middle: [] as number[] };
  return { kv, site, app, clock, cpuMs };
}

type Bench = Awaited<ReturnType<typeof siteWith>>;

/** The process's CPU time for one request, with KV's threads, and without parsing the reply. */
async function cpuMsOf({ app }: Bench, visitor: Visitor, path: string, body?: URLSearchParams) {
  const headers = { cookie: `player=${visitor.cookies.get("player")}`, ...body && HTMX };
  const before = process.cpuUsage();
  const reply = await (await app.request(path, { method: body ? "POST" : "GET", body, headers })).text();
  const { user, system } = process.cpuUsage(before);
  assert.match(reply, body ? /class="place"/ : /id="own-place"/);
  return (user + system) / 1000;
}

/** A newcomer's winning click after this many seconds, and then their look at the leaderboard. */
async function win(bench: Bench, seconds: number) {
  const visitor = new Visitor((path, init) => bench.app.request(path, init));
  const game = await visitor.start({ game: "link" }), clicks = await winningClicks(bench.site, game.id);
  bench.clock.now += seconds * 1000;
  await play(bench.site, game.id, clicks.slice(0, -1));
  const add = await cpuMsOf(bench, visitor, game.url, formOf(clicks.slice(-1)));
  return { add, show: await cpuMsOf(bench, visitor, "/scores?board=link-basic") };
}

using folder = scratchFolder();
console.log(`Storing ${MANY} entries…`);
const many = await siteWith(folder.file("many.sqlite3"), MANY);
const few = await siteWith(folder.file("few.sqlite3"), 100);

// The two take turns at every request, and round 0 only warms them up.
for (let round = 0; round <= ROUNDS; round++) {
  const sums = new Map([few, many].map((bench) => [bench, { show: 0, top: 0, middle: 0 }]));
  for (let i = 0; i < REQUESTS_PER_ROUND; i++) {
    for (const bench of i % 2 ? [few, many] : [many, few]) {
      // Each round's winners are faster than the last's, so they enter the top 100.
      const top = await win(bench, 40 - round), middle = await win(bench, 250), sum = sums.get(bench)!;
      sum.top += top.add;
      sum.middle += middle.add;
      sum.show += (top.show + middle.show) / 2;
    }
  }
  for (const [{ cpuMs }, sum] of round > 0 ? sums : []) {
    for (const name of ["show", "top", "middle"] as const) cpuMs[name].push(sum[name] / REQUESTS_PER_ROUND);
  }
}
for (const { kv } of [few, many]) kv.close();

const names = { show: "Showing it", top: "A win that enters the top 100", middle: "A win in the middle" };
const rows = (["show", "top", "middle"] as const).map((name) => {
  const [small, large] = [median(few.cpuMs[name]), median(many.cpuMs[name])];
  return { name: names[name], small, large, ratio: large / small };
});
printTable([
  ["CPU ms", "100 entries", `${MANY.toLocaleString("en")} entries`, "Ratio"],
  ...rows.map(({ name, small, large, ratio }) => [name, ...[small, large, ratio].map((n) => n.toFixed(2))]),
]);
assert.ok(rows.every(({ ratio }) => ratio <= MOST_RATIO), `A ratio is above ${MOST_RATIO}`);
