/** Pages are true after Back, with the back-forward cache that Playwright turns off by default. */
import assert from "node:assert/strict";
import { CATALOGUES } from "../../views/ui.ts";
import {
  browserTest,
  cachingBrowserTest,
  clickQuickly,
  openGame,
  snapshot,
  type Tab,
} from "../support/browser.ts";
import { clicksToRemove } from "../support/moves.ts";

const TIMED = { game: "link", rows: 4, cols: 6, seconds: 600, seed: "back" };

/** Playwright cannot follow a page that comes from the cache, so this waits for the load that replaces it. */
async function goBackToCachedPage(tab: Tab) {
  await Promise.all([tab.waitForEvent("load"), tab.evaluate("history.back()")]);
  assert.equal(await tab.evaluate(`performance.getEntriesByType("navigation")[0].type`), "reload");
}

cachingBrowserTest("after a win and Back, the menu no longer offers the game", async ({ open }) => {
  const tab = await open();
  await openGame(tab, { game: "link", board: "1122" });
  await tab.goto("/");
  await tab.click(".unfinished a");
  await tab.waitForSelector("#board");
  await clickQuickly(tab, [0, 1, 2, 3]);
  await tab.waitForSelector("#verdict");
  await goBackToCachedPage(tab);
  assert.equal(await tab.locator(".unfinished").count(), 0);
});

browserTest("the menu does not say that a game's clock runs after it was left", async ({ open }) => {
  const tab = await open();
  await openGame(tab, TIMED);
  // The pause on leaving comes last of all.
  await tab.evaluate("navigator.sendBeacon = () => true");
  await tab.click(".bar > a");
  await tab.locator(".unfinished a").filter({ hasNotText: CATALOGUES.en.me.unfinished.running }).waitFor();
});

cachingBrowserTest("a game that comes back from the cache plays its waiting clicks once", async (stage) => {
  const tab = await stage.open();
  // Chrome does not cache a page that has had a `no-store` reply, so start the game on the page before.
  const { board } = await openGame(tab, TIMED);
  await tab.reload();
  await tab.route(
    "/g/*",
    (route, request) => request.resourceType() === "fetch" ? route.abort() : route.fallback(),
  );
  await clickQuickly(tab, clicksToRemove(board, 3).clicks);
  await tab.goto("/scores");
  await tab.unroute("/g/*");
  await goBackToCachedPage(tab);
  assert.equal((await snapshot(tab)).score, 30);
});
