import assert from "node:assert/strict";
import { browserTest, cell, freezeAnimations, openGame, PHONE, snapshot } from "../support/browser.ts";

browserTest(
  "on a phone a tap that slides counts, and a double tap is two clicks and no zoom",
  async ({ open }) => {
    const tab = await open(PHONE);
    await openGame(tab, { game: "link" });
    const { x, y, width } = (await tab.locator(cell(17)).boundingBox())!;
    const session = await tab.context().newCDPSession(tab);
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + width - 4, y: y + 9 }],
    });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + width + 14, y: y + 12 }],
    });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.deepEqual((await snapshot(tab)).selected, [17]);

    await tab.touchscreen.tap(x + 9, y + 9);
    await tab.touchscreen.tap(x + 9, y + 9);
    const page = await snapshot(tab);
    assert.deepEqual([page.selected, page.data("shown")!.split(".")[1]], [[17], "4"]);
    assert.equal(await tab.evaluate("visualViewport.scale"), 1);
  },
);

browserTest(
  "a tap at a tile's edge means that tile, while the tiles are still growing in",
  async ({ open }) => {
    const tab = await open(PHONE);
    await openGame(tab, { game: "link", seed: "edges" }, false);
    await freezeAnimations(tab);
    await tab.click("button[value=start]");
    const { x, y, width } = (await tab.locator(cell(17)).boundingBox())!;

    const near = 4, far = width - near;
    for (const [across, down] of [[far, 9], [near, 9], [9, near], [9, far]]) {
      await tab.touchscreen.tap(x + across, y + down);
      assert.deepEqual((await snapshot(tab)).selected, [17], `${across}, ${down}`);
      await tab.touchscreen.tap(x + width / 2, y + width / 2);
      assert.deepEqual((await snapshot(tab)).selected, []);
    }
  },
);

browserTest(
  "a double tap on a bin does not discard the game that the next page puts there",
  async ({ open }) => {
    const tab = await open({ ...PHONE, javaScriptEnabled: false });
    for (const size of [9, 10]) await tab.request.post("/games", { form: { game: "lines", size } });
    await tab.goto("/me/games");
    const bin = tab.locator(".waiting-game button").first(), { x, y } = (await bin.boundingBox())!;
    await bin.tap({ trial: true });
    await freezeAnimations(tab);
    await Promise.all([tab.waitForEvent("load"), tab.touchscreen.tap(x + 20, y + 20)]);
    const posts: string[] = [];
    tab.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    await tab.touchscreen.tap(x + 20, y + 20);
    await tab.goto("/me/games");
    assert.deepEqual([posts, await tab.locator(".waiting-game").count()], [[], 1]);
  },
);

browserTest("a tap beside the share panel only closes it", async ({ open }) => {
  const tab = await open({ ...PHONE, viewport: { width: 390, height: 664 } });
  await tab.request.post("/settings", { form: { ask: "off" } });
  await openGame(tab, { game: "lines" });
  const { x, y, height } = (await tab.locator("#key-H").boundingBox())!;
  await tab.tap("nav [popovertarget=share]");
  await tab.touchscreen.tap(x + 20, y + height - 4);
  await tab.waitForSelector("#share", { state: "hidden" });
  await tab.tap(cell(0));
  assert.equal((await snapshot(tab)).data("ranked"), "");
});

browserTest(
  "after a tap on a tile, Enter presses no button, and a tap shuts Resign's question",
  async ({ open }) => {
    const tab = await open(PHONE);
    await openGame(tab, { game: "link" });
    await tab.tap("#key-S");
    const { position } = await snapshot(tab);
    await tab.tap(cell(17));
    await tab.keyboard.press("Enter");
    assert.equal((await snapshot(tab)).position, position);
    await tab.tap(".confirm summary");
    await tab.tap(cell(17));
    assert.equal(await tab.isVisible("button[value=resign]"), false);
  },
);
