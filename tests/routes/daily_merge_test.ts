/** One daily puzzle played on two devices, which are then linked. */
import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { LINES, LINK, playAndResign, replayOf, scoresOn, streakOf, summaryOf } from "../support/dailies.ts";
import { clearBoard, scoreAtLeast } from "../support/moves.ts";
import { dataOf, linkDevice } from "../support/players.ts";
import { openTestSite, type TestSite } from "../support/site.ts";

const DATE = "2027-01-15";

/** Two players win the daily Link. The one who begins first is slower, and so scores less. */
async function twoWins(site: TestSite) {
  const earlier = await site.visitor().start(LINK);
  site.clock.now += 30_000;
  const later = await site.visitor().start(LINK);
  await clearBoard(later);
  site.clock.now += 1000;
  await clearBoard(earlier);
  assert.ok(earlier.page.score < later.page.score);
  return { earlier, later, score: earlier.page.score };
}

for (const maker of ["earlier", "later"] as const) {
  Deno.test(`the earlier first try counts everywhere, when the ${maker} device makes the link`, async () => {
    using site = await openTestSite();
    const { earlier, later, score } = await twoWins(site), { visitor } = later;
    await (maker === "earlier" ? linkDevice(earlier.visitor, visitor) : linkDevice(visitor, earlier.visitor));

    assert.deepEqual(await scoresOn(visitor, "link-daily", DATE), [score]);
    assert.deepEqual([(await earlier.reload()).ranked, (await later.reload()).ranked], [true, false]);
    assert.match(summaryOf(later.page), /unranked/);
    assert.equal(summaryOf(await visitor.get("/daily")), summaryOf(earlier.page));
    const rows = (await visitor.get("/me")).all("#history [data-score]");
    assert.deepEqual(rows.map((row) => row.textContent.includes(CATALOGUES.en.me.history.practice)), [
      false,
      true,
    ]);
    const { totals, bests } = await dataOf(visitor);
    assert.deepEqual([totals["link-daily"].best, totals["link-daily"].played, Object.values(bests)], [
      score,
      2,
      [score],
    ]);
    assert.equal(await streakOf(visitor), 1);
  });
}

for (const days of [5, 40]) {
  Deno.test(`the earlier first try counts when the devices are linked ${days} days later`, async () => {
    using site = await openTestSite();
    const { earlier, later, score } = await twoWins(site);
    site.clock.now += days * DAY_MS;
    for (const { visitor } of [earlier, later]) await playAndResign(await visitor.start(LINES));
    await sweep(site.site);
    await linkDevice(later.visitor, earlier.visitor);
    assert.deepEqual(await scoresOn(later.visitor, "link-daily", DATE), [score]);
    assert.equal((await dataOf(later.visitor)).totals["link-daily"].best, score);
  });
}

Deno.test("a lost first try takes the later win off the leaderboard", async () => {
  using site = await openTestSite();
  const lost = await site.visitor().start(LINK);
  await playAndResign(lost);
  site.clock.now++;
  const won = await site.visitor().start(LINK);
  await clearBoard(won);
  await linkDevice(won.visitor, lost.visitor);
  assert.deepEqual(await scoresOn(won.visitor, "link-daily", DATE), []);
  assert.equal((await dataOf(won.visitor)).totals["link-daily"].best, 0);
});

Deno.test("a later try that is unfinished plays on as practice, and is no guide to the first", async () => {
  using site = await openTestSite();
  const first = await site.visitor().start(LINES);
  site.clock.now++;
  const later = await site.visitor().start(LINES), { visitor } = later;
  await linkDevice(visitor, first.visitor);
  await scoreAtLeast(later, 10);
  const result = await later.press("resign");
  assert.deepEqual([result.ranked, await scoresOn(visitor, "lines-daily", DATE)], [false, []]);
  assert.equal((await visitor.create(LINES)).url, first.url);

  assert.equal((await visitor.get(replayOf(result))).find("#board"), null);
  await first.press("resign");
  assert.ok((await visitor.get(replayOf(result))).find("#board"));
});

Deno.test("first tries at different puzzles and dates all survive a merge", async () => {
  using site = await openTestSite();
  const [phone, laptop] = [site.visitor(), site.visitor()];
  await clearBoard(await phone.start(LINK));
  site.clock.now += DAY_MS;
  const games = [await phone.start(LINES), await laptop.start(LINK)];
  await linkDevice(laptop, phone);
  assert.deepEqual(
    [(await laptop.create(LINES)).url, (await phone.create(LINK)).url],
    games.map(({ url }) => url),
  );
  assert.ok((await clearBoard(games[1])).ranked);
  assert.deepEqual([(await scoresOn(phone, "link-daily", DATE)).length, await streakOf(phone)], [1, 2]);
});
