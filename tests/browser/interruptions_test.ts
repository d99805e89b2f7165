/** The clock stops when the player looks away, and a page that has fallen behind another screen catches up. */
import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { CATALOGUES } from "../../views/ui.ts";
import {
  browserTest,
  cell,
  clickQuickly,
  cutNetwork,
  DESKTOP,
  holdReplies,
  openGame,
  setHidden,
  snapshot,
  type Stage,
  storedPage,
  type Tab,
} from "../support/browser.ts";
import { inTime } from "../support/deadline.ts";
import { clicksToRemove } from "../support/moves.ts";
import { eventually } from "../support/server.ts";

const { notices } = CATALOGUES.en;
const TIMED = { game: "link", rows: 4, cols: 6, seconds: 600, seed: "screens" };

const untilPaused = (stage: Stage, url: string) =>
  eventually("the game is paused", async () => (await storedPage(stage, url)).status === "paused");
const isCovered = (tab: Tab) =>
  tab.evaluate<boolean>(`getComputedStyle(document.querySelector("#board")).opacity === "0"`);

async function twoScreens({ open }: Stage) {
  const [a, b] = [await open(), await open()];
  const { board } = await openGame(a, TIMED);
  await b.goto(a.url());
  return { a, b, board };
}

browserTest("a hidden tab pauses, and one that comes back shows the game as it is", async ({ open }) => {
  const tab = await open();
  await openGame(tab, TIMED);
  await setHidden(tab, true);
  await tab.waitForSelector("[data-status=paused]");
  await tab.request.post(tab.url(), { form: { do: "resign" } });
  await setHidden(tab, false);
  await tab.waitForSelector("[data-status=over]");
});

browserTest("a pause during a cut covers the board at once, and is heard afterwards", async ({ open }) => {
  const tab = await open();
  for (const pause of [() => tab.keyboard.press("p"), () => setHidden(tab, true)]) {
    await openGame(tab, TIMED);
    const mend = await cutNetwork(tab);
    await pause();
    await eventually("the board is covered", () => isCovered(tab));
    await mend();
    await tab.waitForSelector("body:not(.pausing) [data-status=paused]");
  }
});

browserTest(
  "a tab that is hidden before Start, Resume or Next is answered pauses after it",
  async (stage) => {
    const tab = await stage.open();
    async function pressAndHide(selector: string) {
      const release = holdReplies(stage), before = stage.network.posts.length;
      await tab.locator(selector).press("Enter");
      await setHidden(tab, true);
      release();
      await eventually("the pause is sent", () => stage.network.posts.length === before + 2);
      await tab.waitForSelector("body:not(.pausing) [data-status=paused]");
      await setHidden(tab, false);
    }
    await openGame(tab, { game: "link", mode: "levels", seed: "next" }, false);
    await pressAndHide("button[value=start]");
    await pressAndHide("#key-P");

    const url = new URL(tab.url()).pathname, visitor = stage.site.visitor();
    await visitor.post(url, { do: "resume" });
    for (let page; (page = await visitor.get(url)).status === "playing";) {
      await visitor.post(url, page.clicking(...findRemovablePair(page.board)!));
    }
    await tab.reload();
    await pressAndHide("button[value=next]");
  },
);

browserTest("a reload, or a switch of language, leaves the clock running", async (stage) => {
  const tab = await stage.open(), posted: string[] = [];
  await openGame(tab, TIMED);
  stage.network.intercept = ({ method, url }) => void (method === "POST" && posted.push(url));
  await tab.reload();
  await tab.click("#language summary");
  await tab.click("#language [lang=zh-CN]");
  await tab.waitForSelector("html[lang=zh-CN]");
  await tab.click(cell(0));
  assert.deepEqual([(await snapshot(tab)).status, posted.length], ["playing", 1]);
});

const DEPARTURES: Record<string, (tab: Tab) => Promise<unknown>> = {
  "closing the tab": (tab) => tab.close({ runBeforeUnload: true }),
  "typing another address of ours": (tab) => tab.goto("/scores"),
  "typing the address of another site": (tab) => tab.goto("about:blank"),
};

for (const [way, leave] of Object.entries(DEPARTURES)) {
  browserTest(`${way} stops the clock`, async (stage) => {
    const tab = await stage.open();
    await openGame(tab, TIMED);
    const url = tab.url();
    await leave(tab);
    await untilPaused(stage, url);
  });
}

browserTest(
  "leaving by a link or by Back stops the clock, and history shows the game as it is",
  async (stage) => {
    const tab = await stage.open();
    await tab.goto("/scores");
    await clickQuickly(tab, findRemovablePair((await openGame(tab, TIMED)).board)!);
    const { position } = await snapshot(tab), url = tab.url();
    const trips = [
      [() => tab.goBack(), () => tab.goForward()],
      [() => tab.click(".bar a").then(() => tab.waitForURL("/")), () => tab.goBack()],
    ];
    for (const [leave, comeBack] of trips) {
      await leave();
      await untilPaused(stage, url);
      await comeBack();
      await tab.locator("#cover label").click();
      assert.equal((await snapshot(tab)).position, position);
    }
  },
);

browserTest("without JavaScript, opening Help stops the clock", async (stage) => {
  const tab = await stage.open({ ...DESKTOP, javaScriptEnabled: false });
  await openGame(tab, TIMED);
  const url = tab.url();
  await tab.click('a[href^="/help"]');
  await untilPaused(stage, url);
});

browserTest("a screen that is behind says so on a late click, and catches up on focus", async (stage) => {
  const { a, b, board } = await twoScreens(stage);
  const { clicks } = clicksToRemove(board, 4);
  await clickQuickly(a, clicks.slice(0, 6));
  const { position } = await snapshot(a);
  await clickQuickly(b, [clicks[0]]);
  const late = await snapshot(b);
  assert.deepEqual([late.position, late.text("#notice [role=status]")], [position, notices.elsewhere]);

  await clickQuickly(a, clicks.slice(6));
  const { score } = await snapshot(a);
  await b.evaluate(`dispatchEvent(new Event("focus"))`);
  await b.waitForSelector(`#game[data-score="${score}"]`);
});

browserTest("a tile selected on another screen does not spoil a pair on this one", async (stage) => {
  const { a, b, board } = await twoScreens(stage), pair = findRemovablePair(board)!;
  await clickQuickly(a, [pair[0]]);
  await snapshot(a);
  await clickQuickly(b, pair);
  assert.equal((await snapshot(b)).score, 10);
});

browserTest("the panel with the address pauses, and its page follows a resume elsewhere", async (stage) => {
  const a = await stage.open(), b = await stage.open();
  await a.clock.install();
  await openGame(a, TIMED);
  await a.click("[popovertarget=share]");
  await a.waitForSelector("[data-status=paused]");
  await a.keyboard.press("p");
  assert.equal((await snapshot(a)).status, "paused");

  await b.goto(a.url());
  await b.keyboard.press("p");
  await b.waitForSelector("[data-status=playing]");
  await a.clock.fastForward(5000);
  await a.waitForSelector("[data-status=playing]");
  assert.doesNotMatch(await a.innerText("body"), /paused|stopped/i);
});

browserTest("hiding or closing one screen does not pause the game on the other", async (stage) => {
  const { a, b, board } = await twoScreens(stage);
  await clickQuickly(b, findRemovablePair(board)!);
  await snapshot(b);
  await setHidden(a, true);
  await a.waitForSelector('body:not(.pausing) #game[data-score="10"]');

  const beacon = Promise.withResolvers<void>();
  stage.network.intercept = () => void beacon.resolve();
  await a.close({ runBeforeUnload: true });
  await inTime("the closing tab sent its pause", beacon.promise);
  await b.keyboard.press("h");
  assert.equal((await snapshot(b)).status, "playing");
});
