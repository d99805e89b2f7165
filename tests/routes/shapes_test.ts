import assert from "node:assert/strict";
import { filledCells } from "../../core/base/grid.ts";
import { BLOCKS, SQUARES } from "../../core/lines/ruleset.ts";
import { TASKS } from "../../core/lines/tasks.ts";
import { accept, challenge, replayOf } from "../support/challenges.ts";
import { openTestSite } from "../support/site.ts";
import type { Game } from "../support/visitor.ts";

/** A 9 × 9 position that begins with these rows. */
const typed = (...rows: string[]) =>
  Array.from({ length: 9 }, (_, i) => (rows[i] ?? "").padEnd(9, ".")).join("/");

const MODES = [
  { mode: "squares", name: "Squares", rule: /2×2 square/, almost: ["11......1", "1"], to: 10, points: 4 },
  { mode: "blocks", name: "Blocks", rule: /touch by their sides/, almost: ["111111..1"], to: 10, points: 7 },
];
const FINISHED = { squares: typed("", "22", "22"), blocks: typed("", "2222222") };

async function followHint(game: Game) {
  const page = await game.press("hint");
  assert.match(page.text("[role=status]"), /^Hint: /);
  assert.doesNotMatch(page.text("#notice"), /line|five/i);
  await game.click(page.cells('[data-hint="from"]')[0], page.cells('[data-hint="to"]')[0]);
}

for (const { mode, name, rule, almost, to, points } of MODES) {
  const form = { game: "lines", mode };

  Deno.test(`${name} opens as Lines 98 does, and pictures its rule until the first score`, async () => {
    using site = await openTestSite();
    const visitor = site.visitor();
    await visitor.start({ game: "lines" });
    const game = await visitor.start(form), { page } = game;
    assert.deepEqual(
      [page.text("h1"), page.ranked, filledCells(page.board).length, page.all("[data-landing]").length],
      [name, true, 3, 3],
    );
    assert.match(page.text("#notice"), rule);
    assert.equal(page.all("#notice .goal [data-face]").length, points);
    assert.doesNotMatch(page.html, /\bfive\b/i);
    while (game.page.score === 0) await followHint(game);
    assert.equal((await game.reload()).all("#notice .goal").length, 0);
    assert.equal((await visitor.get("/")).all(`a[href="${game.url}"]`).length, 1);
  });

  Deno.test(`${name} plays a typed position by its own rule, with a hint and undo`, async () => {
    using site = await openTestSite();
    const game = await site.visitor().start({ ...form, board: typed(...almost, "", "", "33333") });
    assert.equal(game.page.ranked, false);
    assert.match((await game.press("hint")).text("[role=status]"), /this move completes a (square|block)\./);
    const { score, board } = await game.click(8, to);
    assert.deepEqual([score, filledCells(board).length], [points, 5]);
    assert.equal((await game.press("undo")).score, 0);
  });

  Deno.test(`${name} refuses its own finished shape, and a board of another size`, async () => {
    using site = await openTestSite();
    const visitor = site.visitor();
    for (const [owner, board] of Object.entries(FINISHED)) {
      const answer = await visitor.post("/games", { ...form, board });
      assert.equal(answer.code, owner === mode ? 400 : 303);
      if (owner === mode) {
        assert.match(answer.html, /a finished (square|block of seven or more) starts in row 2/);
      }
    }
    const small = await visitor.post("/games", { ...form, board: `1......${"/.......".repeat(6)}` });
    assert.equal(small.code, 400);
    assert.deepEqual(small.all("#custom"), [], "that form would make a classic game of the mended position");
    assert.match(small.html, /it is 7×7, but this mode is played on 9×9/);
  });

  Deno.test(`${name} has a leaderboard, a best, a replay and challenges, and no review`, async () => {
    using site = await openTestSite();
    const ann = site.visitor(), game = await ann.start(form), ruleset = mode === "squares" ? SQUARES : BLOCKS;
    while (game.page.score === 0) {
      const { from, to } = TASKS[ruleset.hintTask]({ board: game.page.board, next: [] })!;
      await game.send(game.page.clicking(from, to));
    }
    const result = await game.press("resign"), replay = `/r/${replayOf(game)}`;
    assert.equal(result.hiddenFields("#result form[action='/games']").get("mode"), mode);
    const scores = await ann.get(`/scores?board=lines-${mode}`), me = await ann.get("/me");
    assert.deepEqual(scores.all("[data-score]").map((row) => row.getAttribute("data-score")), [
      `${result.score}`,
    ]);
    assert.equal(me.text(`[data-mode="lines-${mode}"] [data-total="best"]`), `${result.score}`);
    assert.equal(me.text("#history b"), name);

    for (const page of [result, me, await ann.get(replay)]) {
      assert.deepEqual(page.all('a[href$="/review"]'), []);
    }
    const review = await ann.get(`${replay}/review`);
    assert.equal(review.code, 404);
    assert.match(review.text("main"), /Games of this mode have no review\./);
    assert.equal(review.all(`main a[href="${replay}"]`).length, 1);

    const bob = site.visitor(), url = await challenge(game);
    assert.match((await bob.get(url)).text(".lead"), rule);
    assert.deepEqual((await accept(bob, url)).page.board, (await ann.get(`${replay}?move=0`)).board);
  });
}
