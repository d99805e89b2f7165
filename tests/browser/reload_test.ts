/** Clicks that wait for the network outlive their page, and still count once. */
import assert from "node:assert/strict";
import { CATALOGUES } from "../../views/ui.ts";
import {
  browserTest,
  cell,
  clickQuickly,
  holdReplies,
  loseNextReply,
  openGame,
  snapshot,
  type Stage,
  storedPage,
  type Tab,
} from "../support/browser.ts";
import { clicksToRemove } from "../support/moves.ts";
import { eventually } from "../support/server.ts";

const { trouble } = CATALOGUES.en;
const POSITION = { game: "link", board: "1122334455" };
const TIMED = { game: "link", rows: 4, cols: 6, seconds: 600, seed: "reload" };

/** Pages still load and the pause on leaving still arrives, but no click does until the returned function is called. */
function cutClicks({ network }: Stage) {
  network.intercept = ({ method, headers }) =>
    method === "POST" && headers.has("hx-request") ? new Response(null, { status: 502 }) : undefined;
  return () => void (network.intercept = () => undefined);
}

const storedKeys = (tab: Tab) => tab.evaluate<string[]>("Object.keys(localStorage)");

browserTest("clicks made in a cut are played after any number of reloads", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, POSITION);
  const mend = cutClicks(stage);
  await clickQuickly(tab, [0, 1, 2, 3]);
  await tab.reload();
  await clickQuickly(tab, [4, 5]);
  await tab.keyboard.press("u");
  await tab.reload();
  mend();
  const page = await snapshot(tab);
  assert.deepEqual([page.position, page.text("#alert"), await storedKeys(tab)], ["....334455", "", []]);
});

browserTest("clicks outlast a visit to the menu, although leaving has paused the game", async (stage) => {
  const tab = await stage.open();
  const { clicks } = clicksToRemove((await openGame(tab, TIMED)).board, 3), url = tab.url();
  const mend = cutClicks(stage);
  await clickQuickly(tab, clicks);
  await tab.click(".bar > a");
  await tab.waitForURL("/");
  await eventually("the game is paused", async () => (await storedPage(stage, url)).status === "paused");
  mend();
  await tab.goBack();
  const page = await snapshot(tab);
  assert.deepEqual([page.score, page.status], [30, "paused"]);
});

browserTest("with late replies, a reloaded page catches up and blames nobody", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, POSITION);
  const release = holdReplies(stage);
  await clickQuickly(tab, [0, 1, 2, 3]);
  await tab.reload();
  await clickQuickly(tab, [4, 5]);
  release();
  const caughtUp = await snapshot(tab);
  assert.deepEqual([caughtUp.position, caughtUp.data("notice")], ["......4455", null]);
  await tab.keyboard.press("u");
  const undone = await snapshot(tab);
  assert.deepEqual([undone.position, undone.data("notice")], ["....334455", null]);
});

browserTest("an undo whose reply was lost is not repeated by a reload", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, POSITION);
  await clickQuickly(tab, [0, 1, 2, 3]);
  await snapshot(tab);
  await tab.clock.install();
  await tab.clock.pauseAt(Date.now() + 5000);
  await loseNextReply(tab);
  await tab.keyboard.press("u");
  await eventually("it acts", async () => (await storedPage(stage, tab.url())).position === "..22334455");
  assert.equal((await storedKeys(tab)).length, 1);
  await tab.clock.resume();
  await tab.reload();
  assert.equal((await snapshot(tab)).position, "..22334455");
});

browserTest(
  "a duplicated tab plays the waiting clicks, and the first tab loses and repeats none",
  async (stage) => {
    const first = await stage.open();
    await openGame(first, POSITION);
    await first.route("/g/*", (route) => route.abort());
    await clickQuickly(first, [0, 1, 2, 3]);
    await first.keyboard.press("u");
    await clickQuickly(first, [4, 5]);

    // Like a duplicate, a window that a page opens gets a copy of its session.
    const [second] = await Promise.all([
      first.waitForEvent("popup"),
      first.evaluate("void open(location.href)"),
    ]);
    await second.waitForSelector('#game[data-score="20"]');
    await snapshot(second);
    // More posts than a game remembers the keys of.
    for (let i = 0; i < 18; i++) await second.locator(cell(9)).press("Enter").then(() => snapshot(second));

    await clickQuickly(first, [6, 7]);
    await first.unroute("/g/*");
    await first.evaluate(`dispatchEvent(new Event("online"))`);
    assert.equal((await snapshot(first)).position, "..22....55");
  },
);

browserTest("clicks that are too old are not played, and the player is told once", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, POSITION);
  const mend = cutClicks(stage), url = tab.url();
  await clickQuickly(tab, [0, 1]);
  await tab.goto("/");
  mend();
  await tab.clock.setFixedTime(Date.now() + 121_000);
  for (const alert of [trouble.expired, ""]) {
    await tab.goto(url);
    const page = await snapshot(tab);
    assert.deepEqual([page.position, page.text("#alert")], [POSITION.board, alert]);
  }
});

browserTest("a browser that blocks storage still plays", async ({ open }) => {
  const tab = await open();
  await tab.addInitScript(`for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, { get() { throw new DOMException("", "SecurityError"); } });
  }`);
  await openGame(tab, POSITION);
  await clickQuickly(tab, [0, 1, 2, 3]);
  assert.equal((await snapshot(tab)).position, "....334455");
});

browserTest("a pause during a cut says that the game is not paused yet, until it is", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, TIMED);
  const mend = cutClicks(stage);
  await tab.keyboard.press("p");
  await tab.locator("#alert").getByText(trouble.pausing).waitFor();
  mend();
  const page = await snapshot(tab);
  assert.deepEqual([page.status, page.text("#alert")], ["paused", ""]);
});
