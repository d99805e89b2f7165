import assert from "node:assert/strict";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import fixture from "../fixtures/format-1.jsonl" with { type: "text" };
import { accept, challenge, replayOf, SMALL_LINK } from "../support/challenges.ts";
import { Faults, PATIENT } from "../support/faults.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import {
  beginAGame,
  dataOf,
  deviceLink,
  gamesToContinue,
  historyOf,
  linkDevice,
} from "../support/players.ts";
import { openTestSite } from "../support/site.ts";

/** What counts towards a player's record, and what must not go missing from it. */

Deno.test("a stage whose deal is known wins no stars", async () => {
  using site = await openTestSite();
  const won = await site.visitor().start({ game: "link", mode: "journey" }), bob = site.visitor();
  assert.equal((await clearBoard(won)).data("stars"), "3");
  const attempt = await accept(bob, await challenge(won));
  await attempt.press("start");
  for (const game of [attempt, await bob.start({ replay: replayOf(won) })]) {
    assert.equal((await clearBoard(game)).data("stars"), "0");
    assert.equal(game.page.text("#result").match(/practice/gi)!.length, 1);
    assert.match(game.page.text("#result"), /wins no stars/);
  }
  assert.deepEqual((await dataOf(bob)).badges, {});
});

Deno.test("points that came with a position set no best, however often it is passed on", async () => {
  using site = await openTestSite();
  const won = await site.visitor().start(SMALL_LINK), bob = site.visitor();
  await clearBoard(won);
  const nearlyWon = await bob.start({ replay: replayOf(won), move: 3 });
  await nearlyWon.press("resign");
  const copy = await bob.start({ replay: replayOf(nearlyWon) });
  await copy.press("resign");
  const attempt = await accept(bob, await challenge(copy));
  await attempt.press("start");
  assert.equal((await removeAPair(attempt)).status, "won");
  assert.deepEqual((await dataOf(bob)).bests, {});
});

Deno.test("a try whose time runs out unwatched reaches the table, and the history", async () => {
  for (const looksAtTable of [true, false]) {
    using site = await openTestSite();
    const ann = site.visitor(), bob = site.visitor(), won = await ann.start(SMALL_LINK);
    await clearBoard(won);
    const url = await challenge(won), attempt = await accept(bob, url);
    await attempt.press("start");
    await removeAPair(attempt);
    site.clock.now += DAY_MS;
    if (looksAtTable) assert.equal((await ann.get(url)).all("[data-score]").length, 2);
    assert.deepEqual(await historyOf(bob), [10]);
  }
});

Deno.test("a discarded first try leaves the menu, and waits on the daily page", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), game = await ann.start({ game: "lines", mode: "daily" });
  await ann.post("/me/discard", { id: game.id });
  assert.deepEqual(await gamesToContinue(ann), []);
  assert.ok((await ann.get("/daily")).find(`a[href="${game.url}"]`));
  assert.equal((await game.reload()).ranked, true);
});

Deno.test("only device links that were never made count as guesses", async () => {
  using site = await openTestSite({ rateLimits: { guessing: { burst: 1, perSecond: 0.01 } } });
  const ann = site.visitor(), used = await deviceLink(ann);
  assert.equal((await site.visitor().get(used)).code, 200);
  assert.equal((await site.visitor().post(used, {})).code, 303);
  await linkDevice(ann, site.visitor());
  assert.deepEqual([(await ann.get(used)).code, (await ann.post(used, {})).code], [410, 410]);
  const unknown = `/join/${"a".repeat(22)}`;
  assert.deepEqual([(await ann.get(unknown)).code, (await ann.post(unknown, {})).code], [410, 429]);
  assert.equal((await site.visitor().post(await deviceLink(ann), {})).code, 429);
});

Deno.test("pages that only show open for a released player while the disk takes no writes, and loses nothing", async () => {
  const faults = new Faults(), lines = fixture.trim().split("\n");
  using site = await openTestSite({ wrap: faults.wrap, retryPolicy: { ...PATIENT, attempts: 2 } });
  await importLines(site.site, () => lines);
  const ann = site.visitor();
  ann.cookies.set("player", lines.map((line) => JSON.parse(line)).find(({ type }) => type === "player").id);
  const running = await site.visitor().start({ game: "link" });
  faults.choose = (call) => call === "commit" ? "locked" : undefined;
  const pages = [
    "/",
    "/daily",
    "/me",
    "/me/games",
    "/levels",
    "/journey",
    "/settings",
    "/scores",
    running.url,
  ];
  for (const path of [...pages, `/help?back=${running.url}`]) {
    assert.equal((await ann.get(path)).code, 200, path);
  }
  faults.choose = () => undefined;
  assert.equal((await dataOf(ann)).name, '小明 "🐼"');
});

Deno.test("a discarded daily game does not time out into the history or the streak", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), game = await ann.start({ game: "link", mode: "daily" });
  await removeAPair(game);
  site.clock.now += 90_000;
  await ann.post("/me/discard", { id: game.id });
  site.clock.now += 400_000;
  const { history, dailyRuns, unfinished } = await dataOf(ann);
  assert.deepEqual([history, dailyRuns, unfinished], [[], [], []]);
});

Deno.test("the level map offers the run that has moves, however far down the list it is", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), run = await ann.start({ game: "link", mode: "levels" });
  await removeAPair(run);
  await run.press("pause");
  site.clock.now++;
  for (let i = 0; i < 26; i++) await beginAGame(ann);
  site.clock.now++;
  await ann.create({ game: "link", mode: "levels" });
  assert.equal((await ann.get("/levels")).find(".run a.entry").getAttribute("href"), run.url);
});
