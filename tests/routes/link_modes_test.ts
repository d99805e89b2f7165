import assert from "node:assert/strict";
import { isStageOpen, nextStage, starsOf } from "../../core/link/modes/journey.ts";
import { stageOf } from "../../core/link/journey/stages.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { STONE, tileCells } from "../../core/link/stones.ts";
import { GAMES } from "../../core/store/games.ts";
import { readPlayer } from "../../core/store/players.ts";
import { isRemovable } from "../support/link_oracle.ts";
import { accept, challenge, replayOf } from "../support/challenges.ts";
import { loseEndgame, removerOf, winEndgame } from "../support/link_play.ts";
import { removeAPair } from "../support/moves.ts";
import { finishedReview, momentsOf } from "../support/reviews.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import type { Game } from "../support/visitor.ts";

type Form = Record<string, string>;

const stage = (stage: number) => ({ game: "link", mode: "journey", stage });
const SHISEN = { game: "link", mode: "shisen" };

async function badgesOf({ site }: TestSite, game: Game) {
  const { player } = (await site.store.get(GAMES, [game.id]))!;
  return (await readPlayer(site.store, player)).badges;
}

async function clear(site: TestSite, game: Game, msPerPair: number) {
  while (game.page.status === "playing") {
    site.clock.now += msPerPair;
    await removeAPair(game);
  }
  return game.page;
}

Deno.test("a typed # is a stone with or without separators: it blocks paths, takes no click, and outlasts a win", async () => {
  using site = await openTestSite();
  for (const typed of [{ board: "1#1/.#." }, { board: "1,#,1\n0,#,0" }]) {
    const game = await site.visitor().start({ game: "link", ...typed } as Record<string, string>);
    assert.deepEqual([game.page.cells("[data-stone]"), game.page.cells("[data-kind]")], [[1, 4], [0, 2]]);
    assert.deepEqual((await game.click(0, 1)).selected, [0]);
    const won = await game.click(2);
    assert.deepEqual([won.status, won.score, won.path], ["won", 10, "0,0 -1,0 -1,2 0,2"]);
  }
  assert.equal((await site.visitor().post("/games", { game: "link", board: "##/##" })).code, 400);
  assert.equal(
    (await site.visitor().post("/games", { game: "lines", board: "1#.../...../...../...../....." })).code,
    400,
  );
});

Deno.test("a shuffle frees walled tiles if it can, and says so if it cannot", async () => {
  using site = await openTestSite();
  const walled = await site.visitor().start({ game: "link", board: "###1/#1##/####" });
  const refused = await walled.press("shuffle");
  assert.deepEqual([refused.data("notice"), refused.data("stuck")], ["noOrder", ""]);

  const freed = await site.visitor().start({ game: "link", board: "###1/#1#./###." });
  await freed.press("shuffle");
  assert.equal((await removeAPair(freed)).status, "won");
});

Deno.test("a chain grows within 4 s of playing time, and its pairs score from 10 up to 50", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(stage(10)), gains = [];
  for (let n = 1; n <= 10; n++) {
    const before = game.page.score;
    site.clock.now += 4000;
    gains.push((await removeAPair(game)).score - before);
    // Moves take turns between two slots for their effects, and a patch leaves the other slot as it is.
    const points = game.page.text(`#board-slot-${n % 2} .points`);
    assert.deepEqual([game.page.data("chain"), points], [`${n}`, `+${gains.at(-1)}`]);
  }
  assert.deepEqual(gains, [10, 15, 20, 25, 30, 35, 40, 45, 50, 50]);

  await game.press("pause");
  site.clock.now += 60_000;
  await game.press("resume");
  assert.equal((await removeAPair(game)).data("chain"), "11");
  site.clock.now += 4001;
  assert.equal((await removeAPair(game)).data("chain"), "1");
});

Deno.test("a mismatch, a blocked pair, a hint and a shuffle each end a chain", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(stage(10));
  async function refusedPair(equal: boolean) {
    const board = game.page.board, tiles = tileCells(board);
    const [a, b] = tiles.flatMap((a) => tiles.map((b) => [a, b] as const))
      .find(([a, b]) =>
        a !== b && (board.cells[a] === board.cells[b]) === equal && !isRemovable(board, [a, b])
      )!;
    return await game.click(a, b, b);
  }
  await removeAPair(game);
  for (
    const end of [
      () => refusedPair(true),
      () => refusedPair(false),
      () => game.press("hint"),
      () => game.press("shuffle"),
    ]
  ) {
    assert.equal((await removeAPair(game)).data("chain"), "2");
    assert.equal((await end()).data("chain"), "0");
    assert.equal((await removeAPair(game)).data("chain"), "1");
  }
});

Deno.test("stars are won one by one and stay, and only in an open stage", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), locked = await visitor.start(stage(2));
  assert.equal((await clear(site, locked, 100)).data("stars"), "0");
  assert.equal(starsOf(await badgesOf(site, locked), 2), 0);

  const slow = await visitor.start(stage(1));
  assert.deepEqual([slow.page.data("stage"), slow.page.data("stars")], ["1", null]);
  assert.equal((await clear(site, slow, 5000)).data("stars"), "1");
  assert.equal(slow.page.hiddenFields(".stage-exits form").get("stage"), "2");
  const steady = await visitor.start(stage(1));
  assert.equal((await clear(site, steady, 4000)).data("stars"), "2");
  assert.equal((await clear(site, await visitor.start(stage(1)), 1000)).data("stars"), "3");
  await clear(site, await visitor.start(stage(1)), 5000);

  const badges = await badgesOf(site, slow);
  assert.deepEqual([starsOf(badges, 1), nextStage(badges)], [3, 2]);
  assert.deepEqual([isStageOpen(badges, 2), isStageOpen(badges, 3)], [true, false]);
});

Deno.test("stage 1 points out three pairs for free", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(stage(1));
  for (let i = 0; i < 3; i++) await game.click(...game.page.cells(".taught"));
  assert.deepEqual([game.page.score, game.page.cells(".taught")], [45, []]);
});

Deno.test("a stage with stones and a shift is dealt as drawn, and can be cleared", async () => {
  using site = await openTestSite();
  const number = Array.from({ length: 60 }, (_, i) => i + 1)
    .find((n) => stageOf(n).shift !== "none" && stageOf(n).shape.cells.includes(STONE))!;
  const game = await site.visitor().start(stage(number));
  assert.deepEqual(
    game.page.board.cells.map((kind) => kind === STONE ? kind : Math.min(kind, 1)),
    stageOf(number).shape.cells,
  );
  assert.equal((await clear(site, game, 100)).status, "won");
});

Deno.test("Shisen-Sho has three sizes, and only the standard one that falls is ranked", async () => {
  using site = await openTestSite();
  const seen = [];
  const forms: Form[] = [{ size: "small" }, {}, { size: "large" }, { shift: "none" }, { seed: "x" }];
  for (const fields of forms) {
    const { page } = await site.visitor().start({ ...SHISEN, ...fields });
    seen.push([page.board.rows, page.board.cols, new Set(page.board.cells).size, page.ranked]);
  }
  assert.deepEqual(seen, [[6, 14, 21, false], [8, 18, 36, true], [12, 24, 36, false], [8, 18, 36, false], [
    8,
    18,
    36,
    false,
  ]]);
  assert.equal((await site.visitor().post("/games", { ...SHISEN, shift: "left" })).code, 400);

  const loadsMahjong = async (form: Record<string, string>) =>
    (await site.visitor().create(form)).page.html.includes("/static/mahjong.");
  assert.deepEqual([await loadsMahjong(SHISEN), await loadsMahjong({ game: "link" })], [true, false]);
});

Deno.test("each aid makes Shisen-Sho unranked", async () => {
  using site = await openTestSite();
  for (const aid of ["hint", "shuffle", "undo"]) {
    const game = await site.visitor().start(SHISEN);
    assert.equal((await removeAPair(game)).ranked, true);
    assert.equal((await game.press(aid)).ranked, false, aid);
  }
});

Deno.test("the stopwatch runs through an undo, stands in a pause, and never ends the game", async () => {
  using site = await openTestSite();
  for (const [waitMs, bonus] of [[100_500, 1699], [7_200_000, 0]]) {
    const game = await site.visitor().start({ ...SHISEN, size: "small", shift: "none", seed: "stopwatch" });
    await removeAPair(game);
    site.clock.now += waitMs;
    await game.press("undo");
    assert.deepEqual((await game.press("pause")).cells("[data-kind]"), []);
    site.clock.now += 50_000;
    await game.press("resume");
    while (game.page.status === "playing") {
      await (findRemovablePair(game.page.board) ? removeAPair(game) : game.press("shuffle"));
    }
    assert.deepEqual([game.page.status, game.page.score], ["won", 420 + bonus]);
  }
});

Deno.test("an endgame names the losing pair only at the dead end, and goes back to just before it", async () => {
  using site = await openTestSite();
  for (const seed of ["a", "b", "c"]) {
    const game = await site.visitor().start({ game: "link", mode: "endgame", seed });
    const opening = game.page.position;
    for (const control of ["hint", "shuffle", "undo", "rewind"]) await game.press(control);
    assert.deepEqual([game.page.position, game.page.cells("[data-hint]"), game.page.data("attempts")], [
      opening,
      [],
      "1",
    ]);

    const { lostAt, before, page } = await loseEndgame(game.page, (pair) => {
      assert.equal(game.page.data("lost-at"), null);
      return removerOf(game)(pair);
    });
    assert.equal(page.data("lost-at"), `${lostAt}`);
    await game.press("rewind");
    const back = await game.press("rewind");
    assert.deepEqual([back.position, back.data("attempts"), back.data("lost-at")], [
      before.position,
      "2",
      null,
    ]);
    assert.equal((await winEndgame(back, removerOf(game))).text("#verdict"), "Solved in 2 attempts!");
  }
});

Deno.test("the daily endgame is the same on every instance, and has a line to share", async () => {
  using site = await openTestSite();
  const daily = { game: "link", mode: "endgame-daily" };
  const game = await site.visitor().start(daily);
  assert.equal((await site.instance().visitor().start(daily)).page.position, game.page.position);
  const won = await winEndgame(game.page, removerOf(game));
  assert.match(won.text("samp"), /Daily Endgame 2027-01-15\s+Solved at the first attempt! · .*1/);
});

Deno.test("an endgame's result is its attempts, with no points on any page", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), form = { game: "link", mode: "endgame", seed: "a" };
  const first = await visitor.start(form), game = await visitor.start(form);
  for (const each of [first, game]) await winEndgame(each.page, removerOf(each));
  assert.equal(game.page.text("#result .primary"), "Another endgame");

  const url = await challenge(game), friend = site.visitor();
  const invitation = await friend.get(url), me = await visitor.get("/me");
  assert.equal(invitation.text(".target"), "To beat 1 attempt");
  assert.match(me.text(".history li"), /1 attempt/);
  await (await accept(friend, url)).press("resign");
  const table = await visitor.get(url);
  assert.deepEqual(table.all(".effort").map((cell) => cell.textContent), ["1 attempt", "Not solved"]);

  const replay = await visitor.get(`/r/${replayOf(game)}?move=18`);
  assert.equal(replay.text(".credits b"), "Solved at the first attempt!");
  assert.equal(game.page.text("#notice"), "Solved at the first attempt!");
  assert.doesNotMatch(replay.find("[property='og:description']").getAttribute("content"), /180|point/);
  for (
    const text of [game.page.text("#result"), game.page.text(".hud"), me.text("main"), table.text("table")]
  ) {
    assert.doesNotMatch(text.replace("/ 180", ""), /180|point|leaderboard/);
  }
});

Deno.test("no game begins from an endgame that is already lost", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start({ game: "link", mode: "endgame", seed: "x" });
  let pairs = 0;
  const { lostAt, before } = await loseEndgame(game.page, (pair) => {
    site.clock.now += ++pairs * 1000;
    return removerOf(game)(pair);
  });
  await game.press("resign");
  const replay = replayOf(game), review = await finishedReview(visitor, `/r/${replay}/review`);
  assert.ok(pairs > lostAt && momentsOf(review).every(([, move]) => move < lostAt));
  assert.doesNotMatch(review.text("[data-verdict=lost]"), /shuffle/);
  for (const move of [lostAt - 1, lostAt, 99]) {
    assert.equal((await visitor.start({ replay, move })).page.position, before.position);
  }
});

Deno.test("the replay of a run under way leads to its review", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await clear(site, await visitor.start({ game: "link", mode: "levels" }), 100);
  const replay = (await visitor.get("/scores?board=link-levels")).find('a[href^="/r/"]').getAttribute("href");
  assert.ok((await visitor.get(replay)).find(`a[href="${replay}/review"]`));
});

Deno.test("stage 1 says where its glowing tiles are, for those who cannot see them", async () => {
  using site = await openTestSite();
  const { page } = await site.visitor().start({ game: "link", mode: "journey", stage: "1" });
  const places = page.cells(".taught").map((cell) =>
    `row ${Math.floor(cell / page.board.cols) + 1}, column ${cell % page.board.cols + 1}`
  );
  assert.equal(places.length, 2);
  for (const place of places) assert.ok(page.text("[role=status]").includes(place), place);
});
