/** Daily puzzles and streaks, on both sides of midnight. */
import assert from "node:assert/strict";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import type { GameRecord } from "../../core/store/games.ts";
import type { Player } from "../../core/store/players.ts";
import { CATALOGUES } from "../../views/ui.ts";
import fixture from "../fixtures/format-2.jsonl" with { type: "text" };
import {
  LINES,
  LINK,
  moveTo,
  playAndResign,
  replayOf,
  scoresOn,
  streakOf,
  summaryOf,
} from "../support/dailies.ts";
import { clearBoard, removeAPair, scoreAtLeast } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { SAMPLE_COOKIE } from "../support/sample.ts";
import { NOON, openTestSite } from "../support/site.ts";

const { notices, daily } = CATALOGUES.en;
const MINUTE_MS = 60_000, MIDNIGHT = NOON + DAY_MS / 2;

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
    for (const day of ["2027-01-15", "2027-01-16"]) assert.deepEqual(await scoresOn(first, board, day), []);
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
  assert.equal((await scoresOn(game.visitor, "link-daily", "2027-01-15")).length, 1);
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

Deno.test("while a first try is unfinished, every way of asking for its puzzle leads to it", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), first = await visitor.start(LINES);
  for (const more of [{}, { resume: "on" }, { day: "2027-01-15" }]) {
    assert.equal((await visitor.create({ ...LINES, ...more })).url, first.url);
  }
  site.clock.now += DAY_MS;
  assert.equal((await visitor.create({ ...LINES, day: "2027-01-15" })).url, first.url);
  await first.press("resign");
  const second = await visitor.create({ ...LINES, day: "2027-01-15" });
  assert.deepEqual([second.url === first.url, second.page.ranked], [false, false]);
});

Deno.test("two instances that are asked at once give one first try", async () => {
  using site = await openTestSite();
  const [here, there] = [site.visitor(), site.instance().visitor()];
  await here.post("/me", { name: "Ann" });
  there.cookies.set("player", here.cookies.get("player")!);
  const games = await Promise.all([here, there, here, there].map((visitor) => visitor.create(LINES)));
  assert.equal(new Set(games.map(({ url }) => url)).size, 1);
});

Deno.test("a daily that is resigned before any move says why the streak stands still", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start(LINK);
  for (const page of [await game.press("resign"), await visitor.get("/daily")]) {
    assert.equal(page.text("#needs-move"), daily.needsMove);
  }
  assert.equal(await streakOf(visitor), 0);
  // A second try on the day is unranked, but it can still earn the day.
  await playAndResign(await visitor.start(LINK));
  assert.equal(await streakOf(visitor), 1);
  for (const page of [await game.reload(), await visitor.get("/daily")]) {
    assert.equal(page.find("#needs-move"), null);
  }
});

Deno.test("the daily page points to yesterday's unfinished try while it can save the streak", async () => {
  using site = await openTestSite();
  const [saves, waits, safe] = [site.visitor(), site.visitor(), site.visitor()];
  const pointer = async (visitor: typeof saves) =>
    (await visitor.get("/daily")).find("#yesterday a")?.getAttribute("href");
  const [game, left] = [await saves.start(LINES), await waits.start(LINES), await safe.start(LINES)];
  await playAndResign(await safe.start(LINK));
  assert.equal(await pointer(saves), undefined);

  site.clock.now += DAY_MS;
  await playAndResign(await saves.start(LINES));
  assert.deepEqual([await pointer(saves), await pointer(waits), await pointer(safe)], [
    game.url,
    left.url,
    undefined,
  ]);
  await playAndResign(game);
  assert.deepEqual([await pointer(saves), await streakOf(saves)], [undefined, 2]);
  site.clock.now += DAY_MS;
  assert.equal(await pointer(waits), undefined);
});

Deno.test("a replay and its review open to their player at once, and to others when the date closes", async () => {
  using site = await openTestSite();
  const player = site.visitor(), other = await moveTo(site.visitor(), "Asia/Shanghai");
  const replay = replayOf(await playAndResign(await player.start(LINK))),
    from = { replay: replay.slice("/r/".length) };
  await playAndResign(await other.start(LINK));
  const opensTo = async (visitor: typeof player) => [
    Boolean((await visitor.get(replay)).find("#board")),
    Boolean((await visitor.get(`${replay}/review`)).find("#review")),
    (await visitor.post("/games", from)).code === 303,
  ];
  assert.deepEqual(await opensTo(player), [true, true, true]);

  site.clock.now = NOON + DAY_MS - 1;
  for (const visitor of [other, site.visitor()]) {
    assert.deepEqual(await opensTo(visitor), [false, false, false]);
  }
  assert.match((await other.get(replay)).text("main"), /Jan 16, 8:00\sPM GMT\+8/);
  site.clock.now++;
  for (const visitor of [other, site.visitor()]) assert.deepEqual(await opensTo(visitor), [true, true, true]);
});

Deno.test("a game that began from an open date's replay gives its deal to no one else", async () => {
  using site = await openTestSite();
  const player = site.visitor(), other = site.visitor();
  let replay = replayOf(await playAndResign(await player.start(LINK)));
  const form = () => ({ replay: replay.slice("/r/".length) });
  for (let generation = 0; generation < 2; generation++) {
    const result = await playAndResign(await player.start(form()));
    replay = replayOf(result);
    assert.equal(result.find('form[action="/challenges"]'), null);
    assert.equal((await other.get(replay)).find("#board"), null);
    assert.ok(
      (await player.post("/challenges", form())).text("main").includes(
        CATALOGUES.en.challenges.obstacles.daily,
      ),
    );
  }
  site.clock.now += DAY_MS;
  assert.ok((await other.get(replay)).find("#board"));
  assert.equal((await player.post("/challenges", form())).code, 303);
});

Deno.test("a day's puzzle can be practised for 32 days, and then the sweep deletes its seed", async () => {
  using site = await openTestSite();
  const { position } = (await site.visitor().start(LINK)).page, past = { ...LINK, day: "2027-01-15" };
  const seeds = async () => (await Array.fromAsync(site.kv.list({ prefix: ["seed"] }))).length;
  site.clock.now += 32 * DAY_MS;
  await sweep(site.site);
  assert.equal((await site.visitor().start(past)).page.position, position);

  site.clock.now += DAY_MS;
  assert.deepEqual([(await site.visitor().post("/games", past)).code, await seeds()], [400, 1]);
  await sweep(site.site);
  assert.equal(await seeds(), 0);
});

Deno.test("first tries of format 2 keep their date when their player gets a zone", async () => {
  using site = await openTestSite();
  await importLines(site.site, () => fixture.trimEnd().split("\n"));
  const player = site.visitor();
  player.cookies.set("player", SAMPLE_COOKIE);
  await moveTo(player, "Pacific/Kiritimati");
  assert.equal(await streakOf(player), 1);
  assert.ok((await player.start(LINK)).page.ranked);

  await moveTo(player, "America/Los_Angeles");
  for (const form of [LINK, LINES]) assert.equal((await player.start(form)).page.ranked, false);
});

Deno.test("an unfinished first try of format 2 plays on, and is ranked until midnight in UTC", async () => {
  using site = await openTestSite();
  const player = site.visitor(), game = await player.start(LINES);
  const [{ key, value }] = await Array.fromAsync(site.kv.list<Player>({ prefix: ["player"] }));
  const { firstTries: [{ day }], ...older } = value;
  await site.kv.set(key, { ...older, daily: { "lines-daily": { day, game: game.id } } });
  const { dayEnds: _, ...record } = (await site.kv.get<GameRecord>(["game", game.id])).value!;
  await site.kv.set(["game", game.id], record);

  await moveTo(player, "America/Los_Angeles");
  site.clock.now = MIDNIGHT - 1;
  const again = await player.create(LINES);
  assert.deepEqual([again.url, again.page.ranked], [game.url, true]);
  site.clock.now = MIDNIGHT;
  assert.equal((await again.reload()).ranked, false);
});
