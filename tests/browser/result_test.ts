/** The result's panel: its guard against a late tap, its name field and its Copy button. */
import assert from "node:assert/strict";
import { CATALOGUES } from "../../views/ui.ts";
import {
  browserTest,
  clickQuickly,
  freezeAnimations,
  holdReplies,
  openGame,
  snapshot,
  type Stage,
} from "../support/browser.ts";
import { clearBoard } from "../support/moves.ts";

const { share } = CATALOGUES.en;

/** The tab has the player's cookie, because only a result's own player keeps the field once it has a name. */
async function openRankedResult({ open, site, origin }: Stage) {
  const game = await site.visitor().start({ game: "link" });
  await clearBoard(game);
  const tab = await open();
  const cookies = [...game.visitor.cookies].map(([name, value]) => ({ name, value, url: origin }));
  await tab.context().addCookies(cookies);
  await tab.goto(game.url);
  return tab;
}

browserTest("a tap a second after the last move does not reach the result's buttons", async ({ open }) => {
  for (const reducedMotion of ["no-preference", "reduce"] as const) {
    const tab = await open({ reducedMotion });
    await openGame(tab, { game: "link", board: "11" });
    await freezeAnimations(tab);
    await clickQuickly(tab, [0, 1]);
    await snapshot(tab);
    const isHitAt = (ms: number) =>
      tab.evaluate(`{
        for (const animation of document.querySelector("#result").getAnimations()) animation.currentTime = ${ms};
        const button = document.querySelector("#result .primary"), { x, y } = button.getBoundingClientRect();
        button.contains(document.elementFromPoint(x + 20, y + 20));
      }`);
    assert.deepEqual([await isHitAt(700), await isHitAt(1000), await isHitAt(1400)], [false, false, true]);
  }
});

browserTest("Enter saves a name with one post", async (stage) => {
  const tab = await openRankedResult(stage);
  await tab.locator("#name").pressSequentially("Ada\n");
  await tab.locator("#naming label", { hasText: "Ada" }).waitFor();
  await tab.click('#result a[href="/"]');
  await tab.waitForURL("/");
  assert.deepEqual(stage.network.posts.map((post) => post.get("name")), ["Ada"]);
});

browserTest(
  "a link waits for the typed name: a refused one is shown, and a good one is saved",
  async (stage) => {
    const tab = await openRankedResult(stage), url = tab.url();
    await tab.fill("#name", "A name of twenty-eight chars");
    await tab.click('#result a[href="/"]');
    await tab.waitForSelector("#name-error p");
    await tab.waitForSelector("#name:focus");
    assert.equal(tab.url(), url);

    const release = holdReplies(stage);
    await tab.fill("#name", "Ada");
    await tab.press('#result a[href="/"]', "Enter");
    release();
    await tab.waitForURL("/");
    await tab.goto(url);
    assert.equal(await tab.inputValue("#name"), "Ada");
  },
);

browserTest("where the clipboard refuses, Copy copies the selection or says what to do", async ({ open }) => {
  const tab = await open();
  await tab.addInitScript(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    addEventListener("copy", () => globalThis.copied = String(getSelection()));`);
  await openGame(tab, { game: "lines" });
  await tab.click("[popovertarget=share]");
  await tab.click("[data-copy]");
  await tab.locator("[data-copy]", { hasText: share.copied }).waitFor();
  assert.equal(await tab.evaluate("copied"), tab.url());

  await tab.evaluate("document.execCommand = () => false");
  await tab.press("[data-copy]", "Enter");
  await tab.locator("[data-copy]", { hasText: share.copyFailed }).waitFor();
});
