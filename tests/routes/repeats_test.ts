/** Posts that come twice, and pages that have fallen behind another screen. */
import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { NO_RECEIPTS, withKey } from "../../core/store/receipts.ts";
import { Faults } from "../support/faults.ts";
import { ALMOST_A_LINE, anyMove, removeAPair } from "../support/moves.ts";
import { openTestSite } from "../support/site.ts";
import { storedGame } from "../support/stored.ts";
import { type Form, Game, HTMX } from "../support/visitor.ts";

const PAIRS = { game: "link", board: "11223344" };
const TIMED = { game: "link", rows: 4, cols: 6, seconds: 600, seed: "screens" };
const LINES = { game: "lines", seed: "b", board: "11112../......./......./....1../......./.33..../......." };

const post = (game: Game, form: Form, key: string) =>
  game.visitor.post(game.url, form, { ...HTMX, "idempotency-key": key });
/** A button as the page would post it. */
const press = (game: Game, fields: Record<string, string>) => game.send({ seen: game.page.seen, ...fields });

async function secondScreen({ visitor, url }: Game) {
  const game = new Game(visitor, url);
  await game.reload();
  return game;
}

Deno.test("a key acts once, on any instance, and also when its posts come together", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(PAIRS);
  await game.click(0, 1, 2, 3, 4, 5);
  const instances = [game, ...[1, 2].map(() => new Game(site.instance().visitor(), game.url))];
  const answers = await Promise.all(instances.map((game) => post(game, { do: "undo" }, "once")));
  assert.deepEqual(answers.map(({ position }) => position), Array(3).fill("....3344"));

  const plain = await game.visitor.post(game.url, { do: "undo" }, { "idempotency-key": "once" });
  assert.deepEqual([plain.code, (await game.reload()).position], [303, "....3344"]);
  assert.equal((await game.press("undo")).position, "..223344");
});

Deno.test("a game remembers its last 16 keys and no more, even those of posts that did nothing", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(PAIRS);
  await post(game, { do: "undo" }, "idle");
  await game.sendPlain(game.page.clicking(0, 1));
  for (let i = 0; i < 15; i++) await post(game, game.page.clicking(2), `${i}`.padEnd(64, "-"));
  assert.equal((await post(game, { do: "undo" }, "idle")).position, "..223344");
  await post(game, game.page.clicking(2), "sixteenth");
  assert.equal((await post(game, { do: "undo" }, "idle")).position, "11223344");
  assert.equal((await storedGame(site.kv, game.id)).keys.byteLength, 128);
  assert.equal((await post(game, { do: "redo" }, "k".repeat(65))).code, 400);
});

Deno.test("a program that sends no key and no hidden field plays on, and gets the whole game each time", async () => {
  using site = await openTestSite();
  const game = await site.visitor().create(PAIRS);
  const forms: Form[] = [{ do: "start" }, { cell: "0.1" }, { cell: "1.1" }, { do: "undo" }, { do: "redo" }];
  const positions = [];
  for (const form of forms) positions.push((await game.sendPlain(form)).position);
  assert.deepEqual(positions, ["11223344", "11223344", "..223344", "11223344", "..223344"]);
});

Deno.test("keys that are much alike have different receipts", () => {
  const keys = Array.from(
    { length: 20_000 },
    (_, i) => [`${i}`, `${i}-`.padEnd(64, "0"), `-${i}`.padStart(64)],
  );
  assert.equal(new Set(keys.flat().map((key) => `${withKey(NO_RECEIPTS, key)}`)).size, 60_000);
});

Deno.test("a post that was answered 503, but committed later, does not act again", async () => {
  const faults = new Faults();
  using site = await openTestSite({
    wrap: faults.wrap,
    retryPolicy: { callMs: 6e4, totalMs: 6e4, attempts: 1 },
  });
  const game = await site.visitor().start(PAIRS);
  faults.onNextCommit("appliedButThrows");
  assert.equal((await post(game, game.page.clicking(0), "key")).code, 503);
  const again = await post(new Game(site.instance().visitor(), game.url), game.page.clicking(0), "key");
  assert.deepEqual(again.selected, [0]);
});

Deno.test("queued clicks of Lines may move one ball twice, and enter a cell that was just cleared", async () => {
  using site = await openTestSite();
  for (const cells of [[4, 6, 25, 4], [4, 6, 25, 4, 6, 0]]) {
    const local = await site.visitor().start(LINES), queued = await site.visitor().start(LINES);
    const picture = queued.page;
    for (const cell of cells) await queued.send(picture.clicking(cell));
    await local.click(...cells);
    assert.deepEqual([queued.page.position, queued.page.score], [local.page.position, 10]);
    assert.equal((await storedGame(site.kv, queued.id)).step, cells.length / 2);
  }
});

Deno.test("the second half of a double click brings no warning, however late it comes", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ ...LINES, board: LINES.board.replace("2", ".") });
  const picture = await game.click(25);
  await game.send(picture.clicking(4));
  site.clock.now += 5500;
  assert.equal((await game.send(picture.clicking(4))).data("notice"), null);
  assert.equal((await game.click(4)).data("notice"), "noBall");
});

Deno.test("a cell of Lines that another screen has changed does not count, and the player is told", async () => {
  using site = await openTestSite();
  const a = await site.visitor().start(LINES), b = await secondScreen(a);
  const { position } = await a.click(4, 6), late = b.page.clicking(6, 5);
  for (let times = 0; times < 2; times++) {
    const page = await post(b, late, "late");
    assert.deepEqual([page.position, page.selected, page.data("notice")], [position, [], "elsewhere"]);
  }
  await b.reload();
  await b.click(...anyMove(b.page.board));
  assert.equal((await storedGame(site.kv, b.id)).step, 2);
});

Deno.test("a button about the board does nothing from a screen that is behind", async () => {
  using site = await openTestSite();
  const a = await site.visitor().start(PAIRS), { page } = await secondScreen(a);
  await a.click(0, 1);
  for (const control of ["undo", "shuffle", "hint", "resign"]) {
    const answer = await a.visitor.post(a.url, { do: control, seen: page.seen }, HTMX);
    assert.deepEqual([answer.position, answer.score, answer.data("notice")], ["..223344", 10, "elsewhere"]);
  }
});

Deno.test("a selection counts only on a screen that shows it", async () => {
  using site = await openTestSite();
  const a = await site.visitor().start(PAIRS), behind = await secondScreen(a);
  await a.click(0);
  assert.deepEqual((await behind.click(1)).selected, [1]);
  assert.equal((await (await secondScreen(a)).click(0)).position, "..223344");
});

Deno.test("an automatic pause yields to the screen that was played last, and a pressed one does not", async () => {
  using site = await openTestSite();
  const a = await site.visitor().start(TIMED), b = await secondScreen(a);
  await removeAPair(b);
  for (let times = 0; times < 2; times++) {
    assert.equal((await press(a, { do: "pause", auto: "on" })).status, "playing");
  }
  await a.click(findRemovablePair(a.page.board)![0]);
  assert.equal((await press(b, { do: "pause", auto: "on" })).status, "playing");
  assert.equal((await press(a, { do: "pause", auto: "on" })).status, "paused");
  await press(a, { do: "resume" });
  assert.equal((await press(b, { do: "pause" })).status, "paused");
});

Deno.test("a page that a game links to pauses it, unless it is prefetched or the game is played elsewhere", async () => {
  using site = await openTestSite();
  for (const page of ["/help", "/settings"]) {
    const game = await site.visitor().start(TIMED);
    const link = async () => (await game.reload()).find(`a[href^="${page}"]`).getAttribute("href");
    const stale = await link();
    await removeAPair(await secondScreen(game));
    await game.visitor.get(stale);
    await game.visitor.get(await link(), { "sec-purpose": "prefetch" });
    assert.equal((await game.reload()).status, "playing");
    await game.visitor.get(await link());
    assert.equal((await game.reload()).status, "paused");
  }
});

Deno.test("a Lines move that is sent twice without a key is one move, and with two keys its ball is picked up again", async () => {
  using site = await openTestSite();
  for (const [keys, selected] of [[["", ""], []], [["one", "two"], [25]]] as const) {
    const game = await site.visitor().start({ game: "lines", board: ALMOST_A_LINE, seed: "late" });
    const form = (await game.click(24)).clicking(25);
    for (const key of keys) await game.visitor.post(game.url, form, { "idempotency-key": key });
    assert.deepEqual((await game.reload()).selected, selected);
  }
});
