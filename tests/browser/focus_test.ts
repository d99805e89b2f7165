/** The keyboard can always reach the board, and keeps its place there. */
import assert from "node:assert/strict";
import { browserTest, cell, DESKTOP, openGame, type Tab } from "../support/browser.ts";

const focusedId = (tab: Tab) => tab.locator(":focus").getAttribute("id");

browserTest("a board can be entered after a larger one in which the focus lay low", async ({ open }) => {
  const tab = await open();
  await openGame(tab, { game: "link", board: "1122" });
  const small = tab.url();
  await openGame(tab, { game: "lines" });
  await tab.focus(cell(80));
  // A room's next round arrives like this.
  await tab.evaluate(`htmx.ajax("GET", "${small}", "#game")`);
  await tab.focus(".bar > a");
  await tab.keyboard.press("ArrowRight");
  assert.equal(await focusedId(tab), "board-0");
  await tab.keyboard.press("ArrowRight");
  assert.deepEqual([await focusedId(tab), await tab.locator('#board [tabindex="0"]').count()], [
    "board-1",
    1,
  ]);
});

browserTest("without JavaScript the focus stays on the pressed cell", async ({ open, site }) => {
  const tab = await open({ ...DESKTOP, javaScriptEnabled: false });
  async function press(id: string) {
    await Promise.all([tab.waitForEvent("load"), tab.press(`#${id}`, "Enter")]);
    assert.equal(await focusedId(tab), id);
  }
  await openGame(tab, { game: "link", board: "112233" });
  for (const index of [2, 3, 3]) await press(`board-${index}`);

  await tab.goto("/help");
  for (const id of ["practice-link-board-1", "practice-lines-board-9"]) await press(id);

  const made = await tab.request.post("/rooms", { form: { game: "link", name: "Ann" } });
  await tab.request.post(made.url(), { form: { do: "add", pace: "slow" } });
  await tab.request.post(made.url(), { form: { do: "ready" } });
  site.clock.now += 10_000;
  await tab.goto(made.url());
  await press("board-5");
  assert.equal(tab.url(), `${made.url()}#board-5`);
});
