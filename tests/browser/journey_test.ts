import assert from "node:assert/strict";
import {
  browserTest,
  cell,
  clickQuickly,
  DESKTOP,
  freezeAnimations,
  openGame,
  PHONE,
  snapshot,
  type Tab,
} from "../support/browser.ts";
import { ALMOST_A_LINE, clicksToRemove } from "../support/moves.ts";
import { eventually } from "../support/server.ts";

const focused = (tab: Tab, attribute: string) =>
  tab.evaluate(`document.activeElement.getAttribute("${attribute}")`);

async function type(tab: Tab, keys: string) {
  const ARROWS: Record<string, string> = {
    "←": "ArrowLeft",
    "→": "ArrowRight",
    "↑": "ArrowUp",
    "↓": "ArrowDown",
  };
  for (const key of keys.split(" ")) await tab.keyboard.press(ARROWS[key] ?? key);
  return snapshot(tab);
}

browserTest(
  "menu, a win by real clicks, a name, the leaderboard, the replay and a try at it",
  async ({ open }) => {
    const tab = await open(PHONE);
    await tab.goto("/");
    await tab.getByRole("button", { name: "Basic" }).tap();
    await tab.getByRole("button", { name: "Start" }).tap();
    let page = await snapshot(tab);
    const dealt = page.position;
    // Tiles do not slide in Basic, so each cell's place need be found only once.
    const centres = await tab.$$eval(
      "[data-cell]",
      (cells) => cells.map((cell) => cell.getBoundingClientRect()).map(({ x, y }) => [x + 16, y + 16]),
    );
    while (page.status === "playing") {
      for (const index of clicksToRemove(page.board, 20).clicks) {
        await tab.mouse.click(centres[index][0], centres[index][1]);
      }
      page = await snapshot(tab);
    }
    assert.match(page.text("#result"), /You cleared the board!.*seconds? used/);

    await tab.fill("#name", "小明 <b>");
    await tab.keyboard.press("Enter");
    await tab.getByText("You are listed as 小明 <b>").waitFor();
    await tab.getByRole("link", { name: "No. 1 on the leaderboard" }).tap();
    assert.match(await tab.innerText(`tr[data-score="${page.score}"]`), /小明 <b> You/);

    await tab.getByRole("link", { name: "Replay" }).tap();
    await tab.getByRole("link", { name: "Play", exact: true }).tap();
    await tab.waitForURL(/move=2/);
    await tab.getByRole("link", { name: "To the end" }).tap();
    await tab.waitForSelector("[data-status=won]");
    assert.match(await tab.innerText(".credits"), /小明 <b>/);
    await type(tab, "← ← ← ←");
    await tab.waitForSelector('#language a[href*="move=76"]', { state: "attached" });
    assert.equal(await tab.innerText("#scrubber label"), "Move 76 of 80");

    await tab.getByRole("button", { name: "Try this game" }).tap();
    await tab.getByRole("button", { name: "Start" }).tap();
    assert.equal((await snapshot(tab)).position, dealt);
  },
);

browserTest(
  "a game is won by keyboard alone; the board is one tab stop and keeps the focus",
  async ({ open }) => {
    const tab = await open();
    await openGame(tab, { game: "link", board: "121/323" }, false);
    for (let stops = 0; await focused(tab, "value") !== "start"; stops++) {
      assert.ok(stops < 30, "Tab never reaches Start");
      await tab.keyboard.press("Tab");
    }
    await type(tab, "Enter");
    assert.equal(await focused(tab, "aria-label"), "Panda 1, row 1, column 1");

    const page = await type(tab, "Enter → → Space");
    assert.deepEqual([page.position, page.text("[role=status]")], [".2./323", "Pair removed, 2 left."]);
    assert.equal(await focused(tab, "aria-label"), "Empty, row 1, column 3");
    await type(tab, "Tab");
    assert.equal(await focused(tab, "value"), "hint");
    assert.equal((await type(tab, "Shift+Tab u")).position, "121/323");
    assert.equal((await type(tab, "r H")).cells("[data-hint]").length, 2);

    assert.equal((await type(tab, "← Enter ↓ Enter ← Enter → → → Enter")).status, "won");
    assert.equal(await focused(tab, "id"), "verdict");
  },
);

browserTest(
  "arrows follow a turned board, and the focus comes back to its cell after a pause",
  async ({ open }) => {
    const tab = await open(PHONE);
    const { position } = await openGame(tab, { game: "link" });
    await type(tab, "↓ ↓ →");
    assert.equal(await focused(tab, "data-cell"), "18");
    assert.equal((await type(tab, "p")).status, "paused");
    assert.equal((await type(tab, "p")).status, "playing");
    assert.notEqual((await type(tab, "s")).position, position);
    assert.equal(await focused(tab, "data-cell"), "18");
  },
);

browserTest(
  "in Lines the ball travels, the line bursts, and a click in the meantime counts",
  async ({ open }) => {
    const tab = await open();
    await openGame(tab, { game: "lines", board: ALMOST_A_LINE });
    await freezeAnimations(tab);
    await clickQuickly(tab, [48, 4]);
    assert.equal((await snapshot(tab)).score, 10);
    const visibleAt = async (ms: number) => {
      await tab.evaluate(`document.getAnimations().forEach((animation) => animation.currentTime = ${ms})`);
      return tab.evaluate(
        `[...document.querySelectorAll(".effects > :not(svg)")].filter((e) => getComputedStyle(e).opacity > 0).map((e) => e.className).join(" ")`,
      );
    };
    assert.equal(await visibleAt(100), "leg burst burst burst burst");
    assert.equal(await visibleAt(350), "burst burst burst burst burst points");
    await clickQuickly(tab, [24]);
    assert.deepEqual((await snapshot(tab)).selected, [24]);
  },
);

browserTest("the help's practice board loses no quick click", async ({ open }) => {
  const tab = await open();
  await tab.goto("/help");
  for (const index of [0, 3, 1, 5, 2, 6, 4, 10, 7, 11, 8, 9]) {
    await tab.click(`#practice-link [data-cell="${index}"]`, { force: true });
  }
  await tab.getByText("That is all there is to it!").waitFor();
  assert.deepEqual(await tab.locator("#practice-link [data-kind]").count(), 0);
});

browserTest("the game's address is copied by its button", async ({ open }) => {
  const tab = await open({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await openGame(tab, { game: "lines" });
  await tab.getByRole("button", { name: "Continue on another device" }).click();
  await tab.getByRole("button", { name: "Copy" }).click();
  await tab.getByText("Copied").waitFor();
  assert.equal(await tab.evaluate("navigator.clipboard.readText()"), tab.url());
});

browserTest(
  "a muted page fetches no sound; once it is on, effects play, and the music goes on across clicks",
  async ({ open }) => {
    const tab = await open(), fetched: string[] = [];
    tab.on("request", (request) => /sound|tunes/.test(request.url()) && fetched.push(request.url()));
    await tab.addInitScript(`globalThis.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; globalThis.audio = this.context; start.call(this, when); };`);
    await tab.request.post("/settings/sound", { form: { sound: "off" } });
    await openGame(tab, { game: "link", board: "1122" });
    assert.deepEqual(fetched, []);

    await tab.getByRole("link", { name: "Settings" }).click();
    for (const setting of ["effects", "music"]) await tab.check(`[name=${setting}][value=on]`);
    await tab.getByRole("button", { name: "Save and return" }).click();
    await eventually("the music began", () => tab.evaluate<boolean>("notes > 0"));
    const music = await tab.evaluate<number>("notes");
    for (const index of [0, 1]) await tab.click(cell(index)).then(() => snapshot(tab));
    assert.deepEqual(await tab.evaluate("[notes, audio.state]"), [music + 6, "running"]);
  },
);
