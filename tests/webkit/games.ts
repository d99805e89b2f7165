/** Both games in WebKit, which stands in for a desktop Safari: `deno task test:webkit`. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, startServer } from "../support/server.ts";
import { openWebKit } from "../support/webkit.ts";

const cell = (index: number, state = "") => `#game [data-cell="${index}"]${state}`;

Deno.test("in WebKit", async (t) => {
  await using server = await startServer({ LIAN_KV: ":memory:" });
  await using browser = await openWebKit();

  /** The mark is lost if a click loads a whole page, as it would if htmx had failed to start. */
  async function openGame(form: Record<string, string>) {
    await browser.open(server.origin + (await server.visitor().create(form)).url);
    await browser.run("window.marked = true");
  }

  /** A click aims at where its target is, so nothing may be on its way elsewhere. */
  async function click(selector: string) {
    await browser.find(selector);
    await eventually(
      "the page is still",
      () =>
        browser.run(`return document.getAnimations().every((animation) =>
        animation.playState !== "running" || animation.effect.getComputedTiming().endTime > 5000)`),
    );
    await browser.click(selector);
  }

  async function move(from: number, to: number) {
    await click(cell(from));
    await browser.find(cell(from, '[aria-pressed="true"]'));
    await click(cell(to));
  }

  await t.step("Link is started, paused, resumed and won", async () => {
    await openGame({ game: "link", rows: "2", cols: "2", kinds: "1", seconds: "3600" });
    await click('#game[data-status="ready"] [name="do"][value="start"]');
    await browser.find('#game[data-status="playing"]');
    await move(0, 1);
    await browser.find('#game [data-path="0,0 0,1"]');
    await click('#game [name="do"][value="pause"]');
    // Resume lies where Pause did, so any sooner it would be half of a double click.
    await sleep(600);
    await click('#game[data-status="paused"] [name="do"][value="resume"]');
    await browser.find('#game[data-status="playing"]');
    await move(2, 3);
    await browser.find('#game[data-status="won"]');
    assert.equal(await browser.run("return window.marked"), true);
  });

  await t.step("in Lines a ball completes a line, and undo brings it back", async () => {
    await openGame({ game: "lines", board: "1111.../......./......./...2.../......./......./......1" });
    await move(48, 4);
    await browser.find('#game[data-score="10"]');
    await browser.find(cell(0, ":not([data-kind])"));
    await click('#game [name="do"][value="undo"]');
    await browser.find(cell(48, '[data-kind="1"]'));
    assert.equal(await browser.run("return window.marked"), true);
  });
});
