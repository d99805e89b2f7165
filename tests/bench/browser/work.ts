/** The CPU time that a page's main thread spends on each thing a player does, against a real server. */
import { findRemovablePair } from "../../../core/link/path.ts";
import { cell, openGame, sleep, snapshot, type Tab } from "../../support/browser.ts";
import { anyMove } from "../../support/moves.ts";

/** Long enough for a reply and all its effects. */
const SETTLE_MS = 1000;
const MOVES = 3;

/** Only `act` may touch the page: whatever a test asks of it is work for that thread too. */
async function millisecondsOf(tab: Tab, act: () => Promise<unknown>) {
  const session = await tab.context().newCDPSession(tab);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const threadTime = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")!.value;
  const before = await threadTime();
  await act();
  const used = await threadTime() - before;
  await session.detach();
  return used * 1000;
}

/** Each of a move's two taps, with the second that follows it. */
async function moves(tab: Tab, choose: typeof findRemovablePair | typeof anyMove) {
  const times: number[] = [];
  for (let move = 0; move < MOVES; move++) {
    const cells = choose((await snapshot(tab)).board)!;
    const boxes = await Promise.all(cells.map((index) => tab.locator(cell(index)).boundingBox()));
    times.push(
      await millisecondsOf(tab, async () => {
        for (const box of boxes) {
          await tab.touchscreen.tap(box!.x + box!.width / 2, box!.y + box!.height / 2);
          await sleep(SETTLE_MS);
        }
      }) / cells.length,
    );
  }
  return times;
}

async function opened(tab: Tab, form: Record<string, string>) {
  await openGame(tab, { seed: "work", ...form });
  await sleep(SETTLE_MS);
  return tab;
}

/** A race of Link against seven of the fastest computers. */
async function racing(tab: Tab) {
  const room = (await tab.request.post("/rooms", { form: { game: "link", name: "Ann" } })).url();
  for (let seat = 1; seat < 8; seat++) await tab.request.post(room, { form: { do: "add", pace: "fast" } });
  await tab.request.post(room, { form: { do: "start" } });
  await tab.goto(room);
  await tab.waitForSelector("#board");
  await sleep(3 * SETTLE_MS);
  return tab;
}

const idleSecond = async (tab: Tab) => [await millisecondsOf(tab, () => sleep(3000)) / 3];

/** Casual has no clock, so its figures are the taps' alone. */
export const SCENES: Record<string, (tab: Tab) => Promise<number[]>> = {
  "An idle second of Basic": async (tab) => idleSecond(await opened(tab, { game: "link" })),
  "An idle second of Casual, after taps": async (tab) => {
    await moves(await opened(tab, { game: "link", mode: "casual" }), findRemovablePair);
    // Long enough for the last effects, and the collection of their garbage.
    await sleep(10 * SETTLE_MS);
    return idleSecond(tab);
  },
  "A tap in Basic": async (tab) => moves(await opened(tab, { game: "link" }), findRemovablePair),
  "A tap in Casual": async (tab) =>
    moves(await opened(tab, { game: "link", mode: "casual" }), findRemovablePair),
  "A tap in Casual with slides": async (tab) =>
    moves(await opened(tab, { game: "link", mode: "casual", shift: "left" }), findRemovablePair),
  "A tap in Lines": async (tab) => moves(await opened(tab, { game: "lines" }), anyMove),
  "A second of an eight-seat race": async (tab) => idleSecond(await racing(tab)),
  "A tap in an eight-seat race": async (tab) => moves(await racing(tab), findRemovablePair),
};
