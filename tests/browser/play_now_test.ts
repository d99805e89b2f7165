import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { browserTest, cell, snapshot, type Tab } from "../support/browser.ts";
import { TO_START_MS } from "../support/play_now.ts";

const PAIRS = 20;

browserTest(
  "one visitor races computers, and a second then races the first one's recording",
  async ({ site, origin, open }) => {
    async function playNow(tab: Tab) {
      await tab.goto(origin);
      await tab.locator('form[action="/play"] button').first().click();
      await tab.waitForSelector(".open-seat");
      site.clock.now += TO_START_MS;
      await tab.waitForSelector("#board [data-kind]");
      return await snapshot(tab);
    }

    const ann = await open(), deal = await playNow(ann);
    assert.equal(await ann.locator("[data-rival=computer]").count(), 3);
    for (let pairs = 1; pairs <= PAIRS; pairs++) {
      for (const index of findRemovablePair((await snapshot(ann)).board)!) await ann.click(cell(index));
    }
    await ann.waitForSelector(`[aria-current][data-progress="${PAIRS}"]`);
    site.clock.now += 120_000;
    await ann.waitForSelector(".rating-meter .change");

    const bo = await open({ viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true });
    assert.equal((await playNow(bo)).position, deal.position);
    assert.ok(await bo.locator("[data-rival=recording] .label").isVisible());
    site.clock.now += 100_000;
    await bo.waitForSelector(`[data-rival=recording][data-progress="${PAIRS}"]`);

    await ann.click("#again");
    await ann.waitForSelector(".open-seat");
  },
);
