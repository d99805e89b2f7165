import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import {
  LINES,
  LINK,
  moveTo,
  playAndResign,
  replayOf,
  scoresOn,
  setTime,
  streakOf,
  summaryOf,
} from "../support/dailies.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { dataOf, linkDevice } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";

const daysOf = (archive: Page) => archive.all("[data-day]").map((card) => card.getAttribute("data-day"));
const triesOn = (archive: Page, day: string) =>
  archive.all(`[data-day="${day}"] [data-try]`).map((line) => line.textContent);

Deno.test("the archive has the 30 dates before the player's own, and each keeps one deal", async () => {
  using test = await openTestSite();
  setTime(test, "2027-01-15T11:00Z");
  const zones = {
    "Pacific/Kiritimati": ["2027-01-15", "2026-12-17"],
    "Etc/GMT+12": ["2027-01-13", "2026-12-15"],
  };
  for (const [zone, [newest, oldest]] of Object.entries(zones)) {
    const ann = await moveTo(test.visitor(), zone), archive = await ann.get("/daily/archive");
    assert.deepEqual([daysOf(archive).length, daysOf(archive)[0], daysOf(archive)[29]], [30, newest, oldest]);
    const form = archive.hiddenFields(`[data-day="${oldest}"]`), { position } = (await ann.start(form)).page;
    await sweep(test.site);
    const other = await test.instance().visitor().start(form);
    assert.equal(other.page.position, position);
  }
  const ben = test.visitor();
  for (const day of ["2027-01-16", "2026-12-13"]) {
    assert.equal((await ben.post("/games", { ...LINK, day })).code, 400);
  }
  assert.equal((await ben.post("/games", { ...LINK, shapeDay: 20840 })).code, 400);
  assert.equal((await ben.get("/daily/archive?game=lines&mode=endgame-daily")).code, 400);
  assert.equal((await ben.get("/daily/archive?game=lines")).hiddenFields("[data-day]").get("game"), "lines");
});

Deno.test("the archive shows the first try and the latest practice, which counts for nothing", async () => {
  using test = await openTestSite();
  setTime(test, "2027-01-18T12:00Z");
  const ann = test.visitor(), monday = { ...LINK, day: "2027-01-18" }, first = await ann.start(LINK);
  const { position } = first.page;
  await playAndResign(first);
  test.clock.now += 3 * DAY_MS;

  const practice = await ann.start(monday);
  assert.deepEqual([practice.page.position, practice.page.ranked], [position, false]);
  await removeAPair(practice);
  assert.ok(
    (await ann.get("/daily/archive")).find(`[data-day="2027-01-18"] a.button[href="${practice.url}"]`),
  );
  assert.match((await ann.get("/me/games")).text(`a[href="${practice.url}"]`), /Puzzle of Jan 18, 2027/);
  test.clock.now += 50_000;
  assert.ok((await clearBoard(practice)).find('#result a[href^="/daily/archive"]'));
  await clearBoard(await ann.start({ ...LINK, day: "2027-01-20" }));
  assert.deepEqual([await streakOf(ann), (await dataOf(ann)).bests], [0, {}]);
  for (const day of ["2027-01-18", "2027-01-20"]) {
    assert.deepEqual(await scoresOn(ann, "link-daily", day), []);
  }

  const host = test.visitor();
  await host.create({ game: "lines" });
  await linkDevice(host, ann);
  const archive = await host.get("/daily/archive");
  assert.deepEqual(triesOn(archive, "2027-01-18"), [
    "On the day 10 points · 21 pairs left",
    "Practice 720 points · 50 s",
  ]);
  assert.deepEqual([triesOn(archive, "2027-01-19").length, triesOn(archive, "2027-01-20").length], [0, 1]);
});

Deno.test("yesterday's puzzle from the archive is no rehearsal, for its player or for others", async () => {
  using test = await openTestSite();
  const ann = await moveTo(test.visitor(), "Pacific/Kiritimati");
  const practice = await ann.start((await ann.get("/daily/archive")).hiddenFields('[data-day="2027-01-15"]'));
  const replay = replayOf(await playAndResign(practice)), id = replay.slice(3), ben = test.visitor();
  assert.equal((await ben.get(replay)).find("[data-kind][data-cell]"), null);
  assert.equal((await ben.post("/games", { replay: id })).code, 400);
  assert.equal((await ann.post("/challenges", { replay: id })).code, 400);
  assert.equal((await (await moveTo(ann, "UTC")).start(LINK)).page.ranked, false);
});

Deno.test("a weekend's board keeps its shape and its twist when it is played from a replay", async () => {
  using test = await openTestSite();
  for (const day of ["2027-01-02", "2027-01-03", "2027-01-09"]) {
    const game = await test.visitor().start({ ...LINK, day }), { position } = game.page;
    const held = game.page.cells(":is([data-ice], [data-hidden], [data-locked])");
    assert.ok(held.length > 0);
    const again = await test.visitor().start({ replay: replayOf(await playAndResign(game)).slice(3) });
    assert.equal(again.page.position, position);
    assert.deepEqual(again.page.cells(":is([data-ice], [data-hidden], [data-locked])"), held);
  }
});

Deno.test("a game from the archive names its puzzle's date, and its line claims no streak", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), today = await playAndResign(await ann.start(LINK));
  assert.match(summaryOf(today), /1-day streak\n.*\nhttp:\/\/localhost\/daily$/);
  // A player's first game of Lines shows its instruction instead.
  await playAndResign(await ann.start(LINES));
  for (const daily of [LINK, LINES]) {
    const game = await ann.create({ ...daily, day: "2027-01-05" });
    assert.match(game.page.text("#game"), /Puzzle of Jan 5, 2027/);
    if (daily === LINK) await game.press("start");
    const result = await playAndResign(game), link = new URL(summaryOf(result).split("\n").at(-1));
    assert.doesNotMatch(summaryOf(result), /streak/);
    const offered = (await test.visitor().get(link.pathname + link.search)).hiddenFields(
      '[data-day="2027-01-05"]',
    );
    assert.equal(offered.get("game"), daily.game);
    assert.match((await ann.get(`${replayOf(result)}?move=1`)).text(".credits"), /Puzzle of Jan 5, 2027/);
    test.clock.now += 1000;
  }
  const dated = (await ann.get("/me")).all(".history li").filter((row) => /Puzzle of/.test(row.textContent));
  assert.deepEqual(dated.map((row) => row.textContent.includes("Puzzle of Jan 5, 2027")), [true, true]);
});

Deno.test("the archive says that a first try ended late, whose line has the streak for one day", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), late = await ann.start(LINES);
  test.clock.now += DAY_MS;
  assert.match(summaryOf(await playAndResign(late)), /finished late · 1-day streak/);
  assert.deepEqual(triesOn(await ann.get("/daily/archive?game=lines"), "2027-01-15"), [
    "On the day 0 points · 1 turn · finished late",
  ]);
  test.clock.now += DAY_MS;
  await playAndResign(await ann.start(LINES));
  assert.doesNotMatch(summaryOf(await late.reload()), /streak/);
});

Deno.test("asking twice for practice gives one game, until it is touched", async () => {
  using test = await openTestSite();
  const ann = test.visitor();
  await playAndResign(await ann.start(LINK));
  for (const day of ["2027-01-05", "2027-01-15"]) {
    const [first, second] = await Promise.all([ann.create({ ...LINK, day }), ann.create({ ...LINK, day })]);
    assert.equal(second.url, first.url);
    await first.press("start");
    assert.notEqual((await ann.create({ ...LINK, day })).url, first.url);
  }
});
