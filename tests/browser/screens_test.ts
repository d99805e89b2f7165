import assert from "node:assert/strict";
import { browserTest, cell, DESKTOP, openGame, PHONE, snapshot, type Tab } from "../support/browser.ts";
import { clearBoard } from "../support/moves.ts";
import { eventually } from "../support/server.ts";

const styleOf = (tab: Tab, selector: string, property: string, part = "") =>
  tab.evaluate<string>(`getComputedStyle(document.querySelector('${selector}'), "${part}").${property}`);

const animationNames = (tab: Tab) =>
  tab.evaluate<string[]>("document.getAnimations().map(({ animationName }) => animationName)");

/** The digits in the clock's window, this long after the reply. */
function digitsAfter(tab: Tab, ms: number) {
  return tab.evaluate(`
    for (const animation of globalThis.all ??= document.getAnimations()) {
      animation.pause();
      animation.currentTime = ${ms};
    }
    [...document.querySelectorAll(".wheels i")].map((wheel) => {
      const { transform, height } = getComputedStyle(wheel, "::before");
      const digit = Math.round(-new DOMMatrix(transform).f / parseFloat(height) * 10);
      return wheel.matches(".colon") ? ":" : getComputedStyle(wheel).opacity === "1" ? digit : "";
    }).join("")`);
}

browserTest("the clock counts down to 0 in CSS, and moves nothing but transforms", async ({ open }) => {
  const tab = await open();
  await openGame(tab, { game: "link", seconds: 120 });
  const shown = [];
  for (const ms of [1, 999, 1001, 20_999, 21_001, 62_500, 111_001, 119_999, 120_001, 500_000]) {
    shown.push(await digitsAfter(tab, ms));
  }
  assert.deepEqual(shown, ["120", "120", "119", "100", "99", "58", "9", "1", "0", "0"]);
  const lasting = `all.filter(({ effect }) => effect.getTiming().duration >= 1000)
    .flatMap(({ effect }) => effect.getKeyframes()).map((frame) => Object.keys(frame).at(-2))`;
  assert.deepEqual(new Set(await tab.evaluate<string[]>(lasting)), new Set(["transform"]));
});

browserTest("a selection restyles what it changed, and not the whole board", async ({ open }) => {
  const tab = await open(PHONE), browser = tab.context().browser()!;
  const { board } = await openGame(tab, { game: "link" });
  // The first click also ends the deal's animation.
  await tab.tap(cell(0));
  await snapshot(tab);
  await tab.tap(cell(0));
  await snapshot(tab);
  await browser.startTracing(tab, { categories: ["devtools.timeline"] });
  await tab.tap(cell(1));
  await tab.waitForSelector("[aria-pressed][data-cell]");
  const restyled = JSON.parse(`${await browser.stopTracing()}`).traceEvents
    .filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount ?? 0);
  const most = Math.max(...restyled);
  assert.ok(most > 0 && most < board.cells.length, `${most} elements`);
});

browserTest("a stopwatch counts up in minutes and seconds", async ({ open }) => {
  const tab = await open();
  await openGame(tab, { game: "link", mode: "shisen" });
  const shown = [];
  for (const ms of [1, 1001, 59_999, 60_001, 754_500]) shown.push(await digitsAfter(tab, ms));
  assert.deepEqual(shown, ["00:00", "00:01", "00:59", "01:00", "12:34"]);
});

browserTest("a win is celebrated; a loss is not, nor is anything with reduced motion", async ({ open }) => {
  const cases = [["win", "no-preference", true], ["loss", "no-preference", false], [
    "win",
    "reduce",
    false,
  ]] as const;
  for (const [ending, reducedMotion, celebrated] of cases) {
    const tab = await open({ ...DESKTOP, reducedMotion });
    await openGame(tab, { game: "link", board: "11" });
    await (await tab.context().newCDPSession(tab)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (const target of ending === "win" ? [cell(0), cell(1)] : [".confirm summary", "[value=resign]"]) {
      await tab.click(target);
    }
    await tab.waitForSelector("#result");
    const names = await animationNames(tab);
    assert.deepEqual([names.includes("flutter"), names.includes("spring")], [celebrated, celebrated]);
  }
});

const TUNES_LOADED = `performance.getEntriesByType("resource").some(({ name }) => name.includes("tunes"))`;

browserTest("the sound button acts at once, and the game goes on", async ({ open }) => {
  const tab = await open(), loaded: string[] = [];
  tab.on("request", (request) => loaded.push(request.url()));
  await tab.addInitScript(`globalThis.notes = 0; const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
    globalThis.AudioContext = class extends AudioContext { constructor() { super(); globalThis.listening = true; } };`);
  await tab.request.post("/settings/sound", { form: { sound: "off" } });
  await openGame(tab, { game: "link" });
  assert.ok(!loaded.some((url) => /static\/(sound|tunes)/.test(url)));

  await tab.click("#sound-button");
  await eventually("the sound has loaded", () => tab.evaluate<boolean>("globalThis.listening"));
  await eventually("the tunes have loaded", () => tab.evaluate<boolean>(TUNES_LOADED));
  await tab.click(cell(0));
  await eventually("a note is played", () => tab.evaluate<boolean>("notes > 0"));
  await tab.press("#sound-button", "Enter");
  await tab.waitForSelector("#sound-button[aria-pressed=false]:focus");
  const notes = await tab.evaluate("notes");
  await tab.click(cell(159));
  assert.deepEqual([(await snapshot(tab)).status, await tab.evaluate("notes")], ["playing", notes]);
});

browserTest("tiles never shrink as a desktop browser zooms in", async ({ open }) => {
  const tab = await open();
  for (const game of ["link", "lines"]) {
    await openGame(tab, { game });
    for (const [width, height] of [[1280, 800], [1920, 940]]) {
      let last = 0;
      for (const zoom of [1, 1.1, 1.25, 1.5, 2, 3, 4]) {
        await tab.setViewportSize({ width: Math.round(width / zoom), height: Math.round(height / zoom) });
        const size = (await tab.locator(cell(0)).boundingBox())!.width * zoom;
        assert.ok(size > last - 0.5, `${game}, ${width} px at ${zoom}: ${size} after ${last}`);
        last = size;
      }
    }
  }
});

browserTest("a 12 × 12 board fits a phone, and a larger one shows where there is more", async ({ open }) => {
  const tab = await open(PHONE);
  const arrows = () => styleOf(tab, "#game", "clipPath", "::before");
  await openGame(tab, { game: "link", rows: 12, cols: 12 });
  const { x, width } = (await tab.locator(cell(143)).boundingBox())!;
  assert.deepEqual([x + width < 390, await arrows()], [true, "inset(50%)"]);
  await openGame(tab, { game: "link", rows: 16, cols: 30 });
  await eventually("only the right arrow shows", async () => await arrows() === "inset(0px 0px 0px 32px)");
  await tab.evaluate("document.querySelector('.stage').scrollLeft = 1000");
  await eventually("only the left arrow shows", async () => await arrows() === "inset(0px 32px 0px 0px)");
});

browserTest("without JavaScript a large board scrolls to each half of a hint", async ({ open }) => {
  const tab = await open({ ...PHONE, javaScriptEnabled: false }), empty = ".".repeat(30);
  const rows = [...Array(15).fill(empty), empty.slice(1) + "1"].with(12, "1" + empty.slice(1));
  await openGame(tab, { game: "link", board: rows.join("/") });
  for (const [press, wanted] of [["[value=hint]", 360], [cell(360), 479]] as const) {
    await Promise.all([tab.waitForEvent("load"), tab.click(press)]);
    await eventually(`cell ${wanted} is in view`, async () => {
      const { x, y, width } = (await tab.locator(cell(wanted)).boundingBox())!;
      return x > 0 && x + width < 390 && y > 90 && y + width < 730;
    });
  }
});

browserTest(
  "our colours stand in automatic dark mode, and states show in forced colours",
  async ({ open }) => {
    const tab = await open();
    await openGame(tab, { game: "link", mode: "casual" });
    assert.match(await styleOf(tab, "html", "colorScheme"), /only/);
    assert.equal(await tab.locator("meta[name=darkreader-lock]").count(), 1);
    await tab.emulateMedia({ forcedColors: "active" });
    assert.notEqual(await styleOf(tab, "[value=undo]", "color"), await styleOf(tab, "[value=hint]", "color"));
    await openGame(tab, { game: "link" });
    assert.notEqual(
      await styleOf(tab, ".gauge", "backgroundColor", "::before"),
      await styleOf(tab, ".gauge", "backgroundColor"),
    );
  },
);

browserTest("no name moves a leaderboard's columns", async ({ open, site }) => {
  const tab = await open(PHONE), visitor = site.visitor(), places = new Set();
  await clearBoard(await visitor.start({ game: "link" }));
  for (const name of ["i", "﷽".repeat(20), "Ｗ".repeat(20)]) {
    assert.equal((await visitor.post("/settings", { name })).code, 303);
    await tab.goto("/scores");
    places.add((await tab.locator("#rank-1 td:nth-child(3)").boundingBox())!.x);
  }
  assert.equal(places.size, 1);
});

browserTest(
  "a name that was typed and not saved is kept, and the rank leads to the player's row",
  async (stage) => {
    const tab = await stage.open({ viewport: { width: 320, height: 454 } }), visitor = stage.site.visitor();
    const game = await visitor.start({ game: "link" });
    await clearBoard(game);
    await tab.context().addCookies([{
      name: "player",
      value: visitor.cookies.get("player")!,
      url: stage.origin,
    }]);
    await tab.goto(game.url);
    await tab.fill("#name", "Mei");
    await tab.click(".place a");
    await tab.waitForSelector("tr:target[aria-current]");
    await eventually(
      "the name is listed",
      async () => /Mei/.test((await visitor.get("/scores")).text("#rank-1")),
    );
  },
);

browserTest("on a keyboard without Latin letters, a key works by its place", async ({ open }) => {
  const tab = await open();
  await openGame(tab, { game: "link", board: "11" });
  await tab.dispatchEvent("body", "keydown", { key: "р", code: "KeyH" });
  assert.deepEqual((await snapshot(tab)).cells("[data-hint]"), [0, 1]);
});

browserTest("the points of a pair at the board's edge do not widen the page", async ({ open }) => {
  const tab = await open({ viewport: { width: 320, height: 664 } });
  await openGame(tab, { game: "link", board: "22.1/33.1/44../55.." });
  for (const index of [3, 7]) await tab.click(cell(index));
  await snapshot(tab);
  assert.equal(await tab.evaluate("document.documentElement.scrollWidth"), 320);
});
