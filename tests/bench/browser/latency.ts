/** How soon a click is painted, and how soon a backlog is caught up. */
import {
  cell,
  clickQuickly,
  openGame,
  sleep,
  snapshot,
  type Stage,
  type Tab,
} from "../../support/browser.ts";
import { clicksToRemove } from "../../support/moves.ts";

const DELAY_MS = 400;
const ROUNDS = 7;

/** From the last release of the mouse to the frame after the last reply, on the page's own clock. */
async function timeClicks(tab: Tab, cells: number[]) {
  await tab.evaluate(`
    onpointerup = (event) => globalThis.released = event.timeStamp;
    document.addEventListener("htmx:after:swap", globalThis.stamp ??= () =>
      globalThis.painted = new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())))));`);
  await clickQuickly(tab, cells);
  await snapshot(tab);
  return tab.evaluate<number>("painted.then((time) => time - released)");
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function printLatencies(stage: Stage) {
  const tab = await stage.open();
  const times = { prompt: [] as number[], single: [] as number[], backlog: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    stage.network.delay = () => Promise.resolve();
    const { clicks } = clicksToRemove((await openGame(tab, { game: "link", seed: round })).board, 15);
    await tab.hover(cell(0));
    await sleep(500);
    for (const click of clicks.splice(0, 9)) times.prompt.push(await timeClicks(tab, [click]));
    stage.network.delay = () => sleep(DELAY_MS);
    times.single.push(await timeClicks(tab, clicks.splice(0, 1)));
    times.backlog.push(await timeClicks(tab, clicks));
  }

  console.log(`A click on loopback, to the frame that shows it: median ${median(times.prompt).toFixed()} ms`);
  console.log(
    `With replies delayed ${DELAY_MS} ms, one click: median ${median(times.single).toFixed()} ms`,
  );
  console.log(
    `The last of 20 quick clicks: median ${median(times.backlog).toFixed()} ms, worst ${
      Math.round(Math.max(...times.backlog))
    } ms`,
  );
  await tab.close();
}
