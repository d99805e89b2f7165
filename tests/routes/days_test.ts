/** Daily puzzles and streaks, on both sides of midnight. */
import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { anyMove, clearBoard, removeAPair, scoreAtLeast } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { NOON, openTestSite } from "../support/site.ts";
import type { Game, Visitor } from "../support/visitor.ts";

const { notices, daily } = CATALOGUES.en;
const LINK = { game: "link", mode: "daily" }, LINES = { game: "lines", mode: "daily" };
const MINUTE_MS = 60_000, MIDNIGHT = NOON + DAY_MS / 2;

const streakOf = async (visitor: Visitor) =>
  Number((await visitor.get("/daily")).find("[data-streak]").getAttribute("data-streak"));
const entriesOf = async (visitor: Visitor, board: string, day: string) =>
  (await visitor.get(`/scores?board=${board}&day=${day}`)).all("[data-score]").length;
const summaryOf = (page: Page) => page.find("[data-copy*=daily]").getAttribute("data-copy");

async function playAndResign(game: Game) {
  await (game.page.data("next") ? game.click(...anyMove(game.page.board)) : removeAPair(game));
  return await game.press("resign");
}

/** The fields that the button with these words would post. */
function fieldsOfButton(page: Page, words: string) {
  const form = page.all('form[action="/games"]').find((form) => form.textContent.includes(words));
  const inputs = [...form.querySelectorAll("input")];
  return new URLSearchParams(
    inputs.map((input) => [input.getAttribute("name"), input.getAttribute("value")]),
  );
}

Deno.test("a daily game that ends after its day is unranked, says so first, and still counts for the streak", async () => {
  using site = await openTestSite();
  const [first, second] = [site.visitor(), site.visitor()];
  const link = await first.create(LINK), lines = await second.create(LINES);
  await scoreAtLeast(lines, 10);
  assert.ok(link.page.ranked && lines.page.ranked);

  site.clock.now = MIDNIGHT;
  for (const game of [link, lines]) {
    assert.equal((await game.reload()).ranked, false);
    await game.press("start");
    assert.ok((await game.click(game.page.cells("[data-kind]")[0])).text("#game").includes(notices.overdue));
    await game.click(...game.page.selected);
  }
  assert.deepEqual([(await clearBoard(link)).ranked, (await lines.press("resign")).ranked], [false, false]);
  for (const board of ["link-daily", "lines-daily"]) {
    for (const day of ["2027-01-15", "2027-01-16"]) assert.equal(await entriesOf(first, board, day), 0);
  }
  assert.deepEqual([await streakOf(first), await streakOf(second)], [1, 1]);
});

Deno.test("a daily game that ends in the last moment of its day stays ranked", async () => {
  using site = await openTestSite();
  site.clock.now = MIDNIGHT - 1;
  const game = await site.visitor().start(LINK);
  await clearBoard(game);
  site.clock.now = MIDNIGHT;
  assert.ok((await game.reload()).ranked);
  assert.equal(await entriesOf(game.visitor, "link-daily", "2027-01-15"), 1);
});

Deno.test("a streak is whole in whatever order its days end", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (let day = 0; day < 3; day++, site.clock.now += DAY_MS) await playAndResign(await visitor.start(LINK));
  site.clock.now += DAY_MS / 2 - 20 * MINUTE_MS;
  const lines = await visitor.start(LINES);
  site.clock.now += 30 * MINUTE_MS;
  await playAndResign(await visitor.start(LINK));
  assert.equal(await streakOf(visitor), 1);
  await playAndResign(lines);
  assert.equal(await streakOf(visitor), 5);
});

for (const next of [LINK, LINES]) {
  Deno.test(`a day that timed out unwatched counts when the next day's ${next.game} is finished`, async () => {
    using site = await openTestSite();
    const visitor = site.visitor();
    await removeAPair(await visitor.start(LINK));
    site.clock.now += DAY_MS;
    assert.ok(summaryOf(await playAndResign(await visitor.start(next))).includes(daily.streak(2)));
    assert.equal(await streakOf(visitor), 2);
  });
}

Deno.test("Try again after midnight deals yesterday's puzzle unranked, and leaves today's first try", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start(LINK), { position } = game.page;
  const pages = [await playAndResign(game), await visitor.get("/daily")];
  site.clock.now = MIDNIGHT + MINUTE_MS;
  for (const page of pages) {
    const again = await visitor.start(fieldsOfButton(page, daily.again));
    assert.deepEqual([again.page.position, again.page.ranked], [position, false]);
    await clearBoard(again);
  }
  assert.equal(await streakOf(visitor), 1);
  assert.ok((await visitor.start(LINK)).page.ranked);
  assert.equal((await visitor.post("/games", { ...LINK, day: "2027-01-17" })).code, 400);
});

Deno.test("a lost first try is shared as a first try, and a second one as unranked", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const first = await playAndResign(await visitor.start(LINK)),
    second = await playAndResign(await visitor.start(LINK));
  for (const page of [first, await visitor.get("/daily")]) assert.doesNotMatch(summaryOf(page), /unranked/);
  assert.match(summaryOf(second), /unranked/);
});
