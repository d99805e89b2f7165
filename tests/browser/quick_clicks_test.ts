/** A player who is quicker than the replies, or who clicks everything twice. */
import assert from "node:assert/strict";
import { CATALOGUES } from "../../views/ui.ts";
import {
  browserTest,
  cell,
  clickQuickly,
  doubleClick,
  freezeAnimations,
  holdReplies,
  openGame,
  PHONE,
  snapshot,
  type Tab,
} from "../support/browser.ts";
import { eventually } from "../support/server.ts";
import { dump } from "../support/stored.ts";

const LINES = { game: "lines", seed: "b", board: "11112../......./......./....1../......./.33..../......." };
const TIMED = { game: "link", rows: 4, cols: 6, seconds: 600, seed: "twice" };

/** Marks the effects that are on the page, to see later whether they are still the same elements. */
const markEffects = (tab: Tab) =>
  tab.evaluate(`void (globalThis.marked = document.querySelector(".effects > *"))`);
const effectsLast = (tab: Tab) => tab.evaluate("marked.isConnected");

browserTest("moves of Lines that are made ahead of the replies count as in a local game", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, LINES);
  const release = holdReplies(stage);
  await clickQuickly(tab, [4, 6, 25, 4]);
  release();
  const page = await snapshot(tab);
  const local = await (await stage.site.visitor().start(LINES)).click(4, 6, 25, 4);
  assert.deepEqual([page.position, page.score], [local.position, 10]);
});

browserTest(
  "a queued move to a cell on which a ball has landed is not made, and the page says why",
  async (stage) => {
    const twin = await stage.site.visitor().start(LINES), before = twin.page.board.cells;
    const landed = (await twin.click(4, 6)).board.cells.findIndex((ball, i) =>
      ball > 0 && !before[i] && i !== 6
    );
    const tab = await stage.open();
    await openGame(tab, LINES);
    const release = holdReplies(stage);
    await clickQuickly(tab, [4, 6, 25, landed]);
    release();
    const page = await snapshot(tab);
    assert.equal(page.position, twin.page.position);
    assert.equal(page.text("#notice [role=status]"), CATALOGUES.en.lines.notices.landed);
  },
);

browserTest(
  "a press that a reply overtakes still counts, on the ball that has just arrived",
  async (stage) => {
    const tab = await stage.open();
    await openGame(tab, LINES);
    const release = holdReplies(stage);
    await clickQuickly(tab, [4, 6]);
    await tab.mouse.down();
    release();
    await snapshot(tab);
    await tab.mouse.up();
    assert.deepEqual((await snapshot(tab)).selected, [6]);
  },
);

browserTest(
  "a line plays out, with no warning, through a double click and the next ball's",
  async (stage) => {
    const tab = await stage.open();
    await openGame(tab, { ...LINES, board: LINES.board.replace("2", ".") });
    await freezeAnimations(tab);
    await tab.click(cell(25));
    await doubleClick(tab, cell(4), () => snapshot(tab).then(() => markEffects(tab)));
    assert.equal((await snapshot(tab)).data("notice"), null);
    await clickQuickly(tab, [36]);
    const page = await snapshot(tab);
    assert.deepEqual([page.selected, page.text(".points"), await effectsLast(tab)], [[36], "+10", true]);
  },
);

browserTest("a pair plays out though the next reply brings the whole board", async ({ open }) => {
  const tab = await open();
  await openGame(tab, { game: "link", board: "11223456789abc3456789abc", shift: "left" });
  await clickQuickly(tab, [0, 1]);
  await snapshot(tab);
  await markEffects(tab);
  await tab.evaluate(`[0, 1].forEach((i) => document.querySelector("#board-" + i).click())`);
  assert.deepEqual([(await snapshot(tab)).score, await effectsLast(tab)], [20, true]);
});

browserTest("a double click on a button is one press, whenever the reply comes", async (stage) => {
  const tab = await stage.open();
  for (const between of [() => snapshot(tab), undefined]) {
    await openGame(tab, TIMED, false);
    stage.network.posts.length = 0;
    for (const button of ["button[value=start]", "#key-S", "#key-P", "#cover label"]) {
      await doubleClick(tab, button, between);
      await snapshot(tab);
    }
    assert.deepEqual(stage.network.posts.map((post) => post.get("do")), [
      "start",
      "shuffle",
      "pause",
      "resume",
    ]);
  }
  await doubleClick(tab, ".confirm summary");
  assert.equal(await tab.locator(".confirm[open]").count(), 1);
  await doubleClick(tab, "[popovertarget=share] >> nth=0");
  assert.ok(await tab.isVisible("#share"));
});

browserTest("Undo can be pressed as fast as one likes", async ({ open }) => {
  const tab = await open();
  await openGame(tab, { game: "link", board: "112233" });
  await clickQuickly(tab, [0, 1, 2, 3]);
  await snapshot(tab);
  await doubleClick(tab, "#key-U");
  assert.equal((await snapshot(tab)).position, "112233");
});

browserTest("a double tap on a button of the menu makes one game", async ({ open, site }) => {
  const tab = await open(PHONE);
  await tab.goto("/");
  // A 204 keeps the menu on the screen, as a slow answer would.
  let posts = 0;
  await tab.route("/games", async (route) => {
    await route.fetch({ maxRedirects: 0 });
    await route.fulfill({ status: 204 });
    posts++;
  });
  const button = 'form[action="/games"] button >> nth=0';
  await tab.locator(button).scrollIntoViewIfNeeded();
  await tab.evaluate(`globalThis.submits = 0; addEventListener("submit", () => submits++)`);
  await doubleClick(tab, button, () => eventually("the game is made", () => posts > 0));
  assert.deepEqual([await tab.evaluate("submits"), (await dump(site.kv, "game")).length], [1, 1]);
});

browserTest("the second half of a double click presses nothing on the next page", async ({ open }) => {
  const tab = await open();
  await tab.request.post("/settings", { form: { ask: "off" } });
  await openGame(tab, { game: "lines" });
  const { x, y } = (await tab.locator("#key-H").boundingBox())!;
  await tab.mouse.move(x + 9, y + 9);
  await tab.mouse.down({ clickCount: 2 });
  await tab.mouse.up({ clickCount: 2 });
  assert.deepEqual((await snapshot(tab)).cells("[data-hint]"), []);
});

browserTest("Resign's question stays open through a reply that changes the buttons", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, { game: "link", board: "112233" });
  const release = holdReplies(stage);
  await clickQuickly(tab, [0, 1]);
  await tab.click(".confirm summary");
  release();
  assert.equal((await snapshot(tab)).score, 10);
  assert.ok(await tab.isVisible("button[value=resign]"));
});
