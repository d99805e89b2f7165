import assert from "node:assert/strict";
import { createChallenge } from "../../core/challenges/create.ts";
import { challengesOf } from "../../core/challenges/standings.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { accept, challenge, replayOf, SMALL_LINK } from "../support/challenges.ts";
import { anyMove, clearBoard, removeAPair, scoreAtLeast } from "../support/moves.ts";
import { startRace } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump, fields, newPlayer } from "../support/stored.ts";
import type { Visitor } from "../support/visitor.ts";

const BUTTON = 'form[action="/challenges"]';

Deno.test("a leaderboard leads to a challenger's replay only once the viewer's try is over", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), bob = site.visitor(), game = await ann.start({ game: "link" });
  const leads = async (visitor: Visitor) =>
    (await visitor.get("/scores?board=link-basic")).html.includes(replayOf(game));
  await clearBoard(game);
  assert.equal(await leads(bob), true);
  const url = await challenge(game);
  assert.match((await bob.get("/scores?board=link-basic")).text("#withheld"), /is a challenge/);
  assert.deepEqual([await leads(ann), await leads(bob)], [true, false]);
  const attempt = await accept(bob, url);
  assert.equal(await leads(bob), false);
  await attempt.press("resign");
  assert.deepEqual([await leads(bob), await leads(site.visitor())], [true, false]);
});

Deno.test("a Link race is a challenge on the terms of Basic", async () => {
  using site = await openTestSite();
  const link = await startRace(site, ["Ann", "Bo"]);
  await link.games[0].press("hint");
  const raced = (await clearBoard(link.games[0])).score;
  await link.games[1].press("resign");
  await link.games[0].reload();
  const url = await challenge(link.games[0]), attempt = await accept(site.visitor(), url);
  for (const control of ["start", "hint"]) await attempt.press(control);
  await clearBoard(attempt);
  const scores = (await attempt.visitor.get(url)).all("[data-score]").map((row) => Number(row.dataset.score));
  assert.deepEqual(scores, [raced - 30, raced - 30]);
  assert.match((await site.visitor().get(url)).text("#challenge"), /each hint costs 30/);
  const fromReplay = await site.visitor().create({ replay: replayOf(link.games[0]) });
  assert.equal(fromReplay.page.text("#to-beat"), `${raced - 30}`);
});

for (const mode of ["classic", "98"]) {
  Deno.test(`a Lines race (${mode}) is a challenge with the same balls, the same time and no aids`, async () => {
    using site = await openTestSite();
    const form = { game: "lines", mode, seconds: 60 };
    const { url: room, people: [ann], games: [raced] } = await startRace(site, ["Ann", "Bo"], form);
    const move = anyMove(raced.page.board), opening = raced.page.position;
    site.clock.now += 15_000;
    const after = (await raced.click(...move)).position;
    site.clock.now += 45_000;
    for (const page of [await ann.get(room), await raced.reload()]) assert.ok(page.find(BUTTON));

    const url = await challenge(raced), attempt = await accept(site.visitor(), url, "Cy");
    site.clock.now += 600_000;
    assert.equal((await attempt.reload()).status, "ready");
    assert.ok(attempt.page.board.cells.every((color) => color === 0));
    assert.equal((await attempt.press("start")).position, opening);
    assert.equal((await attempt.click(...move)).position, after);
    for (const aid of ["undo", "hint", "pause"]) await attempt.press(aid);
    site.clock.now += 59_999;
    assert.deepEqual([(await attempt.reload()).status, attempt.page.position], ["playing", after]);

    // No one looks at the try again.
    site.clock.now += 1;
    const rows = (await ann.get(url)).all("[data-score]");
    assert.deepEqual(rows.map((row) => row.getAttribute("data-aids")), [null, null]);
    assert.equal((await attempt.reload()).text("#verdict"), "Time is up");

    const fromReplay = await ann.create({ replay: replayOf(raced), move: 1 });
    assert.deepEqual([fromReplay.page.status, fromReplay.page.text("[role=timer]")], ["ready", "45"]);
  });
}

Deno.test("a sprint's clock stops with its game, and play from its replay has the time that was left", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "lines", mode: "sprint", seconds: 60 });
  site.clock.now += 20_000;
  await game.click(...anyMove(game.page.board));
  site.clock.now += 10_000;
  await game.press("resign");
  site.clock.now += 600_000;
  assert.equal((await game.reload()).text("[role=timer]"), "30");
  const again = await game.visitor.create({ replay: replayOf(game), move: 0 });
  assert.deepEqual([again.page.status, again.page.text("[role=timer]")], ["ready", "60"]);
  const later = await game.visitor.create({ replay: replayOf(game), move: 1 });
  assert.deepEqual([later.page.status, later.page.text("[role=timer]")], ["ready", "40"]);
  await later.press("resign");
  assert.match((await site.visitor().get(await challenge(later))).text("#challenge"), /middle of a game/);
});

Deno.test("a try at Lines is celebrated only if it beats the challenger", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "lines" });
  await scoreAtLeast(game, 20);
  const { score } = await game.press("resign"), url = await challenge(game);
  for (const [points, happy] of [[10, false], [score + 1, true]] as const) {
    const attempt = await accept(site.visitor(), url);
    await scoreAtLeast(attempt, points);
    const page = await attempt.press("resign");
    assert.deepEqual([Boolean(page.find("#result.happy")), /record/.test(page.text("#verdict"))], [
      happy,
      happy,
    ]);
  }
});

Deno.test("a try that waits for Start only leaves the list when it is discarded", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(SMALL_LINK), bob = site.visitor();
  await clearBoard(game);
  const url = await challenge(game), attempt = await accept(bob, url);
  assert.match((await bob.get("/")).text(".waiting-game small"), /Challenge/);
  await bob.post("/me/discard", { id: attempt.id });
  assert.ok(!(await bob.get("/")).find(".waiting-game"));
  assert.equal((await accept(bob, url)).id, attempt.id);
  await attempt.press("start");
  await removeAPair(attempt);
  assert.match((await bob.get("/")).text(".waiting-game small"), /Clock running/);
});

Deno.test("the last level is one board, and only a game's owner is offered a challenge", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", mode: "levels", level: 25 }),
    deal = game.page.position;
  assert.ok((await game.press("resign")).find(BUTTON));
  const bob = site.visitor(), attempt = await accept(bob, await challenge(game));
  assert.equal((await attempt.press("start")).position, deal);
  for (const other of [bob, site.visitor()]) assert.ok(!(await other.get(game.url)).find(BUTTON));

  await game.visitor.post(/\/join\/[\w-]+/.exec((await bob.post("/me/devices", {})).html)![0], {});
  assert.ok((await bob.get(game.url)).find(BUTTON));
});

Deno.test("a try is not marked for an aid that was used before its opening", async () => {
  using site = await openTestSite();
  for (const form of [{ game: "lines" }, { game: "link", mode: "shisen", size: "small" }]) {
    const ann = site.visitor(), game = await ann.start(Object(form));
    await game.press("hint");
    await (form.game === "link" ? removeAPair(game) : game.click(...anyMove(game.page.board)));
    await game.press("resign");
    const taken = await ann.start({ replay: replayOf(game), move: 1 });
    await taken.press("resign");
    const url = await challenge(taken);
    await (await accept(site.visitor(), url)).press("resign");
    const page = await ann.get(url);
    assert.deepEqual([page.all("[data-score]").length, page.all("[data-aids]").length], [2, 0]);
  }
});

Deno.test("the menu reports a try that timed out unwatched, and not one that is paused or discarded", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), game = await ann.start(SMALL_LINK);
  await clearBoard(game);
  const url = await challenge(game);
  for (const controls of [[], ["pause", "resume"], ["pause"], ["discard"]]) {
    const attempt = await accept(site.visitor(), url);
    for (const control of ["start", ...controls]) {
      site.clock.now += 1000;
      await (control === "discard"
        ? attempt.visitor.post("/me/discard", { id: attempt.id })
        : attempt.press(control));
    }
  }
  site.clock.now += 300_001;
  assert.equal((await ann.get("/")).find("[data-news]").dataset.news, "2");
  assert.deepEqual(await dump(site.kv, "challenge-try-due"), []);
});

Deno.test("every challenge of a player is listed, the latest first", async () => {
  using test = await openTestSite();
  const { site } = test, player = newPlayer(), made = [];
  for (let i = 0; i < 205; i++) {
    test.clock.now += 1000;
    const id = await createGame(site, player, fields({ game: "lines" }));
    const { replay } = (await play(site, id, [{ type: "resign" }])).game;
    made.unshift(await createChallenge(site, player, replay));
  }
  assert.deepEqual((await challengesOf(site, player)).challenges.map(({ id }) => ({ id })), made);
});
