import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { heldResults, setApproved } from "../../core/leaderboards/held.ts";
import { findResult, setBanned } from "../../core/leaderboards/hiding.ts";
import { allPlayersOfSource, playersOfSource } from "../../core/leaderboards/sources.ts";
import { isTooFast } from "../../core/leaderboards/speed.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import { sweep } from "../../core/play/site.ts";
import { RATE_LIMITS } from "../../routes/middleware/limits.ts";
import { replayOf } from "../support/challenges.ts";
import { summaryOf } from "../support/dailies.ts";
import { addEntry, scoresOn, visitorAt, winBasic } from "../support/leaderboards.ts";
import { clearBoard } from "../support/moves.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump, storedGame } from "../support/stored.ts";

const openPublicSite = () => openTestSite({ rateLimits: RATE_LIMITS });

/** Plays a ranked game of Lines with these pauses before its turns, and resigns. */
async function playLines(test: TestSite, pausesMs: number[]) {
  const game = await test.visitor().start({ game: "lines" });
  for (const pause of pausesMs) {
    test.clock.now += pause;
    const { from, to } = advise(game.page.board, game.page.data("next")!.split(" ").map(Number))!;
    await game.send(game.page.clicking(from, to));
  }
  return await game.press("resign");
}

Deno.test("Link is held under 0.3 s for each pair, until the owner approves it", async () => {
  using test = await openPublicSite();
  const { site } = test, ada = test.visitor();
  assert.equal((await winBasic(test, ada, 24)).page.data("held"), null);
  const game = await winBasic(test, test.visitor(), 23.999);
  assert.deepEqual([game.page.data("held"), game.page.ranked], ["", false]);
  assert.match(game.page.text("#held"), /this result is held/);
  assert.deepEqual([await scoresOn(ada), await scoresOn(ada, "period=week")], [[2180], [2180]]);
  const { results } = await heldResults(site);
  assert.deepEqual(results.map(({ replay, approved }) => [replay, approved]), [[game.replay, false]]);
  assert.ok(!JSON.stringify(results).includes(game.id));

  for (const approved of [true, true, false, false, true]) {
    assert.equal(await setApproved(site, game.replay, approved), true);
    const page = await game.reload(), scores = approved ? [2180, 2180] : [2180];
    assert.deepEqual([page.data("held"), page.ranked], [approved ? null : "", approved]);
    assert.deepEqual([await scoresOn(ada), await scoresOn(ada, "period=week")], [scores, scores]);
  }
  assert.equal(await setApproved(site, "no-such-game", true), false);
});

Deno.test("the daily page, its line to share and the archive mark a held result until it is approved", async () => {
  using test = await openPublicSite();
  const ada = test.visitor(), game = await ada.start({ game: "link", mode: "daily" });
  assert.equal((await clearBoard(game)).data("held"), "");
  const daily = await ada.get("/daily"), archive = "/daily/archive?game=link&mode=daily";
  assert.match(daily.text(".dailies header:has(.done)"), /held for review/);
  assert.match(summaryOf(daily), /held for review/);
  test.clock.now += DAY_MS;
  assert.match((await ada.get(archive)).text("[data-try=first]"), /held for review/);
  await setApproved(test.site, replayOf(game), true);
  assert.doesNotMatch((await ada.get(archive)).text("[data-try=first]"), /held/);
});

Deno.test("a run of Levels is judged by all of its pairs", async () => {
  using test = await openPublicSite();
  const run = await test.visitor().start({ game: "link", mode: "levels" });
  test.clock.now += 40_000;
  assert.equal((await clearBoard(run)).data("held"), null);
  await run.press("next");
  test.clock.now += 7000;
  assert.equal((await clearBoard(run)).data("held"), "");
  assert.deepEqual(await scoresOn(run.visitor, "board=link-levels"), [2100]);
  await run.press("next");
  test.clock.now += 60_000;
  assert.equal((await clearBoard(run)).data("held"), null);
  assert.deepEqual((await heldResults(test.site)).results, []);
});

Deno.test("Lines is held for any 40 turns in a row in under 16 s", async () => {
  using test = await openPublicSite();
  const turns = (count: number, ms: number) => Array<number>(count).fill(ms);
  assert.equal((await playLines(test, turns(42, 400))).data("held"), null);
  assert.equal((await playLines(test, [16_000, ...turns(39, 0), 16_000])).data("held"), null);
  assert.equal((await playLines(test, [60_000, ...turns(40, 399), 60_000])).data("held"), "");
  assert.equal((await scoresOn(test.visitor(), "board=lines-10")).length, 2);
});

Deno.test("nothing is held that would not be ranked, or while the rate limits are off", async () => {
  using test = await openPublicSite();
  const seeded = await clearBoard(await test.visitor().start({ game: "link", seed: "a" }));
  assert.equal(seeded.data("held"), null);
  using loadTest = await openTestSite();
  const game = await winBasic(loadTest, loadTest.visitor(), 0);
  assert.deepEqual([game.page.data("held"), game.page.ranked], [null, true]);
  assert.equal(isTooFast(await storedGame(loadTest.kv, game.id)), false);
});

Deno.test("a held result survives an export, is not entered by the backfill, and goes with its game", async () => {
  using test = await openPublicSite();
  using copy = await openPublicSite();
  const { replay } = await winBasic(test, test.visitor(), 1);
  const lines = await Array.fromAsync(exportLines(test.site, assert.fail));
  await importLines(copy.site, () => lines);
  await sweep(copy.site);
  assert.deepEqual(await scoresOn(copy.visitor()), []);
  assert.equal(
    (await allPlayersOfSource(copy.site, (await findResult(copy.site, replay))!.source!)).length,
    1,
  );
  await setApproved(copy.site, replay, true);
  assert.deepEqual(await scoresOn(copy.visitor()), [2295]);

  test.clock.now += 91 * DAY_MS;
  await sweep(test.site);
  assert.deepEqual([await dump(test.kv, "held"), await dump(test.kv, "source")], [[], []]);
});

Deno.test("a source is one address on one day, and neither the address nor the key is kept or exported", async () => {
  using test = await openPublicSite();
  const sourceAt = async (address: string) =>
    (await findResult(test.site, (await winBasic(test, visitorAt(test, address), 100)).replay))!.source!;
  const first = await sourceAt("192.0.2.7");
  assert.equal(await sourceAt("192.0.2.7"), first);
  assert.notEqual(await sourceAt("192.0.2.8"), first);
  const [{ value: key }] = await dump(test.kv, "source-key");
  test.clock.now += DAY_MS;
  assert.notEqual(await sourceAt("192.0.2.7"), first);
  assert.equal((await allPlayersOfSource(test.site, first)).length, 2);

  assert.ok(!JSON.stringify(await dump(test.kv)).includes("192.0.2."));
  assert.ok(
    !(await Array.fromAsync(exportLines(test.site, assert.fail))).join().includes(Object(key).secret),
  );
  for (const keys of [2, 1, 0]) {
    await sweep(test.site);
    assert.equal((await dump(test.kv, "source-key")).length, keys);
    test.clock.now += DAY_MS;
  }
});

Deno.test("banning a flood's source, page by page, brings every honest entry back", async () => {
  using test = await openTestSite();
  const { site } = test, visitor = test.visitor();
  for (const score of [1500, 1400]) await addEntry(site, score, { source: "home" });
  await Promise.all(Array.from({ length: 150 }, () => addEntry(site, 2200, { source: "flood" })));
  assert.ok(!(await scoresOn(visitor)).includes(1500));

  let pages = 0, after: string | null | undefined;
  for (; after !== null; pages++) {
    const page = await playersOfSource(site, "flood", after);
    for (const player of page.players) await setBanned(site, player, true);
    after = page.next;
  }
  assert.deepEqual([pages, (await allPlayersOfSource(site, "flood")).length], [2, 150]);
  assert.deepEqual([await scoresOn(visitor), await scoresOn(visitor, "period=week")], [[1500, 1400], [
    1500,
    1400,
  ]]);
});
