import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { filledCells } from "../../core/base/grid.ts";
import { Random } from "../../core/base/random.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import { race98 } from "../../core/lines/modes/race.ts";
import { anyMove } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { atRandom, playLines } from "../support/reviews.ts";
import { openTestSite } from "../support/site.ts";
import { HTMX } from "../support/visitor.ts";

const LINES_98 = { game: "lines", mode: "98" };

/** Each previewed ball as [cell, colour]. */
const previewOf = (page: Page) =>
  page.all("[data-landing]").map((cell) =>
    ["data-cell", "data-landing"].map((name) => Number(cell.getAttribute(name)))
  );

Deno.test("Lines 98 opens ranked, with three balls and three small ones that have words", async () => {
  using site = await openTestSite();
  const { page } = await site.visitor().create(LINES_98);
  assert.deepEqual([page.data("rows"), filledCells(page.board).length, page.ranked], ["9", 3, true]);
  assert.equal(page.text("h1"), "Lines 98");
  assert.deepEqual(
    previewOf(page).map(([, color]) => `${color}`).sort(),
    page.data("next")!.split(" ").sort(),
  );
  for (const cell of page.all("[data-landing]")) {
    assert.match(cell.getAttribute("aria-label"), /^Empty, \w+ lands here, row \d, column \d$/);
    assert.match(cell.textContent, /^[rygbpoc]$/);
    assert.equal(cell.hasAttribute("data-kind"), false);
  }
});

Deno.test("the small balls land where they showed, also after a restart, an undo and in the replay", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ ...LINES_98, seed: "small" });
  const first = previewOf(game.page), [from] = filledCells(game.page.board);
  const [[taken], ...others] = first;
  const { board } = await game.click(from, taken);
  assert.equal(filledCells(board).length, 6);
  assert.deepEqual(others.map(([cell]) => [cell, board.cells[cell]]), others);
  assert.match(game.page.text("[role=status]"), /Next to land: \w+ row/);

  const second = previewOf(game.page);
  assert.deepEqual(previewOf(await site.instance().visitor().get(game.url)), second);
  assert.deepEqual(previewOf(await game.press("undo")), first);
  await game.press("redo");
  const replay = (await game.press("resign")).find('#result a[href^="/r/"]').getAttribute("href")
    .split("/", 3).join("/");
  assert.deepEqual(previewOf(await game.visitor.get(replay)), first);
  assert.deepEqual(previewOf(await game.visitor.get(`${replay}?move=1`)), second);
});

Deno.test("a hint in Lines 98 follows from what the page shows, and a line of five scores 5", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ ...LINES_98, seed: "advice" });
  while (game.page.score === 0) {
    const preview = previewOf(game.page);
    const { from, to } = advise(game.page.board, preview.map(([, c]) => c), preview.map(([cell]) => cell))!;
    const hinted = await game.press("hint");
    assert.deepEqual([hinted.cells('[data-hint="from"]'), hinted.cells('[data-hint="to"]')], [[from], [to]]);
    await game.click(from, to);
  }
  const balls = game.page.all(".burst").length;
  assert.equal(game.page.score, balls * (balls - 4));
});

Deno.test("Lines 98 ends when no cell is empty, and enters its own leaderboard", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(LINES_98);
  while (game.page.score === 0) {
    const preview = previewOf(game.page);
    const { from, to } = advise(game.page.board, preview.map(([, c]) => c), preview.map(([cell]) => cell))!;
    await game.send(game.page.clicking(from, to));
  }
  while (game.page.status === "playing") await game.send(game.page.clicking(...anyMove(game.page.board)));
  assert.equal(filledCells(game.page.board).length, 81);
  assert.match(game.page.find("#result .place a").getAttribute("href"), /lines-98/);
});

Deno.test("a race of Lines 98 shows no landing cell before its start", () => {
  const rules = race98.rules(race98.parse(new Map())), ready = rules.open(Random.fromSeed("race"));
  assert.deepEqual([rules.view(ready, 0).landing, rules.view(ready, 0).next], [[], []]);
  assert.equal(rules.view(rules.act(ready, { type: "start" }, 0).state, 0).landing?.length, 3);
});

Deno.test("a selected ball's routes lead to each cell that it can reach, and need no game", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), walledIn = "100100000" + "011000000" + "100000000" + "0".repeat(54);
  const routes = (await visitor.get(`/lines/routes/${walledIn}/0`, HTMX)).all("polyline");
  assert.deepEqual(routes.map((route) => [route.getAttribute("data-to"), route.getAttribute("points")]), [
    ["9", "0,0 0,1"],
    ["1", "0,0 1,0"],
    ["2", "0,0 2,0"],
  ]);
  for (const bad of [`${walledIn}/1`, `${walledIn}/81`, `${walledIn}0/0`, "1/0"]) {
    assert.equal((await visitor.get(`/lines/routes/${bad}`)).code, 404);
  }
});

Deno.test("a click's reply to our own page of Lines 98, and a ball's routes, are each at most 2 KB", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ ...LINES_98, seed: "replies" }), { visitor } = game;
  const replies: Page[] = [];
  for (let turn = 0; turn < 8; turn++) {
    for (const cell of anyMove(game.page.board)) {
      const headers = { ...HTMX, "lian-patch": game.page.data("shown")! };
      replies.push(await visitor.post(game.url, game.page.clicking(cell), headers));
      const loader = (await game.reload()).find(".routes");
      if (loader) replies.push(await visitor.get(loader.getAttribute("hx-get"), HTMX));
    }
  }
  assert.equal(replies.length, 24);
  assert.ok(replies.every(({ code, html }) => code === 200 && gzipSync(html).length <= 2048));
});

Deno.test("plain balls are a setting", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(LINES_98), isPlain = () => game.page.html.includes("plain-balls");
  assert.equal(isPlain(), false);
  await game.visitor.post("/settings", { balls: "plain" });
  await game.reload();
  assert.equal(isPlain(), true);
});

Deno.test("the replay of a game that filled its board shows no empty Next", async () => {
  using test = await openTestSite();
  const { replay, turns } = await playLines(test.site, { mode: "98", seed: "full" }, atRandom("full"), 500);
  const at = (move: number) => test.visitor().get(`/r/${replay}?move=${move}`);
  assert.equal((await at(0)).all(".next:not(.none) [data-face]").length, 3);
  const ended = await at(turns);
  assert.deepEqual([filledCells(ended.board).length, ended.all(".next:not(.none)").length], [81, 0]);
});
