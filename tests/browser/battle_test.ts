import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { give, removePairs } from "../support/battle.ts";
import { browserTest, cell, PHONE, snapshot, type Tab } from "../support/browser.ts";
import { clearBoard } from "../support/moves.ts";
import { act, gameIn } from "../support/rooms.ts";
import { Game, Visitor } from "../support/visitor.ts";

async function removeAPair(tab: Tab) {
  for (const index of findRemovablePair((await snapshot(tab)).board)!) await tab.click(cell(index));
}

browserTest(
  "two teams battle: an aimed freeze, a block by key, and the team's win",
  async ({ site, origin, open }) => {
    // These go through the server too, since only its clock runs.
    const visitor = () => new Visitor((path, init) => fetch(origin + path, init));
    const [ann, bo] = [await open(), await open(PHONE)], [cy, di] = [visitor(), visitor()];
    await ann.goto(origin);
    await ann.locator('form[action="/rooms"] button').first().click();
    await ann.getByRole("button", { name: "Team battle" }).click();
    await ann.waitForSelector('[data-team="1"]');
    const url = new URL(ann.url()).pathname;
    await bo.goto(origin + url);
    await bo.fill("#name", "Bo");
    await bo.click("[value=join]");
    await bo.waitForSelector("#change-team");
    for (const [name, guest] of Object.entries({ Cy: cy, Di: di })) {
      await act(guest, url, "join", { name });
      await act(guest, url, "ready");
    }
    await ann.fill("#name", "Ann");
    for (const tab of [ann, bo]) await tab.click("#ready");
    await ann.waitForSelector('#room[data-status="counting"]');
    site.clock.now += 3000;
    for (const tab of [ann, bo]) await tab.waitForSelector("#board [data-kind]");

    const [annsGame, cysGame, disGame] = [
      new Game(visitor(), (await ann.getAttribute("#play", "action"))!),
      await gameIn(cy, url),
      await gameIn(di, url),
    ];
    await give(site.kv, annsGame, "freeze", "block");
    await removeAPair(ann);
    await ann.waitForSelector("#key-2:not([aria-disabled])");
    const box = await ann.locator("#board").boundingBox();

    // The aim must outlast the stream's morphs of the seats, and take the freeze past the leader.
    await ann.click("#aim-2");
    await removePairs(disGame, 3);
    await ann.waitForSelector('#seat-4[data-progress="3"]');
    await ann.click("#key-2");
    await Promise.all([
      bo.waitForSelector("#game[data-frozen]"),
      bo.getByText("Ann froze you").waitFor(),
      ann.getByText("You froze Bo").waitFor(),
    ]);
    site.clock.now += 3000;
    await bo.waitForSelector("#game:not([data-frozen])");

    await ann.click("#aim-1");
    await ann.keyboard.press("1");
    await ann.getByText("You dropped new pairs on Di").waitFor();
    assert.deepEqual(await ann.locator("#board").boundingBox(), box);

    await clearBoard(cysGame);
    site.clock.now += 30_000;
    for (const tab of [ann, bo]) await tab.getByText("The Red team wins!").waitFor();
    assert.deepEqual([await ann.locator(".confetti").count(), await bo.locator(".confetti").count()], [1, 0]);
  },
);
