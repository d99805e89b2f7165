import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { anyMove, clearBoard, removeAPair, scoreAtLeast } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";

const replayOf = (page: Page): string => page.find('a[href^="/r/"]').getAttribute("href");

Deno.test("a replay shows the board after each change, leaves out undone ones, and never the game's URL", async () => {
  using site = await openTestSite();
  const owner = site.visitor(),
    game = await owner.start({ game: "link", mode: "casual", rows: 4, cols: 6, shift: "down" });
  const positions = [game.page.position, (await removeAPair(game)).position];
  await game.press("shuffle");
  await game.press("undo");
  positions.push((await game.press("shuffle")).position, (await removeAPair(game)).position);
  const replay = replayOf(await game.press("resign"));

  for (const [move, position] of [...positions.entries(), [99, positions[3]] as const]) {
    const page = await site.visitor().get(`${replay}?move=${move}`);
    assert.deepEqual([page.position, page.status], [position, move < 3 ? "playing" : "over"]);
    assert.ok(!page.html.includes(game.id) && !page.html.includes(owner.cookies.get("player")!));
    assert.equal(page.all("[data-cell]:not([disabled])").length, 0);
  }
  assert.equal((await owner.get(`/g/${replay.slice(3)}`)).code, 404);
  assert.equal((await owner.get(`/r/${game.id}`)).code, 404);
});

Deno.test("a playing replay asks for its next move until the last", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const replay = replayOf(await clearBoard(await visitor.start({ game: "link", rows: 2, cols: 2 })));
  const playing = await visitor.get((await visitor.get(replay)).find("#toggle").getAttribute("href"));
  const next = playing.find("[hx-trigger^=load]").getAttribute("hx-get");
  assert.equal(next, `${replay}?move=2&play=on`);
  assert.ok(playing.html.includes('http-equiv="refresh"'));
  assert.equal((await visitor.get(next)).find("[hx-trigger^=load]"), null);
});

Deno.test("Try this game starts the same deal, unranked, with the score to beat", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "lines" });
  const opening = game.page.position,
    move = anyMove(game.page.board),
    { position } = await game.click(...move);
  const { score } = await scoreAtLeast(game, 10);
  const friend = site.visitor();
  const rematch = await friend.create(
    (await friend.get(replayOf(await game.press("resign")))).hiddenFields(".stepper"),
  );
  assert.deepEqual([rematch.page.position, rematch.page.ranked], [opening, false]);
  assert.match(rematch.page.text(".hud"), new RegExp(`To beat ${score}`));
  assert.equal((await rematch.click(...move)).position, position);
  assert.match((await rematch.press("resign")).text("#result"), new RegExp(`score to beat was ${score}`));
});

Deno.test("the replay of a run under way holds its cleared levels, and cannot be tried", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const run = await visitor.start({ game: "link", mode: "levels" });
  await clearBoard(run);
  await run.press("next");
  await removeAPair(run);
  const replay = replayOf(await visitor.get("/scores?board=link-levels"));
  const end = await visitor.get(`${replay}?move=999`);
  assert.deepEqual([end.status, end.data("level"), end.text("#scrubber label")], [
    "won",
    "1",
    "Move 80 of 80",
  ]);
  assert.equal((await visitor.post("/games", { replay: replay.slice(3) })).code, 400);
});

Deno.test("everyone gets the same daily puzzle on every instance, and only a first try is ranked", async () => {
  using site = await openTestSite();
  for (const game of ["link", "lines"]) {
    const visitor = site.visitor(), fields = { game, mode: "daily" };
    const pages = [];
    for (const player of [visitor, site.instance().visitor(), visitor]) {
      const started = await player.start(fields);
      pages.push(started.page);
      await started.press("resign");
    }
    assert.deepEqual(pages.map(({ ranked }) => ranked), [true, true, false]);
    assert.equal(new Set(pages.map(({ position }) => position)).size, 1);
    site.clock.now += DAY_MS;
    const { page } = await visitor.start(fields);
    assert.ok(page.ranked && page.position !== pages[0].position);
  }
});

Deno.test("the daily page's button, pressed twice, leads to the first try until that has ended", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), button = (await visitor.get("/daily")).hiddenFields(".card:first-child");
  const first = await visitor.create(button);
  assert.equal((await visitor.create(button)).url, first.url);
  await first.press("resign");
  assert.match((await visitor.create(button)).page.text(".hud"), /unranked/);
});

Deno.test("a daily result can be shared, and stays on its own day's leaderboard", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const won = await clearBoard(await visitor.start({ game: "link", mode: "daily" }));
  const summary =
    "Lian · Daily Link 2027-01-15\n1820 points · 0 s · 1-day streak\n🟩🟩🟩🟩🟩🟩🟩🟩\nhttp://localhost/daily";
  for (const page of [won, await visitor.get("/daily")]) {
    assert.equal(page.find("[data-copy]").getAttribute("data-copy"), summary);
  }

  site.clock.now += DAY_MS / 2;
  const entries = async (query: string) =>
    (await visitor.get(`/scores?board=link-daily${query}`)).all("[data-score]").length;
  assert.deepEqual([await entries(""), await entries("&day=2027-01-15")], [0, 1]);
});

Deno.test("a streak counts the days in a row on which a daily puzzle was finished", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), streaks = [];
  for (const games of [["link", "lines"], ["lines"], [], [], ["link"]]) {
    for (const puzzle of games) {
      const game = await visitor.start({ game: puzzle, mode: "daily" });
      await (puzzle === "link" ? removeAPair(game) : game.click(...anyMove(game.page.board)));
      await game.press("resign");
    }
    // To resign without a move is not to play.
    await (await visitor.start({ game: "link", mode: "daily" })).press("resign");
    streaks.push(Number((await visitor.get("/daily")).find("[data-streak]").getAttribute("data-streak")));
    site.clock.now += DAY_MS;
  }
  assert.deepEqual(streaks, [1, 2, 2, 0, 1]);
});
