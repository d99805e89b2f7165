import assert from "node:assert/strict";
import { serialize } from "node:v8";
import { filledCells } from "../../core/base/grid.ts";
import { packStep } from "../../core/play/steps.ts";
import { ALMOST_A_LINE, anyMove, scoreAtLeast } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";
import { loggedSteps } from "../support/stored.ts";

const stateOf = (page: Page) => [page.position, page.data("next"), page.score];
const bestOf = (page: Page) => Number(page.text(".hud").match(/Best (\d+)/)![1]);

Deno.test("Lines opens playing, with three balls and three previewed colours", async () => {
  using site = await openTestSite();
  const { page } = await site.visitor().create({ game: "lines" });
  assert.deepEqual([page.status, page.data("rows"), filledCells(page.board).length, page.ranked], [
    "playing",
    "10",
    3,
    true,
  ]);
  assert.equal(
    page.all(".next [data-face]").map((ball) => ball.getAttribute("data-face")).join(" "),
    page.data("next"),
  );
});

Deno.test("a click selects a ball, moves the selection, or deselects; an empty cell first asks for a ball", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "lines", board: ALMOST_A_LINE });
  assert.equal((await game.click(10)).data("notice"), "noBall");
  assert.deepEqual([
    (await game.click(0)).selected,
    (await game.click(1)).selected,
    (await game.click(1)).selected,
  ], [[0], [1], []]);
});

Deno.test("cells out of reach are dimmed, and a click on one says why and changes nothing", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({
    game: "lines",
    board: "..2..../.3...../4....../......./......./......./......1",
  });
  const before = stateOf(game.page);
  assert.deepEqual((await game.click(48)).cells(".unreachable"), [0, 1, 7]);
  const page = await game.click(0);
  assert.deepEqual([page.data("notice"), page.selected, stateOf(page)], ["unreachable", [48], before]);
  assert.match(page.text(".warning"), /cannot get there/);
});

Deno.test("a clearing move shows its route, burst and points; undo brings balls, score and preview back", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "lines", board: ALMOST_A_LINE });
  const before = stateOf(game.page), page = await game.click(48, 4);
  assert.deepEqual([page.score, filledCells(page.board), page.data("next")], [10, [24], before[1]]);
  assert.match(page.path!, /^6,6 (\d,\d ){7}0,4$/);
  assert.deepEqual([page.all(".burst").length, page.text(".points")], [5, "+10"]);
  assert.deepEqual(stateOf(await game.press("undo")), before);
  assert.deepEqual(stateOf(await game.press("redo")), stateOf(page));
});

Deno.test("the longest route is travelled within 350 ms", async () => {
  using site = await openTestSite();
  const maze = "1....../232323./......./.232323/......./232323./.......";
  const page = await (await site.visitor().start({ game: "lines", board: maze })).click(0, 42);
  const arrivals = page.all(".leg").map((leg) =>
    leg.getAttribute("style").match(/--at:(\d+)ms;--time:(\d+)ms/).slice(1).map(Number)
  );
  assert.equal(page.path!.split(" ").length, 31);
  assert.ok(arrivals.length === 7 && arrivals.every(([at, time]) => time > 0 && at + time <= 350));
});

Deno.test("a click with no hidden fields does nothing if its cell no longer holds what the player saw", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "lines", board: ALMOST_A_LINE, seed: "late" });
  const seen = game.page;
  await game.click(24, 25);
  const bare = { cell: seen.clicking(25).get("cell")! };
  assert.deepEqual((await game.send(bare)).selected, []);
  assert.deepEqual((await game.send(seen.clicking(48))).selected, [48]);
});

Deno.test("after undo the same moves bring the same balls, unranked; a new game is ranked again", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start({ game: "lines" });
  assert.ok(game.page.find(".question [value=undo]"));
  assert.equal((await game.press("undo")).ranked, true);
  const playSix = async () => {
    for (let turn = 0; turn < 6; turn++) await game.click(...anyMove(game.page.board));
    return stateOf(game.page);
  };
  const first = await playSix();
  for (let turn = 0; turn < 6; turn++) await game.press("undo");
  assert.deepEqual([await playSix(), game.page.ranked], [first, false]);
  const again = (await game.press("resign")).hiddenFields("#result");
  assert.equal((await visitor.create(again)).page.ranked, true);
});

Deno.test("a hint marks ball, cell and route, gives its reason, and makes the game unranked", async () => {
  using site = await openTestSite();
  const ranked = await site.visitor().start({ game: "lines" });
  assert.ok(ranked.page.find(".question [value=hint]"));
  assert.equal((await ranked.press("hint")).ranked, false);

  const nearlyFull = "1111..1/2345672/4567234/6723456/3456723/5672345/7234567";
  const game = await site.visitor().start({ game: "lines", board: nearlyFull });
  await game.click(0);
  const page = await game.press("hint");
  assert.deepEqual([
    page.cells('[data-hint="from"]'),
    page.cells(".route"),
    page.cells('[data-hint="to"]'),
    page.selected,
  ], [[6], [5], [4], []]);
  assert.match(page.text("[role=status]"), /completes a line/);
  assert.deepEqual((await game.click(6, 4)).cells("[data-hint]"), []);
});

Deno.test("the higher score is kept, a record is celebrated, and a finished game cannot be undone", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), fields = { game: "lines" };
  const [first, second] = [await visitor.start(fields), await visitor.start(fields)];
  const { score } = await scoreAtLeast(first, 10);
  assert.equal((await first.press("resign")).text("#verdict"), "A new record!");
  assert.deepEqual([(await first.press("undo")).status, first.page.score], ["over", score]);

  assert.deepEqual([bestOf(await second.reload()), bestOf(await second.click(0))], [score, score]);
  assert.equal((await second.press("resign")).text("#verdict"), "Game over");
  assert.equal(
    bestOf((await visitor.start({ game: "lines", size: 7 })).page),
    0,
    "each size has a best of its own",
  );
  assert.deepEqual([
    bestOf((await visitor.start(fields)).page),
    bestOf((await site.visitor().start(fields)).page),
  ], [score, 0]);
});

Deno.test("a turn costs the same at turn 20,000 as at turn 20, and no stored value grows", async () => {
  const calls: string[] = [];
  const counted = (kv: Deno.Kv) =>
    new Proxy(kv, {
      get: (kv, name: keyof Deno.Kv) => (calls.push(String(name)), (kv[name] as () => unknown).bind(kv)),
    });
  using site = await openTestSite({ wrap: counted });
  const game = await site.visitor().start({ game: "lines", seed: "long" });
  await scoreAtLeast(game, 50);

  async function costOfTurnAndUndo() {
    const visitor = site.instance().visitor();
    calls.length = 0;
    await visitor.post(
      game.url,
      (await visitor.get(game.url)).clicking(...anyMove((await game.reload()).board)),
    );
    await visitor.post(game.url, { do: "undo" });
    return [...calls];
  }
  const early = await costOfTurnAndUndo();

  // The same position with 20,000 logged turns behind it: playing them would take minutes.
  const key = ["game", game.id], record = (await site.kv.get(key)).value as { step: number; state: object };
  const step = packStep(0, (await loggedSteps(site.site, game.id))[record.step], null);
  for (let first = record.step + 1; first <= 20_000; first += 500) {
    const commit = site.kv.atomic();
    for (let n = first; n < first + 500; n++) commit.set(["log", game.id, n], step);
    await commit.commit();
  }
  await site.kv.set(key, {
    ...record,
    step: 20_000,
    steps: 20_000,
    state: { ...record.state, turns: 20_000 },
  });
  assert.deepEqual(await costOfTurnAndUndo(), early);

  await game.reload();
  await scoreAtLeast(game, 300);
  const lately = [key, ...Array.from({ length: 30 }, (_, i) => ["log", game.id, 20_001 + i])];
  for (const key of lately) {
    const { value } = await site.kv.get(key);
    // A game's two lists of receipts have fixed limits of their own, in core/store/receipts.ts.
    const { length } = serialize({ ...value as object, keys: new Uint8Array(), receipts: new Uint8Array() });
    assert.ok(value && length <= 1024, `${key}: ${length} bytes`);
  }
});
