/** What every browser that is driven through WebDriver must play. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { act, gather, TINY } from "../support/rooms.ts";
import { eventually, startServer } from "../support/server.ts";
import type { DrivenBrowser } from "../support/webdriver.ts";

const cell = (index: number, state = "") => `#game [data-cell="${index}"]${state}`;

export async function playEverything(t: Deno.TestContext, browser: DrivenBrowser) {
  await using server = await startServer({ LIAN_KV: ":memory:" });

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

  await t.step("a board takes most of the window's height, and lies within it", async () => {
    await openGame({ game: "lines" });
    const [top, bottom] = await browser.run(
      `const box = document.querySelector(".frame").getBoundingClientRect();
      return [box.top / innerHeight, box.bottom / innerHeight]`,
    );
    assert.ok(top > 0 && bottom < 1 && bottom - top > 0.8, `from ${top} to ${bottom}`);
  });

  await t.step("a guest joins a room, wins the race and sees the podium", async () => {
    const { url, people: [host] } = await gather(server, ["Ann"], { ...TINY, cols: 2, kinds: 1 });
    await browser.open(server.origin + url);
    await browser.run(`window.marked = true; document.querySelector("#name").value = "Bo"`);
    await click('#room button[value="join"]');
    await browser.find('[data-seat="2"][aria-current]');
    await act(host, url, "ready");
    // Only the stream can bring this.
    await browser.find('[data-seat="1"].ready');
    await sleep(600);
    await click("#ready");
    await browser.find('.racing #room[data-status="racing"] #board');
    await move(0, 1);
    await browser.find('[data-seat="2"][data-progress="1"]');
    await move(2, 3);
    await browser.find("body:not(.racing) .in-stands");
    await act(host, url, "leave");
    await browser.find('[aria-current][data-place="1"]');
    await browser.find(".podium");
    assert.equal(await browser.run("return window.marked"), true);
  });
}
