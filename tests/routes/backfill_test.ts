import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { importLines } from "../../core/admin/import.ts";
import { backfill } from "../../core/players/backfill.ts";
import { GAMES } from "../../core/store/games.ts";
import type { Summary } from "../../core/store/history.ts";
import format1 from "../fixtures/format-1.jsonl" with { type: "text" };
import { Faults, policyFor } from "../support/faults.ts";
import { cardOf, winAfter } from "../support/figures.ts";
import { dataOf, winAPair } from "../support/players.ts";
import { SAMPLE_COOKIE } from "../support/sample.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

/**
 * The fixture is an export by c565e3f. Its player won Basic with 2200, and
 * then with more from a seed, from the replay and in two tries at their own challenge. They won the daily puzzle
 * with 2225 and again with 2290, ended a run that had 2240 after level 1, left a practice run at 2285, and scored
 * 10 in Lines 10 × 10 and 20 in 9 × 9. A merged player had won a 2 × 2 board with 18015.
 */
const FIXTURE = new URL("../fixtures/format-2-wrong-bests.jsonl.gz", import.meta.url);
const LINES = gunzipSync(Deno.readFileSync(FIXTURE)).toString().trimEnd().split("\n");

const RIGHT_BESTS = {
  "link-basic-10x16-20-none-300": 2200,
  "link-basic-10x16-20-none-300-daily": 2225,
  "link-basic-2x2-2-none-3600": 18015,
  "link-levels-1": 2240,
  "lines-10-7": 10,
  "lines-9-7": 20,
};

async function importedPlayer(test: TestSite, lines = LINES, cookie = SAMPLE_COOKIE) {
  await importLines(test.site, () => lines);
  test.clock.now += 100_000;
  const player = test.visitor();
  player.cookies.set("player", cookie);
  return player;
}

Deno.test("the wrong bests of format 2 are corrected before /me shows them, and a second run changes nothing", async () => {
  using test = await openTestSite();
  const ann = await importedPlayer(test);
  assert.deepEqual(await cardOf(ann, "link-basic"), ["7", "6", "2200"]);
  assert.deepEqual(await cardOf(ann, "link-daily"), ["2", "2", "2225"]);
  assert.deepEqual(await cardOf(ann, "link-levels"), ["1", "0", "2240"]);
  assert.deepEqual(await cardOf(ann, "lines-classic"), ["2", "20", "10"]);
  const data = await dataOf(ann);
  assert.deepEqual(data.bests, RIGHT_BESTS);
  const practice = (data.history as Summary[]).filter(({ practice }) => practice).map(({ score }) => score);
  assert.deepEqual(practice, [2290, 2280, 2270, 2195, 2260, 2250]);

  await importLines(test.site, () => LINES);
  await backfill(test.site);
  assert.deepEqual(await dataOf(ann), data);
  assert.match(await winAfter(test, await ann.create({ game: "link" }), 19), /Your best was 2200/);
});

Deno.test("a best whose game is gone stays, unless its summary shows that it was another game's", async () => {
  using test = await openTestSite();
  const ann = await importedPlayer(test);
  await test.site.store.deleteAll(GAMES, {});
  // Nothing tells any more that these were practice. Basic's stored 2290 is still seen to be the daily puzzle's.
  const bests = {
    ...RIGHT_BESTS,
    "link-basic-10x16-20-none-300": 2280,
    "link-basic-10x16-20-none-300-daily": 2290,
    "link-levels-1": 2285,
  };
  for (let run = 0; run < 2; run++) {
    assert.deepEqual((await dataOf(ann)).bests, bests);
    assert.deepEqual(await cardOf(ann, "link-basic"), ["7", "6", "2280"]);
    await test.kv.delete(["backfill"]);
    await backfill(test.site);
  }
});

Deno.test("a best of format 1 that has no game and no summary stays, on the right card", async () => {
  using test = await openTestSite();
  const bests = '"bests":{"lines-10-7":480,"lines-9-7":700,"lines-7-7-typed":9000}';
  const lines = format1.replace('"bests":{"lines-10-7":10}', bests).trimEnd().split("\n");
  const { id } = lines.map((line) => JSON.parse(line)).find(({ type }) => type === "player");
  const ann = await importedPlayer(test, lines, id);
  assert.equal((await cardOf(ann, "lines-classic"))[2], "480");
  const kept = (await dataOf(ann)).bests;
  assert.deepEqual([kept["lines-10-7"], kept["lines-9-7"], kept["lines-7-7-typed"]], [480, 700, undefined]);
});

Deno.test("the backfill resumes after failing at any commit", async () => {
  for (let allowed = 0, done = false; !done; allowed++) {
    const faults = new Faults();
    using test = await openTestSite({
      wrap: faults.wrap,
      retryPolicy: { ...policyFor("locked"), attempts: 1 },
    });
    const ann = await importedPlayer(test);
    let commits = 0;
    faults.choose = (call) => call === "commit" && ++commits > allowed ? "locked" : undefined;
    done = await backfill(test.site).then(() => true, () => false);
    faults.choose = () => undefined;
    await backfill(test.instance().site);
    assert.deepEqual((await dataOf(ann)).bests, RIGHT_BESTS, `after ${allowed} commits`);
    assert.ok(!done || allowed > 4);
  }
});

Deno.test("games that end while two instances run the backfill are each counted once", async () => {
  for (const fault of ["appliedButThrows", "checkFails"] as const) {
    const faults = new Faults();
    using test = await openTestSite({ wrap: faults.wrap, retryPolicy: policyFor(fault) });
    const ann = await importedPlayer(test);
    let commits = 0, wins = 0, done = false;
    faults.choose = (call) => call === "commit" && ++commits % 3 === 0 ? fault : undefined;
    const runs = Promise.all([backfill(test.site), backfill(test.instance().site)]).finally(() =>
      done = true
    );
    for (; !done; wins++) await winAPair(ann);
    await runs;
    faults.choose = () => undefined;
    await faults.settle();
    const { bests, totals } = await dataOf(ann);
    assert.deepEqual([bests, totals["link-casual"].won, totals["link-basic"].played], [RIGHT_BESTS, wins, 7]);
  }
});

Deno.test("the backfill goes through many pages, and brings back no player who is gone", async () => {
  using test = await openTestSite();
  await importedPlayer(test);
  for (let i = 0; i < 60; i++) await winAPair(test.visitor());
  const players = await dump(test.kv, "player");
  const [gone, ...others] = players.filter(({ value }) => Object(value).recounted);
  await test.kv.delete(gone.key);
  for (const { key, value } of others) await test.kv.set(key, { ...Object(value), totals: {} });
  await backfill(test.site);
  const after = (await dump(test.kv, "player")).filter(({ value }) => Object(value).totals?.["link-casual"]);
  assert.deepEqual(after, others);
});
