import assert from "node:assert/strict";
import { accept, challenge } from "../support/challenges.ts";
import { clearBoard } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";

const stagesWith = (map: Page, button: string) =>
  map.all(`[data-stage] ${button}`).map((found) => Number(found.closest("li").getAttribute("data-stage")));

Deno.test("the menu's main button is Play now for Link, and Lines has its own in its fold", async () => {
  using site = await openTestSite();
  const menu = await site.visitor().get("/");
  for (const [part, game] of [[".way-in", "link"], ["#lines-modes", "lines"]]) {
    const form = menu.find(`${part} .primary`).closest("form");
    assert.equal(form.getAttribute("action"), "/play");
    assert.equal(form.querySelector("[name=game]").getAttribute("value"), game);
  }
  const rival = site.visitor();
  await rival.get((await rival.post("/play", { game: "link" })).response.headers.get("location")!);
  assert.doesNotMatch(menu.text(".way-in .primary"), /\b1\b/);
  assert.match((await site.visitor().get("/")).text(".way-in .primary"), /\b1\b/);
});

Deno.test("with no game to continue, the menu suggests the next stage of the Journey", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (const stage of ["1", "2"]) {
    const menu = await visitor.get("/");
    const game = await visitor.start(Object.fromEntries(menu.hiddenFields("main > form")));
    assert.equal(game.page.data("stage"), stage);
    await clearBoard(game);
  }
});

Deno.test("the menu lists a player's challenge, and tells of a new result on the closed fold", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start({ game: "lines" });
  await game.press("resign");
  const url = await challenge(game), quiet = await visitor.get("/");
  assert.deepEqual([quiet.all(`a[href="${url}"]`).length, quiet.all("summary .news").length], [1, 0]);
  site.clock.now += 1000;
  await (await accept(site.visitor(), url)).press("resign");
  assert.match((await visitor.get("/")).text("summary .news"), /1 new/);
});

Deno.test("the map opens a stage when the one before is cleared, and counts the stars", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), before = await visitor.get("/journey");
  assert.deepEqual(stagesWith(before, "button"), Array.from({ length: 90 }, (_, index) => index + 1));
  assert.deepEqual(stagesWith(before, "button:not([disabled])"), [1]);

  const first = await visitor.start(Object.fromEntries(before.hiddenFields('[data-stage="1"]')));
  const stars = (await clearBoard(first)).data("stars");
  assert.equal(stars, "3");
  const after = await visitor.get("/journey");
  assert.deepEqual(stagesWith(after, "button:not([disabled])"), [1, 2]);
  assert.deepEqual(stagesWith(after, "[autofocus][aria-current]"), [2]);
  for (const place of ['[data-stage="1"]', ".signpost [data-stars]", ".bar [data-stars]"]) {
    assert.equal(after.find(place).getAttribute("data-stars"), stars, place);
  }
});

Deno.test("the Levels page offers a run until it ends, but not practice", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  async function offered() {
    const page = await visitor.get("/levels");
    return [page.find('a[href^="/g/"]')?.getAttribute("href"), page.find("[aria-current] b")?.textContent];
  }
  await visitor.start({ game: "link", mode: "levels", level: 7, practice: "on" });
  assert.deepEqual(await offered(), [undefined, undefined]);
  const run = await visitor.start({ game: "link", mode: "levels" });
  assert.deepEqual(await offered(), [run.url, "1"]);
  await clearBoard(run);
  assert.deepEqual(await offered(), [run.url, "2"]);
  await run.press("resign");
  assert.deepEqual(await offered(), [undefined, undefined]);
});

Deno.test("Casual offers three sizes and suggests the last one chosen, but a post with none is 10 × 16", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), page = await visitor.get("/casual"), dealt = [];
  const suggested = async () =>
    (await visitor.get("/casual")).find(".primary[autofocus]").getAttribute("value");
  assert.equal(await suggested(), "medium");
  for (const button of page.all("button[name=size]").reverse()) {
    const size = button.getAttribute("value");
    const { board } = (await visitor.start({ ...Object.fromEntries(page.hiddenFields("main")), size })).page;
    assert.ok(button.textContent.includes(`${board.rows} × ${board.cols}`));
    dealt.push([board.cells.length, new Set(board.cells).size, await suggested()]);
  }
  assert.deepEqual(dealt, [[160, 20, "large"], [96, 16, "medium"], [48, 12, "small"]]);

  const { rows, cols } = (await visitor.start({ game: "link", mode: "casual" })).page.board;
  await visitor.start({ game: "link", mode: "shisen", size: "large" });
  const refused = await visitor.post("/games", { game: "link", mode: "casual", size: "huge" });
  assert.deepEqual([rows, cols, refused.code, await suggested()], [10, 16, 400, "small"]);
  assert.match(refused.text("main"), /use one of small, medium, large/);
});

Deno.test("each size of Shisen-Sho deals as many tiles as its button says, with either shift", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), page = await visitor.get("/shisen"), dealt = [];
  for (const button of page.all("button[name=size]")) {
    for (const radio of page.all("[name=shift]")) {
      const choice = { size: button.getAttribute("value"), shift: radio.getAttribute("value") };
      const game = await visitor.start({ ...Object.fromEntries(page.hiddenFields("main")), ...choice });
      const tiles = game.page.all("#board [data-kind]").length;
      assert.ok(button.textContent.includes(`${tiles} tiles`));
      dealt.push(`${tiles} ${game.page.data("shift")}`);
    }
  }
  assert.deepEqual(dealt, ["84 down", "84 none", "144 down", "144 none", "288 down", "288 none"]);
});
