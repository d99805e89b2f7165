import assert from "node:assert/strict";
import { axeViolations } from "../support/axe.ts";
import { browserTest, DESKTOP, openGame, snapshot, storedPage } from "../support/browser.ts";
import { layoutFaults } from "../support/layout.js";

browserTest("a shortcut asks before it costs the rank; Escape says no and Enter says yes", async (stage) => {
  const tab = await stage.open({ ...DESKTOP, reducedMotion: "reduce" });
  const shown = () => tab.locator(".question:visible, .confirm[open] > button").count();
  await openGame(tab, { game: "lines" });
  await tab.keyboard.press("u");
  assert.equal(await shown(), 0, "there is no move to undo");
  await tab.keyboard.press("h");
  assert.equal(await shown(), 1);
  assert.deepEqual(await axeViolations(tab), []);
  await tab.keyboard.press("Escape");
  assert.deepEqual([await shown(), await tab.evaluate("document.activeElement.id")], [0, "key-H"]);
  await tab.keyboard.press("h");
  await tab.click(".question:visible [data-cancel]");
  assert.deepEqual([await shown(), stage.network.posts.length], [0, 0]);

  await tab.keyboard.press("h");
  await tab.keyboard.press("Enter");
  await tab.waitForSelector("[data-hint]");
  assert.deepEqual([(await snapshot(tab)).ranked, await shown()], [false, 0]);
  assert.ok(await tab.evaluate("document.activeElement !== document.body"));
});

browserTest("without a script the question can be refused, answered and remembered", async (stage) => {
  const tab = await stage.open({ viewport: { width: 390, height: 664 }, javaScriptEnabled: false });
  await openGame(tab, { game: "lines" });
  await tab.click("#key-H");
  await tab.getByRole("link", { name: "Keep my rank" }).click();
  await tab.locator(".confirm[open]").waitFor({ state: "detached" });
  assert.equal((await storedPage(stage, tab.url())).ranked, true);
  await tab.click("#key-H");
  await tab.getByRole("checkbox").check();
  await tab.getByRole("button", { name: "Hint anyway" }).click();
  await tab.waitForSelector("[data-hint]");
  await openGame(tab, { game: "lines" });
  await tab.click("#key-H");
  await tab.waitForSelector("[data-hint]");
});

browserTest("the question fits small screens", async ({ open }) => {
  for (const [width, height, locale] of [[320, 454, "en"], [750, 340, "en"], [320, 454, "zh-CN"]] as const) {
    const tab = await open({ viewport: { width, height }, locale, isMobile: true, hasTouch: true });
    await openGame(tab, { game: "link", mode: "shisen" });
    await tab.tap("#key-S");
    await tab.waitForSelector(".question:visible");
    assert.deepEqual(await tab.evaluate(layoutFaults), []);
  }
});
