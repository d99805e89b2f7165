import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { browserTest, cell, openGame, PHONE, snapshot, type Tab } from "../support/browser.ts";
import { SMALL_LINK } from "../support/challenges.ts";

async function removePair(tab: Tab) {
  for (const index of findRemovablePair((await snapshot(tab)).board)!) await tab.click(cell(index));
  await snapshot(tab);
}

/** How far along the bar an element's right end is, in whole pairs of the four. With `atMs`, at that time of its animation. */
const pairsAlong = (tab: Tab, selector: string, atMs?: number) =>
  tab.evaluate<number>(`{
    const part = document.querySelector("${selector}"), bar = part.parentElement.getBoundingClientRect();
    for (const animation of part.getAnimations()) {
      if (${atMs} === undefined) animation.finish();
      else (animation.pause(), animation.currentTime = ${atMs});
    }
    Math.round(4 * (part.getBoundingClientRect().right - bar.left) / bar.width);
  }`);

browserTest(
  "a challenge goes from a result through a chat to a friend's try, and reports back",
  async (stage) => {
    const ann = await stage.open(), bob = await stage.open(PHONE);
    const deal = (await openGame(ann, { ...SMALL_LINK, seconds: 3600 })).position;
    for (const seconds of [300, 300, 1800, 600]) {
      stage.site.clock.now += seconds * 1000;
      await removePair(ann);
    }
    await ann.click("text=Challenge a friend");
    await ann.fill("[name=name]", "Ann");
    await ann.press("[name=name]", "Enter");
    await ann.waitForSelector("tr:has-text('Ann')");
    const link = (await ann.textContent("#challenge samp"))!.split(" ").at(-1)!;

    await bob.goto(link);
    assert.equal(await bob.textContent("#challenge h2"), "Ann challenges you");
    await bob.fill("[name=name]", "Bob");
    await bob.click("text=Take the challenge");
    await bob.click("button[value=start]");
    await bob.waitForSelector("#board");
    assert.equal((await snapshot(bob)).position, deal);
    const marker = [];
    for (const seconds of [0, 600, 2400, 3500]) {
      marker.push(await pairsAlong(bob, "#timeline i", seconds * 1000));
    }
    assert.deepEqual(marker, [0, 2, 3, 4]);
    await removePair(bob);
    assert.equal(await pairsAlong(bob, "#timeline-own"), 1);
    for (let pair = 0; pair < 3; pair++) await removePair(bob);
    await bob.click("text=See the table");
    await bob.waitForSelector("text=You are No. 1 of 2");

    await ann.goto("/");
    await ann.click("summary .news");
    await ann.click("a[data-news='1']");
    await ann.waitForSelector("#challenge");
    assert.deepEqual(await ann.locator("tr bdi").allTextContents(), ["Bob", "Ann"]);
  },
);
