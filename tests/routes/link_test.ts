import assert from "node:assert/strict";
import { filledCells } from "../../core/base/grid.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { openTestSite } from "../support/site.ts";
import { Game, HTMX } from "../support/visitor.ts";

const SMALL = { game: "link", rows: 4, cols: 4, seed: "small" };

Deno.test("Basic opens ready with no tiles, and Start deals 160 tiles of 20 kinds", async () => {
  using site = await openTestSite();
  const game = await site.visitor().create({ game: "link" });
  assert.deepEqual([game.page.status, game.page.all("[data-kind]").length, game.page.ranked], [
    "ready",
    0,
    true,
  ]);
  site.clock.now += 600_000;
  const page = await game.press("start");
  assert.deepEqual(
    [page.status, filledCells(page.board).length, new Set(page.board.cells).size, page.data("ms-left")],
    ["playing", 160, 20, "300000"],
  );
});

Deno.test("a second tile that differs or cannot be reached becomes the selection, with a reason", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", board: "2332/4154/6516" });
  for (
    const [cells, notice, selected] of [[[0, 1], "mismatch", [1]], [[1], null, []], [[5, 10], "blocked", [
      10,
    ]]] as const
  ) {
    const page = await game.click(...cells);
    assert.deepEqual([page.data("notice"), page.selected, page.position], [
      notice,
      selected,
      "2332/4154/6516",
    ]);
    assert.equal(page.find(".warning") !== null, notice !== null);
  }
  assert.equal((await game.reload()).data("notice"), "blocked");
});

Deno.test("in 121/323 the 1s connect above the board, and the path shows until the next click", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", board: "121/323" });
  assert.equal((await game.click(0, 2)).path, "0,0 -1,0 -1,2 0,2");
  assert.deepEqual([(await game.reload()).path, game.page.position, game.page.score], [
    "0,0 -1,0 -1,2 0,2",
    ".2./323",
    10,
  ]);
  assert.equal((await game.click(1)).path, undefined);
});

Deno.test("of three equal tiles clicked from one page, two vanish and the third is selected", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", board: "1111" });
  const page = await game.send(game.page.clicking(0, 1, 2));
  assert.deepEqual([page.position, page.selected], ["..11", [2]]);
});

Deno.test("a click on a vanishing tile or an emptied cell does nothing, and the next click works", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", board: "1122", shift: "left" });
  const before = game.page;
  await game.click(0, 1);
  assert.deepEqual((await game.send(before.clicking(0))).selected, []);
  assert.deepEqual((await game.click(3)).selected, []);
  assert.equal((await game.click(0, 1)).status, "won");
});

Deno.test("a late click follows its tile through a slide, but not through a shuffle", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", board: "112323", shift: "left" });
  const seen = game.page;
  await game.click(0, 1);
  assert.deepEqual((await game.send(seen.clicking(3))).selected, [1]);
  await game.press("shuffle");
  assert.deepEqual((await game.send(seen.clicking(3))).selected, []);
});

Deno.test("a shuffle asked from a page older than the last shuffle does nothing", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link" });
  const press = game.page.hiddenFields("#play");
  press.set("do", "shuffle");
  const dealt = game.page.position, { position } = await game.send(press);
  assert.notEqual(position, dealt);
  assert.equal((await game.send(press)).position, position);
  for (let pair = 0; pair < 6; pair++) await removeAPair(game);
  assert.equal(game.page.score, 10);
});

Deno.test("the clock stands still in a pause, which withholds the tiles and ignores clicks", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(SMALL);
  const dealt = game.page;
  site.clock.now += 4000;
  const paused = await game.press("pause");
  assert.deepEqual([paused.all("[data-kind], [data-face]").length, paused.text("[value=resume]")], [
    0,
    "Resume",
  ]);
  site.clock.now += 900_000;
  const buttons = ["hint", "shuffle", "start"].map((control) => ({ seen: paused.seen, do: control }));
  for (const form of [dealt.clicking(0), ...buttons]) {
    assert.equal((await game.sendPlain(form)).html, paused.html);
  }
  const resumed = await game.press("resume");
  assert.deepEqual([resumed.data("ms-left"), resumed.position, resumed.selected], [
    "296000",
    dealt.position,
    [],
  ]);
});

Deno.test("the deadline ends the game, and the page asks for it then, with or without script", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ ...SMALL, seconds: 10 });
  site.clock.now += 7500;
  const page = await game.reload();
  assert.match(page.find("#refresher").getAttribute("hx-trigger"), /load delay:2500ms/);
  assert.ok(page.html.includes(`content="3;url=${game.url}"`));
  site.clock.now += 2500;
  const late = await removeAPair(game);
  assert.deepEqual([late.status, late.score, late.text("#verdict")], ["over", 0, "Time is up"]);
});

Deno.test("a game's time does not run backwards on an instance whose clock is behind", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(SMALL);
  site.clock.now += 9000;
  await game.click(0);
  const behind = new Game(site.instance(() => site.clock.now - 60_000).visitor(), game.url);
  assert.equal((await behind.reload()).data("ms-left"), "291000");
});

Deno.test("a win scores ten a pair and five a whole second left, and its result stays", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(SMALL);
  site.clock.now += 41_500;
  const won = await clearBoard(game);
  assert.deepEqual([won.status, won.score], ["won", 80 + 5 * 258]);
  site.clock.now += 900_000;
  for (const control of ["undo", "resign", "start", "next", "shuffle"]) await game.press(control);
  const named = await game.send({ do: "name", name: "Ada" });
  assert.deepEqual([named.status, named.score], ["won", won.score]);
  assert.match(named.text("#result"), /42 seconds used/);
});

Deno.test("a hint costs 30 once, clears the selection, and stays charged after the match", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", seed: "hint" });
  for (let pair = 0; pair < 5; pair++) await removeAPair(game);
  const hinted = (await game.press("hint")).cells('[data-hint="pair"]');
  await game.click(hinted[0]);
  const again = await game.press("hint");
  assert.deepEqual([again.score, again.selected, again.cells("[data-hint]")], [20, [], hinted]);
  const matched = await game.click(...hinted);
  assert.deepEqual([matched.score, matched.cells("[data-hint]"), matched.data("winnable")], [30, [], null]);
});

Deno.test("a dead end in a timed game reshuffles at once, and costs nothing", async () => {
  using site = await openTestSite();
  for (let seed = 0; seed < 50; seed++) {
    const game = await site.visitor().start({ game: "link", rows: 4, cols: 6, shift: "down", seed });
    for (let pairs = 1; game.page.status === "playing"; pairs++) {
      const page = await removeAPair(game);
      if (page.data("notice") !== "reshuffled") continue;
      assert.deepEqual([page.score, page.data("stuck")], [10 * pairs, null]);
      return assert.equal((await clearBoard(game)).status, "won");
    }
  }
  assert.fail("No seed met a dead end");
});

Deno.test("a game resumes by its URL in another browser and on another server", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(SMALL);
  await removeAPair(game);
  const elsewhere = new Game(site.instance().visitor(), game.url);
  assert.equal((await elsewhere.reload()).position, game.page.position);
  await removeAPair(elsewhere);
  // The first server remembers an older game, and must not answer from it.
  const page = await game.send(elsewhere.page.clicking(filledCells(elsewhere.page.board)[0]));
  assert.deepEqual([page.position, page.selected.length], [elsewhere.page.position, 1]);
});

Deno.test("the same seed and options give the same game", async () => {
  using site = await openTestSite();
  const dealt = async (seed: string) => (await site.visitor().start({ game: "link", seed })).page.position;
  assert.equal(await dealt("连 1"), await dealt(" 连 １ "));
  assert.notEqual(await dealt("连 1"), await dealt("连 2"));
});

Deno.test("a plain post is redirected to the page, and neither page nor fragment may be stored", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.create(SMALL);
  const answer = await visitor.post(game.url, { do: "start" });
  assert.deepEqual([answer.code, answer.response.headers.get("location")], [303, game.url]);
  const [page, fragment] = [await visitor.get(game.url), await visitor.get(game.url, HTMX)];
  assert.ok(page.html.startsWith("<!doctype html>") && fragment.html.startsWith('<div id="game"'));
  for (const { response: { headers } } of [page, fragment]) {
    assert.deepEqual([headers.get("cache-control"), headers.get("vary")], ["no-store", "HX-Request"]);
  }
});

Deno.test("a browser that says what it shows is sent only the cells that changed", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start(SMALL);
  const headers = { ...HTMX, "lian-patch": game.page.data("shown")! };
  const sentCells = async () =>
    (await visitor.post(game.url, game.page.clicking(5), headers)).all("[data-cell]");
  assert.deepEqual((await sentCells()).map((cell) => cell.id), ["board-5"]);
  assert.equal((await sentCells()).length, 16);
});

Deno.test("a bad value gets a 400 page that names the field and its range", async () => {
  using site = await openTestSite();
  const page = await site.visitor().post("/games", { game: "link", rows: 99 });
  assert.deepEqual([page.code, page.text(".panel p")], [
    400,
    "Rows (rows): use a whole number from 2 to 16.",
  ]);
});
