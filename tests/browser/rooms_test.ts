import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { browserTest, cell, cutNetwork, openGame, sleep, snapshot, type Tab } from "../support/browser.ts";
import { act, gather, ofSeats, TINY } from "../support/rooms.ts";
import { eventually, scratchFolder, startServer } from "../support/server.ts";

const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };

async function removePairs(tab: Tab, pairs: number) {
  for (let i = 0; i < pairs; i++) {
    for (const index of findRemovablePair((await snapshot(tab)).board)!) await tab.click(cell(index));
  }
}

const everyoneSees = (tabs: Tab[], selector: string) =>
  Promise.all(tabs.map((tab) => tab.waitForSelector(selector)));

browserTest("three browsers race from link to rematch, through a cut and a restart", async ({ open }) => {
  using folder = scratchFolder();
  const env = { LIAN_KV: folder.file("lian.db") };
  await using first = await startServer(env);
  const tabs = [await open(), await open(PHONE), await open(PHONE)], [ann, bo, cy] = tabs;
  const created = await ann.request.post(`${first.origin}/rooms`, {
    form: { ...TINY, seconds: 3600 },
  });

  // Cy's first connection fails.
  await cy.route("**/events", (route) => route.abort(), { times: 1 });
  for (const tab of tabs) await tab.goto(created.url());
  let loads = 0;
  for (const tab of tabs) tab.on("load", () => loads++);
  await ann.fill("#name", "Ann");
  await cy.fill("#name", "Cy");
  await bo.fill("#name", "Bo");
  await bo.press("#name", "Enter");
  await everyoneSees(tabs, '[data-seat="2"]');
  await cy.press("#name", "Enter");
  await everyoneSees(tabs, '[data-seat="3"]:has-text("Cy")');
  for (const tab of tabs) await tab.press("#ready", "Enter");
  await everyoneSees(tabs, '#room[data-status="racing"] #board');

  await removePairs(bo, 1);
  await everyoneSees(tabs, '[data-seat="2"][data-progress="1"]');
  assert.equal(await ann.textContent("#news"), "Bo takes the lead");

  const reconnect = await cutNetwork(cy);
  await first[Symbol.asyncDispose]();
  await ann.waitForSelector(".reconnecting");
  await using second = await startServer({ ...env, PORT: `${first.port}` });
  await removePairs(ann, 3);
  await reconnect();
  await everyoneSees(tabs, '[data-seat="1"][data-progress="3"]');
  await Promise.all([removePairs(cy, 3), removePairs(bo, 2)]);

  await removePairs(ann, 1);
  await ann.waitForSelector(".in-stands .miniature");
  await eventually(
    "the last 30 seconds began",
    () => cy.evaluate<boolean>(`Number(document.querySelector("#game").dataset.msLeft) <= 30000`),
  );
  await removePairs(cy, 1);
  await cy.waitForSelector(".in-stands");
  await removePairs(bo, 1);

  await everyoneSees(tabs, '.podium li:first-child:has-text("Ann")');
  for (const tab of tabs) {
    const page = await snapshot(tab);
    assert.deepEqual([ofSeats(page, "place"), ofSeats(page, "wins")], [[1, 3, 2], [1, 0, 0]]);
  }
  for (const tab of tabs) await tab.press("#ready", "Enter");
  await everyoneSees(tabs, '#room[data-round="2"] #game[data-status="playing"]');
  assert.equal(new Set(await Promise.all(tabs.map(async (tab) => (await snapshot(tab)).position))).size, 1);
  assert.equal(loads, 0);
  assert.doesNotMatch(first.output() + second.output(), /error/i);
});

browserTest(
  "on a phone a racer's board is as large as a solo one, with all eight racers in sight",
  async (stage) => {
    const tab = await stage.open(PHONE), form = { game: "link", rows: 10, cols: 16 };
    await openGame(tab, form);
    const solo = await tab.locator("#board").boundingBox();

    const url = (await tab.request.post("/rooms", { form })).url();
    for (let i = 0; i < 7; i++) await tab.request.post(url, { form: { do: "add", pace: "slow" } });
    await tab.request.post(url, { form: { do: "ready" } });
    stage.site.clock.now += 3000;
    await tab.goto(url);
    assert.deepEqual(await tab.locator("#board").boundingBox(), solo);
    assert.equal(await tab.locator("[data-seat]").count(), 8);
    for (const seat of await tab.locator("[data-seat]").all()) {
      const { x, y, width, height } = (await seat.boundingBox())!;
      assert.ok(x >= 0 && x + width <= 390 && y >= 0 && y + height <= solo!.y);
    }
  },
);

browserTest("without a script a guest joins, races and sees the podium", async ({ open, site }) => {
  const { url, people: [host] } = await gather(site, ["Ann"], { ...TINY, cols: 2, kinds: 1 });
  await act(host, url, "ready");
  const tab = await open({ javaScriptEnabled: false });
  await tab.goto(url);
  await tab.fill("#name", "Bo");
  await tab.press("#name", "Enter");
  await tab.click("#ready");
  await tab.waitForSelector("#board");
  for (const index of [0, 1, 2, 3]) await Promise.all([tab.waitForEvent("load"), tab.click(cell(index))]);
  assert.equal(await tab.textContent("#room-heading h2"), "Cleared!");
  await act(host, url, "leave");
  await tab.waitForSelector('[aria-current][data-place="1"]');
});

browserTest("two taps on one spot add two computers, and a refused name keeps its error", async (stage) => {
  const tab = await stage.open(PHONE), { url, people: [host] } = await gather(stage.site, ["Ann"]);
  await tab.context().addCookies([{ name: "player", value: host.cookies.get("player")!, url: stage.origin }]);
  await tab.goto(url);
  await tab.evaluate('document.querySelector(".computers").getAnimations()[0]?.finished.then(() => {})');
  const fast = tab.locator("[value=fast]"), place = (await fast.boundingBox())!;
  for (const seat of [2, 3]) {
    await tab.touchscreen.tap(place.x + place.width - 15, place.y + 20);
    await tab.waitForSelector(`#seat-${seat}`);
    assert.deepEqual(await fast.boundingBox(), place);
    // A quicker pair would be a double click.
    await sleep(600);
  }
  await tab.fill("#name", "x".repeat(21));
  await tab.tap("#ready");
  await tab.waitForSelector("#next-step .field-error");
  await tab.fill("#name", "Anna");
  await tab.tap("#ready");
  await tab.waitForSelector("#room.in-race");
});

browserTest(
  "the podium opens in view, however far the lobby was scrolled",
  async ({ site, origin, open }) => {
    const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
    const tab = await open(PHONE);
    await tab.context().addCookies([{ name: "player", value: ann.cookies.get("player")!, url: origin }]);
    await act(ann, url, "ready");
    await tab.goto(origin + url);
    await tab.locator("[value=leave] ~ button").scrollIntoViewIfNeeded();
    assert.ok(await tab.locator("#room").evaluate((room) => room.scrollTop) > 100);

    await act(bo, url, "ready");
    await tab.waitForSelector('#room[data-status="racing"] #board');
    await removePairs(tab, 1);
    await act(bo, url, "leave");
    await removePairs(tab, 3);
    const podium = (await tab.locator(".podium").boundingBox())!;
    assert.ok(podium.y >= 0 && podium.y + podium.height <= PHONE.viewport.height);
  },
);
