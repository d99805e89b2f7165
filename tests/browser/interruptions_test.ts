import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { browserTest, cell, clickQuickly, openGame, snapshot, type Tab } from "../support/browser.ts";

const POSITION = { game: "link", board: "112233" };

function setHidden(tab: Tab, hidden: boolean) {
  return tab.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));`);
}

browserTest(
  "clicks made offline wait, say so, and are played once the network is back",
  async ({ open }) => {
    const tab = await open();
    await openGame(tab, POSITION);
    await tab.context().setOffline(true);
    await clickQuickly(tab, [0, 1]);
    await tab.getByText("Waiting for the server").waitFor();

    await tab.context().setOffline(false);
    await clickQuickly(tab, [2, 3]);
    const page = await snapshot(tab);
    assert.deepEqual([page.position, page.text("#alert")], ["....33", ""]);
  },
);

browserTest(
  "an error is never shown in place of the board, be it ours or a proxy's",
  async ({ open, network }) => {
    const tab = await open();
    await openGame(tab, POSITION);
    await tab.evaluate(`document.querySelector('${cell(0)}').value = "nonsense"`);
    await tab.click(cell(0));
    await tab.getByText("cell: it is missing").waitFor();

    network.intercept = () => new Response("<h1>Bad Gateway</h1>", { status: 502 });
    await tab.click(cell(2));
    await tab.getByText("Waiting for the server").waitFor();
    network.intercept = () => undefined;
    const page = await snapshot(tab);
    assert.deepEqual([page.position, page.selected], ["112233", [2]]);
  },
);

browserTest(
  "a timed game pauses in a hidden tab, and a tab that comes back shows the game as it is",
  async ({ open }) => {
    const tab = await open();
    await openGame(tab, { game: "link" });
    await tab.reload();
    assert.equal((await snapshot(tab)).status, "playing");
    await setHidden(tab, true);
    await tab.waitForSelector("[data-status=paused]");
    await tab.request.post(tab.url(), { form: { do: "resign" } });
    await setHidden(tab, false);
    await tab.waitForSelector("[data-status=over]");
  },
);

browserTest(
  "leaving by a link or by Back stops the clock, and history shows the game as it is now",
  async ({ open }) => {
    const tab = await open();
    await tab.goto("/");
    const { board } = await openGame(tab, { game: "link" });
    await clickQuickly(tab, findRemovablePair(board)!);
    const { position } = await snapshot(tab), url = tab.url();
    const trips = [[() => tab.goBack(), () => tab.goForward()], [
      () => tab.click(".bar a"),
      () => tab.goBack(),
    ]];
    for (const [leave, comeBack] of trips) {
      await leave();
      for (
        let tries = 0;
        !(await (await tab.request.get(url)).text()).includes('data-status="paused"');
        tries++
      ) {
        assert.ok(tries < 500, "The game was never paused");
        await tab.waitForTimeout(20);
      }
      await comeBack();
      await tab.locator("#cover label").click();
      assert.equal((await snapshot(tab)).position, position);
    }
  },
);

browserTest(
  "the panel with the game's address stops the clock, and keys do not act behind it",
  async ({ open }) => {
    const tab = await open();
    await openGame(tab, { game: "link" });
    await tab.getByRole("button", { name: "Continue on another device" }).click();
    await tab.keyboard.press("p");
    assert.equal((await snapshot(tab)).status, "paused");
  },
);
