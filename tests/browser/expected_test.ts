import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  clickQuickly,
  cutNetwork,
  holdReplies,
  loseNextReply,
  openGame,
  snapshot,
  type Tab,
} from "../support/browser.ts";
import { eventually } from "../support/server.ts";
import { clicksToRemove } from "../support/moves.ts";

/** Cells 0 and 1, 2 and 3, and 13 and 14 are free pairs. */
const LINK = { game: "link", mode: "casual", board: "1122/3456/6543/7887" };
const BLOCKED = [5, 10];
const LINES = { game: "lines", board: "1.....2/......./......./......./......./.....33/.....3." };

const marks = (tab: Tab) =>
  tab.evaluate(`Object.fromEntries([...document.querySelectorAll("[data-expected]")]
    .map(({ dataset }) => [dataset.cell, dataset.expected]))`);
const styleOf = (tab: Tab, index: number, pseudoElement: string, property: string) =>
  tab.evaluate<string>(
    `getComputedStyle(document.querySelector('${cell(index)}'), "${pseudoElement}").${property}`,
  );

async function assertAnswered(tab: Tab) {
  const page = await snapshot(tab);
  assert.deepEqual(page.all("[data-expected], [data-deselected], [data-leaving], [data-incoming]").length, 0);
  return page;
}

browserTest("in Link, waiting taps select, deselect and fade before any answer", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, LINK);
  const release = holdReplies(stage);
  const steps = [
    [4, { 4: "selected" }],
    [4, {}],
    [4, { 4: "selected" }],
    [0, { 0: "selected" }],
    [1, { 0: "matched", 1: "matched" }],
    [1, { 0: "matched", 1: "matched" }],
    [2, { 0: "matched", 1: "matched", 2: "selected" }],
  ] as const;
  for (const [index, expected] of steps) {
    await clickQuickly(tab, [index]);
    assert.deepEqual(await marks(tab), expected);
  }
  assert.equal(await styleOf(tab, 0, "::before", "opacity"), "0.25");
  await tab.mouse.move(0, 0);
  const guessed = await styleOf(tab, 2, "::before", "boxShadow");
  release();
  const page = await assertAnswered(tab);
  assert.deepEqual([page.score, page.selected], [10, [2]]);
  assert.equal(await styleOf(tab, 2, "::before", "boxShadow"), guessed);
});

browserTest("a blocked pair comes back with its reason", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, LINK);
  await clickQuickly(tab, [BLOCKED[0]]);
  await snapshot(tab);
  const release = holdReplies(stage);
  await clickQuickly(tab, [BLOCKED[1]]);
  assert.deepEqual(await marks(tab), { 5: "matched", 10: "matched" });
  release();
  assert.equal((await assertAnswered(tab)).data("notice"), "blocked");
  assert.ok(await tab.isVisible("#notice .warning"));
  await eventually("the tile is back", async () => await styleOf(tab, 5, "::before", "opacity") === "1");
});

browserTest("gaps and stones cannot be picked, and get no mark", async (stage) => {
  const tab = await stage.open();
  const page = await openGame(tab, { ...LINK, board: "1.#1/2..2" });
  assert.deepEqual(
    page.all("#board [aria-disabled=true]").map(({ id }) => id),
    [1, 2, 5, 6].map((n) => `board-${n}`),
  );
  holdReplies(stage);
  await clickQuickly(tab, [1, 0, 2, 5]);
  assert.deepEqual(await marks(tab), { 0: "selected" });
});

browserTest("a waiting tap's mark follows its tile when an earlier answer slides it", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, { ...LINK, board: "1123/4432", shift: "left" });
  await clickQuickly(tab, [0]);
  await snapshot(tab);
  const releaseFirst = holdReplies(stage), sent = stage.network.posts.length;
  await clickQuickly(tab, [1, 3]);
  await eventually("the pair is on the server", async () => {
    return stage.network.posts.length > sent &&
      (await stage.site.visitor().get(new URL(tab.url()).pathname)).score === 10;
  });
  const releaseSecond = holdReplies(stage);
  releaseFirst();
  await tab.waitForSelector('#game[data-score="10"]');
  assert.deepEqual(await marks(tab), { 1: "selected" });
  releaseSecond();
  assert.deepEqual((await assertAnswered(tab)).selected, [1]);
});

browserTest(
  "in Lines a ball shows faintly on its target, and goes back if it cannot get there",
  async (stage) => {
    const tab = await stage.open();
    await openGame(tab, LINES);
    let release = holdReplies(stage);
    await clickQuickly(tab, [10]);
    assert.deepEqual(await marks(tab), {});
    await clickQuickly(tab, [6, 0]);
    assert.deepEqual(await marks(tab), { 0: "selected" });
    await clickQuickly(tab, [48]);
    assert.deepEqual(await marks(tab), { 48: "arriving" });
    const [ball, ghost] = [[0, "::before"], [48, "::after"]] as const;
    assert.equal(
      await styleOf(tab, ...ghost, "backgroundImage"),
      await styleOf(tab, ...ball, "backgroundImage"),
    );
    release();
    assert.equal((await assertAnswered(tab)).data("notice"), "unreachable");

    release = holdReplies(stage);
    await clickQuickly(tab, [1, 6, 0]);
    assert.deepEqual(await marks(tab), { 0: "arriving", 1: "arriving" });
    release();
    await assertAnswered(tab);
  },
);

browserTest("marks wait through a lost reply and a cut network, and go with a refusal", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, LINK);
  await loseNextReply(tab);
  await clickQuickly(tab, [0, 1]);
  assert.equal((await assertAnswered(tab)).score, 10);
  await tab.unrouteAll();

  const reconnect = await cutNetwork(tab);
  await clickQuickly(tab, [2, 3]);
  assert.deepEqual(await marks(tab), { 2: "matched", 3: "matched" });
  await reconnect();
  assert.equal((await assertAnswered(tab)).score, 20);

  const headers = { "HX-Retarget": "#alert", "HX-Reswap": "innerHTML" };
  stage.network.intercept = () => new Response("Too many clicks.", { status: 429, headers });
  await clickQuickly(tab, [13, 14]);
  assert.equal((await assertAnswered(tab)).score, 20);
  assert.equal(await tab.textContent("#alert"), "Too many clicks.");
});

browserTest("marks go when their taps are given up", async ({ open }) => {
  const tab = await open();
  await openGame(tab, LINK);
  await cutNetwork(tab);
  await clickQuickly(tab, [0, 1, 2]);
  await tab.evaluate("{ const now = Date.now; Date.now = () => now() + 200_000; }");
  assert.match((await assertAnswered(tab)).text("#alert"), /not played/);
});

browserTest(
  "taps that are sent again after a reload are marked, whether or not they had arrived",
  async (stage) => {
    for (const taps of [[0], [0, 1, 2]]) {
      const tab = await stage.open();
      stage.network.delay = () => Promise.resolve();
      await openGame(tab, LINK);
      const release = holdReplies(stage), sent = stage.network.posts.length;
      await clickQuickly(tab, taps);
      await eventually("the first tap has arrived", () => stage.network.posts.length > sent);
      await tab.reload();
      await tab.waitForSelector("[data-pending]", { state: "attached" });
      if (taps.length > 1) assert.deepEqual(await marks(tab), { 0: "matched", 1: "matched", 2: "selected" });
      assert.equal(await tab.locator(`${cell(taps.at(-1)!)}[data-deselected]`).count(), 0);
      release();
      assert.deepEqual((await assertAnswered(tab)).selected, taps.slice(-1));
    }
  },
);

browserTest("each of Help's boards has marks of its own", async (stage) => {
  const tab = await stage.open();
  await tab.goto("/help");
  const release = holdReplies(stage);
  const kind = await tab.locator("#practice-link [data-kind]").first().getAttribute("data-kind");
  for (const nth of [0, 1]) await tab.locator(`#practice-link [data-kind="${kind}"]`).nth(nth).click();
  await tab.locator("#practice-lines [data-kind]").first().click();
  const counts = [
    "#practice-link [data-expected=matched]",
    "#practice-lines [data-expected=selected]",
    "[data-expected]",
  ]
    .map((selector) => tab.locator(selector).count());
  assert.deepEqual(await Promise.all(counts), [2, 1, 3]);
  release();
  await assertAnswered(tab);
});

browserTest("in a race, marks stay through the stream's news", async (stage) => {
  const tab = await stage.open();
  const room = (await tab.request.post("/rooms", { form: { game: "link", name: "Ann" } })).url();
  await tab.request.post(room, { form: { do: "add", pace: "fast" } });
  await tab.request.post(room, { form: { do: "start" } });
  await tab.goto(room);
  await tab.waitForSelector("#board");
  const { clicks } = clicksToRemove((await snapshot(tab)).board, 1);
  const release = holdReplies(stage);
  await clickQuickly(tab, clicks);
  await tab.evaluate(`new Promise((resume) => addEventListener("htmx:sse:after:message", () => resume()))`);
  assert.deepEqual(await marks(tab), Object.fromEntries(clicks.map((index) => [index, "matched"])));
  release();
  assert.equal((await assertAnswered(tab)).score, 10);
});
