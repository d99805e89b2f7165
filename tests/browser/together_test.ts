import assert from "node:assert/strict";
import { filledCells } from "../../core/base/grid.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { browserTest, cell, DESKTOP, holdReplies, PHONE, snapshot, type Tab } from "../support/browser.ts";
import { clicksToRemove } from "../support/moves.ts";

/** The host opens a room from the menu and starts its board. The guest joins in the middle. */
async function meet(host: Tab, guest: Tab) {
  await host.goto("/");
  await host.click("#more summary");
  await host.click("form:has([name=kind][value=together]) button");
  await host.fill("#name", "Ann");
  await host.click("#ready");
  await host.waitForSelector("#board");
  await guest.goto(new URL(host.url()).pathname);
  await guest.fill("#name", "外婆");
  await guest.click("button[value=join]");
  await guest.waitForSelector("#board");
  await host.waitForSelector("[data-seat='2']");
}

const showsPairsLeft = (tab: Tab, pairs: number) => tab.waitForSelector(`#pairs-left:text-is("${pairs}")`);

browserTest(
  "two who take the same pair at once on a slow link remove it once, and neither errs",
  async (stage) => {
    const tabs = [await stage.open(), await stage.open()], [ann, bo] = tabs;
    await meet(ann, bo);
    const { clicks } = clicksToRemove((await snapshot(ann)).board, 2);
    for (const tab of tabs) await tab.click(cell(clicks[0]));
    for (const tab of tabs) await tab.waitForSelector(`${cell(clicks[0])}.pointed[aria-pressed]`);

    // Both posts are on their way before the server sees either, and then the replies are late too.
    const sent = Promise.withResolvers<void>(), release = holdReplies(stage);
    for (const tab of tabs) await tab.route("**/g/*", (route) => sent.promise.then(() => route.continue()));
    for (const tab of tabs) await tab.click(cell(clicks[1]));
    await bo.click(cell(clicks[2]));
    sent.resolve();
    await ann.waitForSelector("[data-progress='1']");
    release();

    await ann.waitForSelector(`${cell(clicks[2])}.pointed`);
    for (const tab of tabs) {
      const page = await snapshot(tab);
      assert.deepEqual([filledCells(page.board).length, page.data("notice")], [40, null]);
      assert.deepEqual(page.all("[data-seat]").map((seat) => seat.getAttribute("data-progress")).sort(), [
        "0",
        "1",
      ]);
      assert.deepEqual(page.cells("[aria-pressed]"), tab === bo ? [clicks[2]] : []);
      assert.equal(page.find("[data-expected]"), null);
    }
  },
);

browserTest("a phone in easy mode and Chinese clears a board with a desktop in English", async (stage) => {
  const ann = await stage.open(DESKTOP);
  const grandma = await stage.open({ ...PHONE, viewport: { width: 390, height: 664 }, locale: "zh-CN" });
  await grandma.goto("/?easy=on");
  await meet(ann, grandma);
  const tile = (await grandma.locator(cell(0)).boundingBox())!;
  assert.ok(Math.min(tile.width, tile.height) >= 52, `A tile is ${tile.width} px wide`);
  assert.ok(await grandma.isVisible("[data-seat='1']"));

  const fetched: string[] = [];
  grandma.on("request", (request) => request.method() === "GET" && fetched.push(request.url()));
  for (let left = 21; left > 0; left--) {
    const [mover, watcher] = left % 3 ? [ann, grandma] : [grandma, ann];
    for (const index of findRemovablePair((await snapshot(mover)).board)!) {
      await (mover === ann ? ann.press(cell(index), "Enter") : grandma.tap(cell(index)));
    }
    if (left > 1) await Promise.all([mover, watcher].map((tab) => showsPairsLeft(tab, left - 1)));
    if (left === 2) {
      assert.deepEqual(fetched.filter((url) => url.includes("/g/")), [], "the stream patches the board");
    }
  }

  await ann.waitForSelector("#room-heading :text('You cleared it together!')");
  await grandma.waitForSelector("#room-heading :text('你们一起连完了！')");
  assert.deepEqual(await ann.locator(".shares li > span:last-child").allInnerTexts(), [
    "14 pairs",
    "7 pairs",
  ]);
  await grandma.tap("#ready");
  await showsPairsLeft(ann, 21);
  await grandma.tap(cell(5));
  await ann.waitForSelector(`${cell(5)}.pointed`);
});
