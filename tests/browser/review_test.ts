import assert from "node:assert/strict";
import { browserTest, cell, DESKTOP, openGame, snapshot } from "../support/browser.ts";
import { byHints, playLines, TRAP } from "../support/reviews.ts";

browserTest("from a lost game through its review to Play from here", async ({ open }) => {
  const tab = await open();
  const { position } = await openGame(tab, TRAP.form);
  for (const index of TRAP.pair) await tab.click(cell(index));
  await snapshot(tab);
  await tab.request.post(tab.url(), { form: { do: "resign" } });
  await tab.reload();

  await tab.getByRole("link", { name: "Review" }).click();
  const moment = tab.locator('#review[data-state="done"] [data-verdict="lost"]');
  // Each ring is drawn round its own tile.
  const rings = await moment.locator(".made > rect").all();
  assert.equal(rings.length, 2);
  for (const [i, ring] of rings.entries()) {
    const drawn = (await ring.boundingBox())!;
    const tile = (await moment.locator(`[data-cell="${TRAP.pair[i]}"]`).boundingBox())!;
    assert.ok(Math.abs(drawn.x + drawn.width / 2 - tile.x - tile.width / 2) < 2);
    assert.ok(Math.abs(drawn.y + drawn.height / 2 - tile.y - tile.height / 2) < 2);
  }
  const marked = await Promise.all(
    (await moment.locator("[data-hint]").all()).map((tile) => tile.getAttribute("data-cell")),
  );

  await moment.getByRole("button", { name: "Play from here" }).click();
  await tab.click("button[value=start]");
  await tab.waitForSelector("#board");
  const page = await snapshot(tab);
  assert.deepEqual([page.position, page.ranked], [position, false]);
  for (const index of marked) await tab.click(cell(Number(index)));
  await tab.click("button[value=hint]");
  const after = await snapshot(tab);
  assert.deepEqual([after.score, after.data("winnable")], [10, "yes"]);
});

browserTest("a long review finishes by itself, with JavaScript and without", async ({ open, site }) => {
  for (const javaScriptEnabled of [true, false]) {
    const { path } = await playLines(site.site, { mode: "98", seed: "long" }, byHints, 70);
    const tab = await open({ ...DESKTOP, javaScriptEnabled });
    let loads = 0;
    tab.on("request", (request) => loads += Number(request.isNavigationRequest()));
    await tab.goto(path);
    await tab.waitForSelector('#review[data-state="done"][data-accuracy="100"]');
    assert.equal(loads, javaScriptEnabled ? 1 : 2);
  }
});

browserTest("a review goes on after a poll that met an error", async ({ open, site, network }) => {
  const { path } = await playLines(site.site, { mode: "98", seed: "long" }, byHints, 70);
  const headers = { "HX-Retarget": "#alert", "HX-Reswap": "innerHTML" };
  let polls = 0;
  network.intercept = (request) =>
    request.headers.has("hx-request") && ++polls === 1
      ? new Response("Oops", { status: 500, headers })
      : undefined;
  const tab = await open();
  await tab.goto(path);
  await tab.waitForSelector('#review[data-state="done"]');
  assert.deepEqual([polls > 1, await tab.textContent("#alert")], [true, ""]);
});
