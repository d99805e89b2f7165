import assert from "node:assert/strict";
import { serialize } from "node:v8";
import * as v from "valibot";
import { Analyst } from "../../core/analysis/analyst.ts";
import { digestOf } from "../../core/base/ids.ts";
import { findHint } from "../../core/link/hint.ts";
import { renamePlayer } from "../../core/players/names.ts";
import { LEADERBOARDS } from "../../core/puzzles.ts";
import { LOG } from "../../core/store/games.ts";
import { enter } from "../../core/leaderboards/entries.ts";
import { rankingOf } from "../../core/leaderboards/ranking.ts";
import { createApp } from "../../routes/app.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { inTime } from "../support/deadline.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { NOON, openTestSite, type TestSite } from "../support/site.ts";
import { dump, loggedSteps, storedGame } from "../support/stored.ts";
import { Game, HTMX, Visitor } from "../support/visitor.ts";

function visitorWith({ site }: TestSite, run: ConstructorParameters<typeof Analyst>[0]) {
  const app = createApp({ ...site, analyst: new Analyst(run) }, { rateLimits: null, log() {} });
  return new Visitor((path, init) => app.request(path, init));
}

Deno.test("the log holds what led to each move, hints and refusals too, at playing times that leave out pauses", async () => {
  using test = await openTestSite();
  const game = await test.visitor().create({ game: "link", rows: 4, cols: 4, seed: "log" });
  const after = (ms: number) => (test.clock.now += ms, game);
  await after(9000).press("start");
  const other = game.page.board.cells.findIndex((kind) => kind !== game.page.board.cells[0]);
  await after(1000).click(0, other);
  await after(500).press("pause");
  await after(60_000).press("resume");
  const [first, second] = (await after(500).press("hint")).cells("[data-hint]");
  await after(250).click(first, second);

  const [, { playedMs, notes }] = await loggedSteps(test.site, game.id);
  assert.equal(playedMs, 2250);
  assert.deepEqual(notes, [
    [0, "start", null, "dealt"],
    [1000, "cell", 0, "selected"],
    [1000, "cell", other, "mismatch"],
    [1500, "pause", null, null],
    [1500, "resume", null, null],
    [2000, "hint", null, "hinted"],
    [2250, "cell", first, "selected"],
    [2250, "cell", second, "matched"],
  ]);
});

Deno.test("however many clicks come before a move, its step stays small and keeps the hint", async () => {
  using test = await openTestSite();
  const game = await test.visitor().start({ game: "link", rows: 4, cols: 4 });
  await game.press("hint");
  for (let post = 0; post < 5; post++) await game.send(game.page.clicking(...Array(32).fill(0)));
  await removeAPair(game);
  const step = (await test.site.store.get(LOG, [game.id, 1]))!;
  assert.ok(serialize(step).length < 1024);
  const [, { notes }] = await loggedSteps(test.site, game.id);
  assert.ok(notes!.some(([, action]) => action === "hint"));
});

Deno.test("a player's cookie is stored nowhere", async () => {
  using test = await openTestSite();
  const visitor = test.visitor();
  const game = await visitor.start({ game: "link" });
  await clearBoard(game);
  await game.send({ do: "name", name: "Ada" });
  const secret = visitor.cookies.get("player")!;
  assert.equal((await storedGame(test.kv, game.id)).player, digestOf(secret));
  assert.ok(!JSON.stringify(await dump(test.kv)).includes(secret));
});

Deno.test("a commit with more checks than denokv allows is refused here too", async () => {
  using test = await openTestSite();
  const table = { name: "test", schema: v.number() };
  const checking = (keys: number) =>
    test.site.store.transact("test", async (tx) => {
      for (let key = 0; key < keys; key++) tx.set(table, [key], (await tx.get(table, [key]) ?? 0) + 1);
    });
  // denokv allows ten, and the store adds one of its own, for snapshots.
  await checking(9);
  await assert.rejects(checking(10), RangeError);
  assert.deepEqual((await dump(test.kv, "test")).map(({ value }) => value), Array(9).fill(1));
});

Deno.test("one commit renames a player on every leaderboard, of two days", async () => {
  using test = await openTestSite();
  const { store } = test.site, today = Math.floor(NOON / 86_400_000);
  const boards = LEADERBOARDS.flatMap(({ leaderboard, daily }) =>
    (daily ? [today - 1, today] : [0]).map((day) => [leaderboard, day] as const)
  );
  const entry = {
    format: 3,
    player: "ada",
    game: "g",
    replay: "r",
    at: 1,
    score: 5,
    facts: {},
  } as const;
  for (const board of boards) await store.transact("test", (tx) => enter(tx, [board], entry));
  await renamePlayer(test.site, "ada", "Ada");
  for (const board of boards) {
    assert.equal((await rankingOf(test.site, board, null, () => Promise.resolve([]))).rows[0].name, "Ada");
  }
});

Deno.test("a hint whose worker has died says so, costs nothing, and is not sent again", async () => {
  using test = await openTestSite();
  const game = await visitorWith(test, () => Promise.reject(new Error("gone"))).start({ game: "lines" });
  const before = await dump(test.kv);
  const answer = await game.visitor.post(game.url, { do: "hint" }, HTMX);
  assert.deepEqual([answer.code, answer.text("p")], [503, CATALOGUES.en.trouble.busy]);
  assert.equal(answer.response.headers.get("retry-after"), null);
  assert.deepEqual(await dump(test.kv), before);
});

Deno.test("clicks go on while a hint is searched, and a hint for a board that has changed is neither shown nor charged", async () => {
  using test = await openTestSite();
  const asked = Promise.withResolvers<void>(), held = Promise.withResolvers<void>();
  const visitor = visitorWith(test, async ({ input }) => {
    asked.resolve();
    await held.promise;
    const { board, shift, plan } = Object(input);
    return findHint(board, shift, plan);
  });
  const game = await visitor.start({ game: "link" });
  const hint = new Game(visitor, game.url).press("hint");
  await inTime("the search began", asked.promise);
  for (let pair = 0; pair < 4; pair++) await removeAPair(game);
  held.resolve();
  assert.deepEqual([(await hint).cells("[data-hint]"), (await hint).score], [[], 40]);
});
