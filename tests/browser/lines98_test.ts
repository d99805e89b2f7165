import assert from "node:assert/strict";
import { emptyCells, filledCells } from "../../core/base/grid.ts";
import { browserTest, cell, openGame, PHONE, snapshot, type Tab } from "../support/browser.ts";

const LINES_98 = { game: "lines", mode: "98", seed: "routes" };

function routeRequestsOf(tab: Tab) {
  const urls: string[] = [];
  tab.on("request", (request) => request.url().includes("/lines/routes/") && urls.push(request.url()));
  return urls;
}

const shownRoutes = (tab: Tab) =>
  tab.evaluate<string[]>(`[...document.querySelectorAll(".routes polyline")]
    .filter((route) => getComputedStyle(route).visibility === "visible").map((route) => route.dataset.to)`);

browserTest("a mouse sees the route to the cell under it, for one request a ball", async ({ open }) => {
  const tab = await open(), requests = routeRequestsOf(tab);
  const { board } = await openGame(tab, LINES_98), [from] = filledCells(board);
  await tab.click(cell(from));
  await tab.waitForSelector(".routes svg", { state: "attached" });
  assert.deepEqual(await tab.locator(".routes").boundingBox(), await tab.locator("#board").boundingBox());
  const targets = emptyCells(board).slice(-3);
  for (const to of targets) {
    await tab.hover(cell(to));
    assert.deepEqual(await shownRoutes(tab), [`${to}`]);
  }
  await tab.click(cell(targets[2]));
  assert.equal((await snapshot(tab)).board.cells[targets[2]], board.cells[from]);
  assert.deepEqual([await shownRoutes(tab), requests.length], [[], 1]);
});

browserTest("a phone never asks for routes", async ({ open }) => {
  const tab = await open(PHONE), requests = routeRequestsOf(tab);
  for (const ball of filledCells((await openGame(tab, LINES_98)).board)) {
    await tab.tap(cell(ball));
    assert.deepEqual((await snapshot(tab)).selected, [ball]);
  }
  assert.deepEqual(requests, []);
});
