import assert from "node:assert/strict";
import { browserTest, cell, DESKTOP, openGame, snapshot } from "../support/browser.ts";
import { badMove, bestMove, TRAIN } from "../support/trainer.ts";

browserTest("the trainer is played by keyboard, with JavaScript and without", async ({ open }) => {
  for (const javaScriptEnabled of [true, false]) {
    const tab = await open({ ...DESKTOP, javaScriptEnabled });
    await openGame(tab, TRAIN, false);
    for (const [number, verdict, choose] of [[2, "wrong", badMove], [3, "right", bestMove]] as const) {
      const { from, to } = choose(await snapshot(tab));
      await tab.press(cell(from), "Enter");
      await tab.waitForSelector(`${cell(from)}[aria-pressed]:focus`);
      await tab.press(cell(to), "Enter");
      await tab.waitForSelector(`#game[data-verdict=${verdict}] #verdict:focus`);

      // The ring of the marked move lies round its ball.
      const ring = (await tab.locator(".marked > rect").boundingBox())!;
      const ball = (await tab.locator("[data-hint=from]").boundingBox())!;
      assert.ok(Math.abs(ring.x + ring.width / 2 - ball.x - ball.width / 2) < 2);
      assert.ok(Math.abs(ring.y + ring.height / 2 - ball.y - ball.height / 2) < 2);

      for (const key of javaScriptEnabled ? ["n"] : ["Tab", "Enter"]) await tab.keyboard.press(key);
      await tab.waitForSelector(`#sitting[data-position="${number}"]`);
      await tab.waitForLoadState();
    }
    await tab.goBack();
    await tab.waitForSelector("#game[data-verdict=right]");
  }
});
