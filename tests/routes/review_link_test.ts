import assert from "node:assert/strict";
import type { Board } from "../../core/base/grid.ts";
import { Random } from "../../core/base/random.ts";
import { findRemovablePair, type Pair } from "../../core/link/path.ts";
import type { Shift } from "../../core/link/shift.ts";
import { play } from "../../core/play/click.ts";
import { winningClicks } from "../support/autoplay.ts";
import { boardAfter, canBeWon, isRemovable, removablePairs } from "../support/link_oracle.ts";
import type { Page } from "../support/page.ts";
import { begin, finishedReview, momentsOf, TRAP } from "../support/reviews.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump, loggedSteps } from "../support/stored.ts";

type Game = Awaited<ReturnType<typeof begin>>;

const BASIC = { game: "link", rows: "4", cols: "6", kinds: "3", seconds: "300", seed: "pace" };

const markedPair = (page: Page, moment: string) =>
  page.all(`${moment} [data-hint]`).map((cell) => Number(cell.getAttribute("data-cell"))) as unknown as Pair;

/** Removes one pair after each wait, and gives the boards that it saw. */
async function removeAfter(t: TestSite, game: Game, seconds: readonly number[]) {
  const boards: Board[] = [];
  for (const wait of seconds) {
    t.clock.now += wait * 1000;
    boards.push((await game.view()).board);
    await game.click(...findRemovablePair(boards.at(-1)!)!);
  }
  return boards;
}

/** Waits before Start and in a pause, which must not count, and plays to a win. */
async function playWithAPause(t: TestSite) {
  const game = await begin(t.site, BASIC);
  const boards = await removeAfter(t, game, [7, 1, 20, 1]);
  await game.press("pause");
  t.clock.now += 1_000_000;
  await game.press("resume");
  boards.push(...await removeAfter(t, game, [2, 1, 12, 1, 1, 1, 1, 1]));
  assert.equal((await game.view()).status, "won");
  return { game, boards };
}

/** Leaves of a log only what format 1 had. */
async function forgetPlayingTime(t: TestSite, { id }: Game) {
  for (const [step, { at, state }] of (await loggedSteps(t.site, id)).entries()) {
    await t.kv.set(["log", id, step], { format: 1, at, state });
  }
}

for (const format of [1, 2]) {
  Deno.test(`the three longest waits leave out pauses, and each shows an open pair: format ${format}`, async () => {
    using t = await openTestSite();
    const { game, boards } = await playWithAPause(t);
    if (format === 1) await forgetPlayingTime(t, game);
    const page = await t.visitor().get(game.path);
    assert.deepEqual(momentsOf(page), [["slow", 2], ["slow", 6], ["slow", 0]]);
    assert.equal(page.find("#review").hasAttribute("data-accuracy"), false);
    for (const [move, seconds] of [[2, 20], [6, 12], [0, 7]]) {
      const moment = `[data-moment="${move}"]`, open = removablePairs(boards[move]).length;
      assert.ok(isRemovable(boards[move], markedPair(page, moment)));
      assert.match(page.text(`${moment} p`), new RegExp(`for ${seconds} s .* one of ${open} pairs`));
    }
    assert.equal(page.text(".waits"), "Pairs removed12Usual wait1 sLongest wait20 s");
  });
}

Deno.test("an untimed game of format 1 has no first wait, since its start was not logged", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, { game: "link", board: "112233" });
  await removeAfter(t, game, [500, 3, 4]);
  await forgetPlayingTime(t, game);
  assert.deepEqual(momentsOf(await t.visitor().get(game.path)), [["slow", 2], ["slow", 1]]);
});

Deno.test("a wait may end in a shuffle, or when the time runs out", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, BASIC);
  t.clock.now += 30_000;
  await game.press("shuffle");
  await removeAfter(t, game, [10]);
  t.clock.now += 5_000_000;
  const page = await t.visitor().get(game.path);
  assert.deepEqual(momentsOf(page), [["slow", 2], ["slow", 0], ["slow", 1]]);
  assert.match(page.text('[data-moment="2"] p'), /ended after 4 min 20 s/);
  assert.match(page.text('[data-moment="0"] p'), /30 s and then shuffled/);
  assert.match(page.text(".overview"), /could still have been cleared/);
});

Deno.test("a losing pair that was taken back is not held against the game, nor is the time that it took", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, TRAP.form);
  t.clock.now += 60_000;
  await game.click(...TRAP.pair);
  await game.press("undo");
  t.clock.now += 3000;
  await game.click(10, 11);
  await game.press("resign");
  const page = await t.visitor().get(game.path);
  assert.deepEqual(momentsOf(page), [["slow", 0]]);
  assert.match(page.text("[data-moment] p"), /for 3 s/);
});

Deno.test("the losing pair comes first, even if a shuffle saved the game, and a dead end is no wait", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, TRAP.form);
  t.clock.now += 1000;
  let view = await game.click(...TRAP.pair);
  for (let pair; (pair = findRemovablePair(view.board));) view = await game.click(...pair);
  t.clock.now += 60_000;
  await game.press("shuffle");
  await game.press("resign");
  assert.deepEqual(momentsOf(await t.visitor().get(game.path)), [["lost", 0], ["slow", 0]]);
});

for (
  const [mode, shift] of [["casual", "none"], ["casual", "down"], ["basic", "left"]] as [string, Shift][]
) {
  Deno.test(`"lost" is what exhaustive search finds: ${mode}, ${shift}`, async () => {
    using t = await openTestSite();
    const random = Random.fromSeed(shift),
      form = { game: "link", mode, shift, rows: "4", cols: "5", kinds: "8" };
    const outcomes = new Set<boolean>();
    for (let seed = 0; seed < 25; seed++) {
      const game = await begin(t.site, { ...form, seed: `${seed}` });
      let view = await game.view(), losing: { move: number; board: Board } | undefined;
      for (let move = 0, pairs; (pairs = removablePairs(view.board)).length > 0; move++) {
        const { board } = view, pair = random.pick(pairs);
        if (canBeWon(board, shift) && !canBeWon(boardAfter(board, pair, shift), shift)) {
          losing = {
            move,
            board,
          };
        }
        view = await game.click(...pair);
      }
      await game.press("resign");

      const page = await finishedReview(t.visitor(), game.path);
      assert.deepEqual(momentsOf(page), losing ? [["lost", losing.move]] : []);
      outcomes.add(losing !== undefined);
      if (!losing) continue;
      const better = markedPair(page, '[data-verdict="lost"]');
      assert.ok(
        isRemovable(losing.board, better) && canBeWon(boardAfter(losing.board, better, shift), shift),
      );
    }
    assert.equal(outcomes.size, 2);
  });
}

Deno.test("a board that is cleared but for its stones was not lost, and its stones are drawn", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, { game: "link", board: "1#1/2#2" });
  await removeAfter(t, game, [2, 1]);
  const page = await t.visitor().get(game.path);
  assert.deepEqual(momentsOf(page), [["slow", 0], ["slow", 1]]);
  assert.equal(page.all('[data-moment="0"] [data-stone]').length, 2);
});

Deno.test("of an endgame, the review names the pair that the game itself named", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, { game: "link", mode: "endgame", seed: "lost" });
  let view = await game.view();
  for (let pair; (pair = removablePairs(view.board).at(-1));) view = await game.click(...pair);
  const lostAt = Number((await t.visitor().get(`/g/${game.id}`)).data("lost-at"));
  await game.press("resign");
  const page = await t.visitor().get(game.path);
  assert.deepEqual(momentsOf(page), [["lost", lostAt - 1]]);
  assert.equal((await t.visitor().start(page.hiddenFields("[data-moment]"))).page.status, "playing");
});

Deno.test("a run is reviewed as far as it is cleared, and anew when it has gone on", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, { game: "link", mode: "levels", seed: "run" });
  await removeAfter(t, game, [5]);
  await play(t.site, game.id, await winningClicks(t.site, game.id));
  t.clock.now += 500_000;
  await game.press("next");
  await removeAfter(t, game, [9]);

  const early = await finishedReview(t.visitor(), game.path);
  assert.deepEqual(momentsOf(early).filter(([verdict]) => verdict === "slow"), [["slow", 0]]);
  assert.equal(early.all("#review form").length, 0);

  await game.press("resign");
  const whole = await finishedReview(t.visitor(), game.path);
  assert.deepEqual(momentsOf(whole).filter(([verdict]) => verdict === "slow"), [["slow", 81], ["slow", 0]]);
  assert.equal((await dump(t.kv, "review")).length, 1);
});

Deno.test("a game of a thousand shuffles is reviewed in a few requests, on a page of bounded size", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, { game: "link", board: "1122" });
  for (let i = 0; i < 4; i++) {
    t.clock.now += 1000;
    await play(t.site, game.id, Array(250).fill({ type: "shuffle" }));
  }
  await game.press("resign");
  const page = await finishedReview(t.visitor(), game.path);
  assert.deepEqual(momentsOf(page), [["slow", 0], ["slow", 250], ["slow", 500]]);
  assert.ok(page.find(".plot path").getAttribute("d").length < 3000);
});
