import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { browserTest, cell, cutNetwork, openGame, snapshot, type Tab } from "../support/browser.ts";
import { clicksToRemove } from "../support/moves.ts";
import { namesFor } from "../support/party.ts";
import { act, gameIn, ofSeats } from "../support/rooms.ts";
import { scratchFolder, startServer } from "../support/server.ts";

const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
const BOARD = { game: "link", rows: 6, cols: 8, seconds: 3600 };

async function removePairs(tab: Tab, pairs: number) {
  for (let i = 0; i < pairs; i++) {
    for (const index of findRemovablePair((await snapshot(tab)).board)!) await tab.click(cell(index));
  }
}

browserTest("a big screen, two phones and 98 scripted racers race through a restart", async ({ open }) => {
  using folder = scratchFolder();
  const env = { LIAN_KV: folder.file("lian.db") };
  await using first = await startServer(env);
  const [host, screen] = [await open(), await open({ viewport: { width: 1280, height: 720 } })];
  const [ann, bo] = [await open(PHONE), await open(PHONE)];
  const address = (await host.request.post(`${first.origin}/rooms`, { form: BOARD })).url();
  const url = new URL(address).pathname;
  await host.goto(address);
  await host.click("#more-options summary");
  await host.fill("#option-seats", "100");
  await host.selectOption("#option-play", "off");
  await host.click("#apply-options");
  await host.waitForSelector(".party-room");
  await screen.goto(first.origin + await host.getAttribute("#big-screen", "href"));

  async function join(phone: Tab, name: string) {
    await phone.goto(address);
    await phone.fill("#name", name);
    await phone.press("#name", "Enter");
    await screen.waitForSelector(`[data-seat]:has-text("${name}")`);
  }
  await join(ann, "Annabel");
  const scripted = namesFor(98).map((name) => ({ name, visitor: first.visitor() }));
  await Promise.all(scripted.map(({ name, visitor }) => act(visitor, url, "join", { name })));
  for (const tab of [screen, host]) await tab.waitForSelector('[data-seat="100"]');
  await host.click("#start");
  await ann.waitForSelector('#room[data-status="racing"] #board');

  const games = await Promise.all(scripted.map(({ visitor }) => gameIn(visitor, url)));
  const everyoneMoves = () =>
    Promise.all(
      games.map((game) => game.send(game.page.clicking(...clicksToRemove(game.page.board, 1).clicks))),
    );
  await everyoneMoves();
  await join(bo, "Bobby");
  await bo.waitForSelector("#board");
  await bo.waitForSelector('[aria-current] .avatar:text-is("100")');

  const reconnect = await cutNetwork(bo);
  first.signal("SIGKILL");
  await first.exited;
  await screen.waitForSelector(".reconnecting");
  await using _second = await startServer({ ...env, PORT: `${first.port}` });
  await everyoneMoves();
  await reconnect();
  await removePairs(ann, 4);
  await removePairs(bo, 3);
  await screen.waitForSelector('[data-seat="101"][data-progress="3"]');
  await bo.waitForSelector('[aria-current] .avatar:text-is("2")');
  assert.deepEqual(ofSeats(await snapshot(screen), "progress"), [4, ...Array(98).fill(2), 3]);
  assert.equal(await bo.locator("[data-seat]").count(), 6);

  const solo = await open(PHONE);
  await openGame(solo, BOARD);
  const [alone, racing] = await Promise.all([solo, ann].map((tab) => tab.locator("#board").boundingBox()));
  assert.ok(racing!.width >= alone!.width - 1 && racing!.height >= alone!.height - 1);

  await host.click("#end");
  for (const tab of [screen, ann, bo]) {
    await tab.waitForSelector('.podium li:first-child:has-text("Annabel")');
  }
  assert.match((await bo.textContent("#room-heading"))!, /You came 2nd of 100/);
  assert.equal(new Set(ofSeats(await snapshot(screen), "place")).size, 100);
  assert.ok(!(await screen.context().cookies()).some(({ name }) => name === "player"));
});
