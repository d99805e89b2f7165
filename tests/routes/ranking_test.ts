import assert from "node:assert/strict";
import * as fc from "fast-check";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { digestOf } from "../../core/base/ids.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { setBanned, setEntryHidden } from "../../core/leaderboards/hiding.ts";
import { compareScore } from "../../core/leaderboards/histogram.ts";
import { play } from "../../core/play/click.ts";
import { sweep } from "../../core/play/site.ts";
import { topEntries } from "../../core/store/leaderboards.ts";
import { winningClicks } from "../support/autoplay.ts";
import { Faults } from "../support/faults.ts";
import { addEntry, scoresOn, winBasic } from "../support/leaderboards.ts";
import { clearBoard } from "../support/moves.ts";
import { dataOf, linkDevice } from "../support/players.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump, storedGame } from "../support/stored.ts";

const BASIC = ["link-basic", 0] as const;
const WEEK = "board=link-basic&period=week";

/** One entry for each of `count` scores, from `lowest` up. */
async function fill(test: TestSite, count: number, lowest: number) {
  return await Promise.all(Array.from({ length: count }, (_, n) => addEntry(test.site, lowest + n)));
}

Deno.test("a best below the top 100 is kept, says where it stands, and moves up when others go", async () => {
  using test = await openTestSite();
  const above = await fill(test, 100, 2000), ada = test.visitor();
  await fill(test, 50, 100);
  const { page } = await winBasic(test, ada, 100);
  const standing = "Your best, 1800, is better than 33% of players";
  assert.deepEqual([page.ranked, page.text(".place")], [true, standing]);
  assert.equal((await ada.get("/scores")).text("#own-place"), standing);
  assert.equal((await scoresOn(ada)).at(-1), 2000);

  await setEntryHidden(test.site, above[0].replay, true);
  assert.deepEqual((await scoresOn(ada)).slice(-2), [2001, 1800]);
  assert.match((await ada.get("/scores")).text("#own-place"), /is No\. 100 .*Better than 33%/);
  await setEntryHidden(test.site, above[0].replay, false);
  assert.equal((await scoresOn(ada)).at(-1), 2000);
});

Deno.test("below the top 100 a game is swept, and its row comes back with no dead link", async () => {
  using test = await openTestSite();
  const ada = test.visitor(),
    { replay } = await winBasic(test, ada, 100),
    above = await fill(test, 100, 2000);
  test.clock.now += 100 * DAY_MS;
  await sweep(test.site);
  assert.equal((await ada.get(`/r/${replay}`)).code, 404);
  await setBanned(test.site, above[0].player, true);
  const row = (await ada.get("/scores")).find("#rank-100");
  assert.deepEqual([row.getAttribute("data-score"), row.querySelector("a")], ["1800", null]);
  assert.equal(await setEntryHidden(test.site, replay, true), "link-basic");
  assert.equal((await scoresOn(ada)).length, 99);
});

Deno.test("the ranking and its counts follow any entries, removals and bans, also through an export", async () => {
  const step = fc.record({
    does: fc.constantFrom("enter", "enter", "enter", "hide", "restore", "ban", "unban"),
    who: fc.nat(7),
    score: fc.integer({ min: 1, max: 40 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 70 }), async (steps) => {
    using test = await openTestSite();
    const players = Array.from({ length: 8 }, (_, n) => ({
      id: `player-${n}`,
      banned: false,
      bests: [] as { score: number; replay: string; hidden: boolean }[],
    }));
    const bestOf = ({ bests }: typeof players[0]) =>
      Math.max(0, ...bests.filter(({ hidden }) => !hidden).map(({ score }) => score));

    for (const { does, who, score } of steps) {
      const player = players[who], picked = player.bests[score % player.bests.length];
      if (does === "enter" && player.bests.length < 4) {
        const { replay } = await addEntry(test.site, score, { player: player.id });
        if (!player.banned && score > bestOf(player)) player.bests.push({ score, replay, hidden: false });
      } else if (picked && (does === "hide" || does === "restore")) {
        await setEntryHidden(test.site, picked.replay, picked.hidden = does === "hide");
      } else if (picked && (does === "ban" || does === "unban")) {
        await setBanned(test.site, player.id, player.banned = does === "ban");
      }
    }
    using copy = await openTestSite();
    const lines = await Array.fromAsync(exportLines(test.site, assert.fail));
    await importLines(copy.site, () => lines);
    await importLines(copy.site, () => lines);

    const expected = players.filter(({ banned }) => !banned).map(bestOf).filter(Boolean).sort((a, b) =>
      b - a
    );
    for (const { site } of [test, copy, test]) {
      assert.deepEqual((await topEntries(site.store, BASIC)).map(({ score }) => score), expected);
      assert.deepEqual(await compareScore(site, BASIC, 20), {
        higher: expected.filter((score) => score > 20).length,
        lower: expected.filter((score) => score < 20).length,
        entries: expected.length,
      });
      await sweep(site);
    }
  });
  await fc.assert(property, { seed: 22, numRuns: 12 });
});

Deno.test("players who finish together do not conflict, and a repeated commit counts once", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap });
  let commits = 0;
  faults.choose = (call) => void (commits += Number(call === "commit"));
  await fill(test, 70, 1);
  assert.equal(commits, 70);

  for (const fault of ["appliedButCheckFails", "appliedButThrows"] as const) {
    const { id } = await test.visitor().start({ game: "link" }), clicks = await winningClicks(test.site, id);
    faults.onNextCommit(fault);
    await play(test.site, id, clicks);
  }
  // Two instances add up the same changes at once, and one's commit only seems to fail.
  faults.onNextCommit("appliedButThrows");
  const sites = [test.site, test.instance().site], counts = { higher: 2, lower: 69, entries: 72 };
  assert.deepEqual(await Promise.all(sites.map((site) => compareScore(site, BASIC, 70))), [counts, counts]);
  assert.deepEqual(await compareScore(test.site, BASIC, 70), counts);
  assert.equal((await dump(test.kv, "score-histogram", ...BASIC)).length, 1);
});

Deno.test("a week begins on Monday in UTC, and a past week keeps its top ten", async () => {
  using test = await openTestSite();
  const ada = test.visitor();
  test.clock.now = Date.UTC(2027, 0, 17, 23, 50);
  await fill(test, 15, 1000);
  await winBasic(test, ada, 100);
  assert.equal((await scoresOn(ada, WEEK)).length, 16);

  test.clock.now = Date.UTC(2027, 0, 18);
  const { page } = await winBasic(test, ada, 200);
  assert.deepEqual([page.ranked, page.text(".place")], [
    true,
    "Your best, 1800, is No. 1 on the leaderboard",
  ]);
  assert.deepEqual(await scoresOn(ada, page.find("#best-of-week a").getAttribute("href").split("?")[1]), [
    1300,
  ]);
  assert.deepEqual([await scoresOn(ada, WEEK), (await scoresOn(ada))[0]], [[1300], 1800]);

  const earlier = (await ada.get(`/scores?${WEEK}`)).find(".days a").getAttribute("href").split("?")[1];
  const topTen = [1800, 1014, 1013, 1012, 1011, 1010, 1009, 1008, 1007, 1006];
  assert.deepEqual(await scoresOn(ada, earlier), topTen);
  test.clock.now += 100 * DAY_MS;
  await sweep(test.site);
  assert.deepEqual(await scoresOn(ada, `${WEEK}&day=2027-01-14`), topTen);
  assert.equal((await dump(test.kv, "score")).length, 16 + 10 + 1);
  assert.equal((await dump(test.kv, "player-entries")).length, 16 + 10 + 1);
  assert.equal((await ada.get("/scores?period=month")).code, 400);
});

Deno.test("a removed entry gives way to its player's earlier best, and a removed run stays removed", async () => {
  using test = await openTestSite();
  const ada = test.visitor();
  await winBasic(test, ada, 100);
  await setEntryHidden(test.site, (await winBasic(test, ada, 30)).replay, true);
  assert.deepEqual([await scoresOn(ada), await scoresOn(ada, WEEK)], [[1800], [1800]]);

  const run = await ada.start({ game: "link", mode: "levels" });
  await clearBoard(run);
  await setEntryHidden(test.site, (await storedGame(test.kv, run.id)).replay, true);
  await run.press("next");
  await clearBoard(run);
  assert.deepEqual(await scoresOn(ada, "board=link-levels"), []);
});

Deno.test("a ban keeps new results off, and the sweep finishes one that was cut short", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap });
  const ada = test.visitor();
  await winBasic(test, ada, 100);
  const id = digestOf(ada.cookies.get("player")!);
  let commits = 0;
  faults.choose = (call) => call === "commit" && ++commits > 1 ? Promise.reject("disk is full") : undefined;
  await assert.rejects(setBanned(test.site, id, true));
  faults.choose = () => undefined;
  assert.deepEqual(await scoresOn(ada), []);
  await sweep(test.site);
  assert.deepEqual(await dump(test.kv, "score"), []);

  assert.equal((await winBasic(test, ada, 50)).page.ranked, false);
  await setBanned(test.site, id, false);
  assert.deepEqual([await scoresOn(ada), await scoresOn(ada, WEEK)], [[1800], [1800]]);
  assert.equal(await setBanned(test.site, "nobody", true), null);
});

Deno.test("a merge leaves one entry and one count, and an erasure leaves nothing", async () => {
  using test = await openTestSite();
  const [host, guest] = [test.visitor(), test.visitor()];
  await (await winBasic(test, host, 100)).send({ do: "name", name: "Ada" });
  const { replay } = await winBasic(test, guest, 50);
  await linkDevice(host, guest);
  assert.deepEqual([await scoresOn(host), await scoresOn(host, WEEK)], [[2050], [2050]]);
  assert.equal((await host.get("/scores")).text("[data-score] bdi"), "Ada");
  assert.equal((await compareScore(test.site, BASIC, 1)).entries, 1);
  const { leaderboards, otherEntries } = await dataOf(host);
  assert.deepEqual([leaderboards.length, leaderboards[0].score, otherEntries.length], [1, 2050, 3]);

  await setEntryHidden(test.site, replay, true);
  assert.deepEqual(await scoresOn(host), [1800]);
  await host.post("/me/delete", { confirm: "on" });
  for (const table of ["score", "player-entries", "source"]) assert.deepEqual(await dump(test.kv, table), []);
  assert.equal((await compareScore(test.site, BASIC, 1)).entries, 0);
  assert.equal(await setEntryHidden(test.site, replay, false), null);
});

Deno.test("an entry keeps its name after its player has expired", async () => {
  using test = await openTestSite();
  await (await winBasic(test, test.visitor(), 100)).send({ do: "name", name: "Ada" });
  test.clock.now += 500 * DAY_MS;
  await sweep(test.site);
  assert.deepEqual(await dump(test.kv, "player"), []);
  assert.equal((await test.visitor().get("/scores")).text("[data-score] bdi"), "Ada");
});

Deno.test("format 2's entries carry over, its dropped bests come back, and its removed ones do not", async () => {
  using test = await openTestSite();
  const { kv, site } = test, [dropped, removed, listed, seeded] = Array.from({ length: 4 }, test.visitor);
  const { id } = await winBasic(test, dropped, 200);
  await kv.set(["game", id], { ...await storedGame(kv, id), entered: false });
  await winBasic(test, removed, 150);
  await winBasic(test, listed, 100);
  await clearBoard(await seeded.start({ game: "link", seed: "a" }));
  const [{ key, value }] = await dump(kv, "score", ...BASIC);
  for (const table of ["score", "player-entries", "score-histogram", "source"]) {
    for (const { key } of await dump(kv, table)) await kv.delete(key);
  }
  await kv.set(key, { ...value as object, format: 2, name: "Old name" });

  // A worse game ends before the backfill has run.
  assert.match((await winBasic(test, listed, 120)).page.text(".place"), /Your best, 1800, is No\. 1/);
  assert.equal((await listed.get("/scores")).text("[data-score] bdi"), "Old name");
  await sweep(site);
  assert.deepEqual([await scoresOn(listed), await scoresOn(listed, WEEK)], [[1800, 1300], [1800, 1300]]);
  assert.equal((await compareScore(site, BASIC, 1)).entries, 2);
  await listed.post("/me", { name: "New name" });
  assert.equal((await listed.get("/scores")).text("[data-score] bdi"), "New name");
});
