/** How long after a tap the board shows its outcome, when every reply is delayed. */
import { findRemovablePair } from "../../../core/link/path.ts";
import { cell, openGame, sleep, snapshot, type Tab } from "../../support/browser.ts";
import { anyMove } from "../../support/moves.ts";

export const DELAY_MS = 250;
const MOVES = 10;

/**
 * Runs in the page. From the finger's release, it looks in each frame for a change in the cell's selection, piece
 * or expected outcome, and stops the time once that frame is painted. The look of a pressed cell does not count.
 */
const STOPWATCH = `addEventListener("pointerup", ({ target, timeStamp }) => {
  const read = () => ["aria-pressed", "data-kind", "data-expected"].map((name) => target.getAttribute(name)).join();
  const before = read();
  performance.mark("released");
  globalThis.shown = new Promise((done) => {
    const look = () => read() === before
      ? requestAnimationFrame(look)
      : setTimeout(() => done(performance.mark("shown").startTime - timeStamp));
    requestAnimationFrame(look);
  });
}, true)`;

interface TraceEvent {
  name: string;
  /** The CPU time of its thread so far, in microseconds. */
  tts: number;
}

/** Each tap's time by the clock, and the main thread's CPU time within it, which a busy machine changes less. */
export async function firstFrames(tab: Tab) {
  const browser = tab.context().browser()!;
  await browser.startTracing(tab, { categories: ["blink.user_timing"] });
  const times = await playWithDelay(tab);
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const [released, shown] = ["released", "shown"].map((mark) => events.filter(({ name }) => name === mark));
  return times.map((wall, tap) => ({ wall, cpu: (shown[tap].tts - released[tap].tts) / 1000 }));
}

async function playWithDelay(tab: Tab) {
  const session = await tab.context().newCDPSession(tab), times: number[] = [];
  for (const [game, choose] of [["link", findRemovablePair], ["lines", anyMove]] as const) {
    await openGame(tab, { game, seed: "frames" });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: DELAY_MS,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
    await tab.evaluate(STOPWATCH);
    for (let move = 0; move < MOVES; move++) {
      for (const index of choose((await snapshot(tab)).board)!) {
        const { x, y, width, height } = (await tab.locator(cell(index)).boundingBox())!;
        await sleep(100);
        await tab.touchscreen.tap(x + width / 2, y + height / 2);
        await sleep(DELAY_MS + 100);
        times.push(await tab.evaluate<number>("shown"));
      }
    }
  }
  return times;
}
