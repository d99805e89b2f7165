import assert from "node:assert/strict";
import { browserTest, cell, openGame, PHONE, type Tab } from "../support/browser.ts";

async function winAPair(tab: Tab) {
  await openGame(tab, { game: "link", board: "11" });
  for (const index of [0, 1]) await tab.click(cell(index));
  await tab.waitForSelector("#result");
}

browserTest("two browsers that have both played become one player", async ({ open }) => {
  const desk = await open(), phone = await open(PHONE);
  await winAPair(desk);
  await winAPair(phone);
  await desk.goto("/me");
  await desk.click(".profile summary");
  await desk.fill("#name", "Ann");
  await desk.press("#name", "Enter");
  await desk.getByRole("heading", { name: "Ann" }).waitFor();

  await openGame(desk, { game: "link", board: "1122" });
  const game = desk.url();
  await desk.getByRole("button", { name: "Continue on another device" }).click();
  await desk.getByRole("button", { name: "It's my device" }).click();
  await desk.waitForURL("**/me/devices");
  await phone.goto(await desk.innerText("samp"));
  await phone.getByRole("button", { name: "Yes, that is me" }).click();
  await phone.waitForURL(game);

  for (const tab of [desk, phone]) {
    await tab.goto("/me");
    assert.deepEqual([await tab.innerText(".profile h2"), await tab.locator("[data-score]").count()], [
      "Ann",
      2,
    ]);
  }
});

browserTest("the share panel opens and closes with neither popovers nor a script", async ({ open }) => {
  const tab = await open({ ...PHONE, javaScriptEnabled: false });
  // To an older browser, the attribute and the selector are unknown words.
  await tab.route(/\/g\/|\.css$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll(":popover-open", ":unknown").replace(
      ' popover="auto"',
      "",
    );
    await route.fulfill({ response, body });
  });
  await openGame(tab, { game: "lines" });
  const shown = [await tab.isVisible("#share")];
  for (const name of ["Continue on another device", "Close"]) {
    await tab.getByRole("link", { name }).click();
    shown.push(await tab.isVisible("#share"));
  }
  assert.deepEqual(shown, [false, true, false]);
});

browserTest(
  "Back works from the pages that ask, and a new key outlasts a reload and a switch",
  async ({ open }) => {
    const tab = await open();
    await winAPair(tab);
    await tab.goto("/me");
    await tab.getByRole("link", { name: "Erase me" }).click();
    await tab.getByRole("link", { name: "Keep me" }).click();
    await tab.waitForURL("**/me");
    await tab.goBack();
    await tab.getByRole("heading", { name: "Erase this player for good?" }).waitFor();

    await tab.goto("/me");
    await tab.getByRole("button", { name: "Make a key" }).click();
    const key = await tab.innerText("samp");
    await tab.waitForLoadState("networkidle");
    await tab.reload();
    assert.equal(await tab.innerText("samp"), key);
    await tab.click("#language summary");
    await tab.getByRole("link", { name: "简体中文" }).click();
    await tab.waitForSelector("html[lang=zh-CN]");
    assert.equal(await tab.innerText("samp"), key);
    await tab.getByRole("link", { name: "我已保存" }).click();
    await tab.waitForURL("**/me");
    for (let i = 0; i < 2; i++) await tab.goBack();
    assert.deepEqual([await tab.locator("#devices").count(), await tab.locator("samp").count()], [1, 0]);
  },
);
