import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import {
  browserTest,
  cell,
  clickQuickly,
  DESKTOP,
  freezeAnimations,
  openGame,
  PHONE,
  sleep,
  snapshot,
  type Stage,
  type Tab,
} from "../support/browser.ts";
import { clicksToRemove } from "../support/moves.ts";
import { Page } from "../support/page.ts";

/** Holds every reply back until the function that it gives is called, however long a busy machine takes. */
async function holdReplies({ network }: Stage, tab: Tab) {
  await tab.evaluate("htmx.config.defaultTimeout = 0");
  const { promise, resolve } = Promise.withResolvers<void>();
  network.delay = () => promise;
  return resolve;
}

browserTest(
  "with replies delayed 150 ms, 30 quick clicks all take effect, in order",
  async ({ open, network }) => {
    const tab = await open();
    const { clicks, board } = clicksToRemove(
      (await openGame(tab, { game: "link", seed: "quick" })).board,
      15,
    );
    network.delay = () => sleep(150);
    await clickQuickly(tab, clicks);
    const page = await snapshot(tab);
    assert.deepEqual([page.board, page.score], [board, 150]);
    assert.deepEqual(
      network.posts.flatMap((post) => post.getAll("cell")).map((value) => parseInt(value)),
      clicks,
    );
  },
);

browserTest(
  "a backlog stays marked, and travels in posts of up to 32 clicks, around other buttons",
  async (stage) => {
    const tab = await stage.open();
    const { clicks, board } = clicksToRemove(
      (await openGame(tab, { game: "link", seed: "backlog" })).board,
      20,
    );
    const release = await holdReplies(stage, tab);
    await clickQuickly(tab, clicks.slice(0, 38));
    await tab.keyboard.press("h");
    await clickQuickly(tab, clicks.slice(38));
    assert.equal(await tab.locator("[data-cell][data-pending]").count(), 40);
    release();
    assert.deepEqual((await snapshot(tab)).board, board);
    const posts = stage.network.posts.map((post) => post.get("do") ?? post.getAll("cell").length);
    assert.deepEqual(posts, ["start", 1, 32, 5, "hint", 2]);
  },
);

browserTest("a cell pressed twice stays marked until both presses are answered", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, { game: "link" });
  const releaseFirst = await holdReplies(stage, tab), first = stage.network.delay;
  const releaseSecond = await holdReplies(stage, tab), second = stage.network.delay;
  const holds = [first, second];
  stage.network.delay = () => holds.shift()!();
  await clickQuickly(tab, [17, 17]);
  releaseFirst();
  await tab.waitForSelector(`${cell(17)}[aria-pressed]`);
  assert.equal(await tab.locator(`${cell(17)}[data-pending]`).count(), 1);
  releaseSecond();
  assert.deepEqual((await snapshot(tab)).selected, []);
});

browserTest(
  "a click means the tile that was seen: before the reply, across it, and in mid-slide",
  async (stage) => {
    const tab = await stage.open(), fields = { game: "link", board: "11234234", shift: "left" };
    await openGame(tab, fields);
    let release = await holdReplies(stage, tab);
    await clickQuickly(tab, [0, 1, 2]);
    release();
    assert.deepEqual((await snapshot(tab)).selected, [0]);

    await openGame(tab, fields);
    release = await holdReplies(stage, tab);
    await clickQuickly(tab, [0, 1]);
    await tab.hover(cell(3));
    await tab.mouse.down();
    release();
    await snapshot(tab);
    await tab.mouse.up();
    assert.deepEqual((await snapshot(tab)).selected, [1]);

    await openGame(tab, fields);
    const { x, y, width } = (await tab.locator(cell(4)).boundingBox())!;
    await freezeAnimations(tab);
    await clickQuickly(tab, [0, 1]);
    assert.equal((await snapshot(tab)).position, "234234..");
    await tab.mouse.click(x + width / 2, y + width / 2);
    assert.deepEqual((await snapshot(tab)).selected, [2]);
  },
);

browserTest(
  "a page patched by many replies is the page that the server would send whole",
  async ({ open }) => {
    const tab = await open();
    let page = await openGame(tab, {
      game: "link",
      mode: "casual",
      rows: 6,
      cols: 8,
      shift: "outward",
      seed: "patch",
    });
    const cellsOf = (page: Page) =>
      page.all("[data-cell]").map((cell) =>
        ["data-cell", "value", "data-kind", "aria-label", "aria-pressed", "data-hint", "style"].map((name) =>
          cell.getAttribute(name)
        )
      );
    for (const key of ["", "h", "", "u", "r", "s", "", "u", "u", "", "h"]) {
      for (const index of key ? [] : findRemovablePair(page.board)!) await tab.click(cell(index));
      if (key) await tab.keyboard.press(key);
      page = await snapshot(tab);
      const whole = new Page(new Response(), await (await tab.request.get(tab.url())).text());
      assert.deepEqual([cellsOf(page), page.text(".controls")], [cellsOf(whole), whole.text(".controls")]);
    }
  },
);

browserTest(
  "the game fits a phone with tiles of 32 px, fills a desktop, and never jumps",
  async ({ open }) => {
    for (const [device, leastTile] of [[PHONE, 32], [DESKTOP, 60]] as const) {
      const tab = await open(device);
      for (const game of ["link", "lines"]) {
        const { board } = await openGame(tab, { game, seed: "fit" });
        const frame = await tab.locator(".frame").boundingBox(),
          tile = (await tab.locator(cell(0)).boundingBox())!;
        assert.ok(Math.min(tile.width, tile.height) >= leastTile, `${game}: ${tile.width} px`);
        await clickQuickly(
          tab,
          [0, board.cells.findIndex((kind) => kind !== board.cells[0])].slice(0, game === "link" ? 2 : 1),
        );
        await tab.waitForSelector(".warning");
        assert.deepEqual(await tab.locator(".frame").boundingBox(), frame);
        const size = await tab.evaluate(
          "({ width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight })",
        );
        assert.deepEqual(size, device.viewport);
      }
    }
  },
);

browserTest(
  "on a turned board the shift's words, the path and the slide are turned too",
  async ({ open }) => {
    const tab = await open({ ...PHONE, reducedMotion: "reduce" });
    await openGame(tab, { game: "link", board: "2332/1441", shift: "down" }, false);
    assert.equal(
      await tab.evaluate("getComputedStyle(document.querySelector('.shift-note'), '::after').content"),
      '"Tiles slide right"',
    );
    assert.equal(await tab.locator(".shift-note span").isVisible(), false);
    await tab.click("[value=start]");
    const [first, last] = [
      (await tab.locator(cell(4)).boundingBox())!,
      (await tab.locator(cell(7)).boundingBox())!,
    ];
    await clickQuickly(tab, [4, 7]);
    assert.equal((await snapshot(tab)).position, ".33./2442");
    assert.ok(first.x === last.x && first.x > (await tab.locator(cell(0)).boundingBox())!.x);
    const path = (await tab.locator(".path polyline").boundingBox())!;
    assert.ok(
      path.x > first.x && path.x + path.width > first.x + first.width && path.height > 3 * first.height,
    );
  },
);

browserTest(
  "the time-out screen comes by itself, also without JavaScript",
  async ({ open }) => {
    for (const javaScriptEnabled of [true, false]) {
      const tab = await open({ ...DESKTOP, javaScriptEnabled });
      await openGame(tab, { game: "link", seconds: 1 });
      await tab.getByText("Time is up").waitFor();
      await tab.getByText("Play again").click();
      await tab.waitForSelector("[data-status=ready]");
    }
  },
);

browserTest("without JavaScript a game is won by clicks on the same board", async ({ open }) => {
  const tab = await open({ ...DESKTOP, javaScriptEnabled: false });
  await openGame(tab, { game: "link", board: "121/323" });
  for (const index of [0, 2, 1, 4, 3, 5]) {
    await Promise.all([tab.waitForEvent("load"), tab.click(cell(index))]);
  }
  assert.equal((await snapshot(tab)).status, "won");
});

browserTest(
  "a board that would have tiles under 32 px scrolls, and a hint is brought into view",
  async ({ open }) => {
    const tab = await open(PHONE);
    const empty = `/${".".repeat(30)}`;
    await openGame(tab, { game: "link", board: `${empty.repeat(15)}/${".".repeat(28)}11` });
    await tab.keyboard.press("h");
    await snapshot(tab);
    const { x, y, width } = (await tab.locator(cell(479)).boundingBox())!;
    assert.ok(width >= 32 && x + width <= 390 && y + width <= 844);
  },
);
