import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { EMPTY_DECK } from "../../core/lines_trainer/deck.ts";
import { FIXED_SET } from "../../core/lines_trainer/positions.ts";
import { Faults } from "../support/faults.ts";
import { dataOf, gamesToContinue, historyOf } from "../support/players.ts";
import { finishedReview } from "../support/reviews.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import {
  answer,
  badMove,
  bestMove,
  legalMoves,
  moveCosting,
  playBadly,
  reviewBadGame,
  TRAIN,
  train,
} from "../support/trainer.ts";
import { Game, HTMX, type Visitor } from "../support/visitor.ts";

const SET = [...FIXED_SET.values()].map((text) => text.split(" ")[0]);

const nextPosition = async (visitor: Visitor) => (await visitor.create(TRAIN)).page.position;

Deno.test("a newcomer gets the fixed set from the menu, and nothing gives the answer away before the move", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  assert.ok((await visitor.get("/")).find('#lines-modes form [name=mode][value="train"]'));
  const exercise = await visitor.create(TRAIN), pages = [exercise.page];
  assert.match(exercise.url, /^\/g\/[\w-]{22}$/);
  for (const control of ["hint", "undo", "resign"]) pages.push(await exercise.press(control));
  pages.push(await exercise.click(badMove(exercise.page).from), await exercise.reload());
  for (const page of pages) {
    assert.deepEqual([page.status, page.position, page.data("verdict")], ["playing", SET[0], null]);
    assert.equal(page.find('[data-hint], .marks, [name=do], a[href^="/r/"], [data-ranked]'), null);
  }
  assert.deepEqual((await dataOf(visitor)).trainer, { unsolved: [], solvedOwn: 0, solvedInSet: [] });
});

Deno.test("a move is right up to the cost that a review calls good, and a wrong one shows the better move", async () => {
  using site = await openTestSite();
  const exercise = await site.visitor().create(TRAIN), best = bestMove(exercise.page);
  const page = await answer(exercise, "wrong");
  assert.deepEqual([page.cells("[data-hint=from]"), page.cells("[data-hint=to]")], [[best.from], [best.to]]);
  assert.deepEqual([page.status, page.position, page.all(".marks > g").length], ["over", SET[0], 2]);
  assert.match(page.text("#answer"), /(line|room).*returns tomorrow/);

  for (const [verdict, least, most] of [["right", 1, 14], ["wrong", 15, 39]] as const) {
    const visitor = site.visitor();
    await reviewBadGame(visitor);
    const own = await visitor.create(TRAIN), hint = bestMove(own.page);
    const near = legalMoves(own.page).filter(({ from, to }) => from === hint.from || to === hint.to);
    const { from, to } = moveCosting(own.page, (cost) => cost >= least && cost <= most, near);
    assert.equal((await own.click(from, to)).data("verdict"), verdict);
  }
});

Deno.test("a missed position returns after 1, 3, 7 and 7 of the player's days, until it is solved", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.post("/settings", { zone: "Asia/Shanghai" });
  // The clock shows 20:00 there, and from now on always the first moment of a day.
  let midnight = site.clock.now - 20 * 3_600_000;
  for (const days of [1, 3, 7, 7]) {
    assert.equal((await train(visitor, "wrong")).page.position, SET[0]);
    site.clock.now = (midnight += days * DAY_MS) - 1;
    assert.notEqual((await train(visitor, "right")).page.position, SET[0]);
    site.clock.now++;
  }
  assert.equal((await train(visitor, "right")).page.position, SET[0]);
  site.clock.now += 30 * DAY_MS;
  assert.equal(await nextPosition(visitor), SET[5]);
});

Deno.test("a sitting is five positions and a summary, and leaves no trace among the player's games", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), seen = [];
  for (const verdict of ["right", "wrong", "right", "right", "wrong", "right"] as const) {
    const { page } = await train(visitor, verdict);
    assert.equal(page.find('[action="/challenges"], a[href^="/r/"]'), null);
    seen.push([page.position, page.text("#sitting b"), page.find("#summary")?.textContent.trim()]);
  }
  assert.deepEqual(
    seen,
    SET.slice(0, 6).map((position, index) => [
      position,
      `Position ${index % 5 + 1} of 5`,
      index === 4 ? "Sitting complete: 3 of 5 right." : undefined,
    ]),
  );
  await visitor.create(TRAIN);
  const { bests, totals, dailyRuns, leaderboards, trainer } = await dataOf(visitor);
  assert.deepEqual([bests, totals, dailyRuns, leaderboards], [{}, {}, [], []]);
  assert.deepEqual([await historyOf(visitor), await gamesToContinue(visitor)], [[], []]);
  assert.deepEqual([trainer.solvedInSet, trainer.unsolved.length], [[1, 3, 4, 6], 2]);
});

Deno.test("the moments of a player's own review come first, once, each under its game's rules", async () => {
  using site = await openTestSite();
  for (const [form, size, landings] of [[{ size: "7" }, 7, 0], [{ mode: "98" }, 9, 3]] as const) {
    const visitor = site.visitor(), waiting = await visitor.create(TRAIN);
    const { path, moments } = await reviewBadGame(visitor, form);
    for (const position of moments) {
      await visitor.get(path);
      const { page } = await train(visitor, "right");
      assert.deepEqual(
        [page.position, page.board.rows, page.all("[data-landing]").length, page.data("source")],
        [position, size, landings, "own"],
      );
    }
    assert.equal((await visitor.get(path)).find("#practise form"), null);
    const resumed = await visitor.create(TRAIN);
    assert.deepEqual([resumed.url, resumed.page.text("#sitting b")], [
      waiting.url,
      `Position ${moments.length + 1} of 5`,
    ]);
  }
});

Deno.test("someone else's review adds nothing, to either player, and offers nothing", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), bob = site.visitor(), { path, replay } = await playBadly(ann);
  await bob.create(TRAIN);
  assert.equal((await finishedReview(bob, path)).find("#practise"), null);
  assert.equal((await bob.post("/games", { ...TRAIN, review: replay })).code, 403);
  assert.deepEqual([await nextPosition(ann), await nextPosition(bob)], [SET[0], SET[0]]);
});

Deno.test("Practise these puts a review's moments first, also if the deck has never had them", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), old = await reviewBadGame(visitor);
  const form = Object.fromEntries(old.review.hiddenFields("#practise"));
  assert.equal(old.review.text("#practise button").trim(), "Practise these");
  // This is how a game stands that was reviewed before the trainer existed.
  for (const { key } of await dump(site.kv, "trainer-deck")) await site.kv.delete(key);
  assert.equal((await visitor.create(form)).page.position, old.moments[0]);

  const newer = await reviewBadGame(visitor, {}, "newer");
  assert.equal(await nextPosition(visitor), newer.moments[0]);
  await answer(await visitor.create(form), "wrong");
  assert.equal((await visitor.create(form)).page.position, old.moments[1]);
});

Deno.test("Train twice, two tabs, a repeated post and a restart neither skip a position nor count one twice", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), restarted = site.instance().visitor();
  await visitor.post("/settings", { name: "Ann" });
  restarted.cookies.set("player", visitor.cookies.get("player")!);
  const [first, second] = await Promise.all([visitor.create(TRAIN), restarted.create(TRAIN)]);
  assert.equal(first.url, second.url);

  // A ball that one tab has selected is not moved by a click in the other.
  const bad = badMove(first.page), best = bestMove(first.page), stale = second.page;
  const selecting = first.page.clicking(bad.from), keyed = { ...HTMX, "idempotency-key": "1" };
  for (let copy = 0; copy < 2; copy++) {
    assert.deepEqual((await visitor.post(first.url, selecting, keyed)).selected, [bad.from]);
  }
  assert.equal((await second.click(bad.to)).data("notice"), "noBall");

  const move = stale.clicking(bad.from, bad.to);
  const copies = [visitor, restarted, visitor, visitor].map((sender) => sender.post(first.url, move, HTMX));
  for (const reply of await Promise.all(copies)) assert.equal(reply.data("verdict"), "wrong");
  assert.equal((await second.send(stale.clicking(best.from, best.to))).data("verdict"), "wrong");

  const { page } = await restarted.create(TRAIN);
  assert.deepEqual([page.position, page.text("#sitting b")], [SET[1], "Position 2 of 5"]);
  assert.equal((await first.reload()).data("verdict"), "wrong");
  assert.equal((await dataOf(visitor)).trainer.unsolved[0].misses, 1);
});

Deno.test("a commit that is applied but reports failure counts once", async () => {
  const faults = new Faults();
  using site = await openTestSite({ wrap: faults.wrap });
  const visitor = site.visitor();
  faults.onNextCommit("appliedButThrows");
  const exercise = await visitor.create(TRAIN), { from, to } = badMove(exercise.page);
  for (const cell of [from, to]) {
    faults.onNextCommit("appliedButThrows");
    await exercise.sendPlain(exercise.page.clicking(cell));
  }
  assert.equal(exercise.page.data("verdict"), "wrong");
  assert.equal((await dump(site.kv, "trainer-exercise")).length, 1);
  assert.equal((await visitor.create(TRAIN)).page.text("#sitting b"), "Position 2 of 5");
});

Deno.test("plain forms play an exercise, with no cookie, and bad input is refused", async () => {
  using site = await openTestSite();
  const { url } = await site.visitor().create({ game: " Lines", mode: "TRAIN" });
  const exercise = new Game(site.visitor(), url), { from, to } = bestMove(await exercise.reload());
  for (const [cell, fragment] of [[from, `#board-${from}`], [to, "#verdict"]] as const) {
    const reply = await exercise.visitor.post(url, exercise.page.clicking(cell), { accept: "text/html" });
    assert.equal(reply.response.headers.get("location"), url + fragment);
    await exercise.reload();
  }
  assert.equal(exercise.page.data("verdict"), "right");

  const { visitor } = exercise;
  const replies = [
    await visitor.post("/games", { ...TRAIN, seed: "1" }),
    await visitor.post("/games", { ...TRAIN, game: "link" }),
    await visitor.post(url, { cell: "x" }),
    await visitor.post("/games", { ...TRAIN, review: "x" }),
    await visitor.get(`/g/train-${"x".repeat(16)}`),
    await visitor.get(`/help?back=${url}`),
  ];
  assert.deepEqual(replies.map(({ code }) => code), [400, 400, 400, 404, 404, 200]);
});

Deno.test("an old answer tells what is due on the day that it is read", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.create(TRAIN);
  const [{ key }] = await dump(site.kv, "trainer-deck");
  await site.kv.set(key, { ...EMPTY_DECK, solved: [...FIXED_SET.keys()].slice(1) });
  const first = await train(visitor, "wrong");
  site.clock.now += DAY_MS;
  assert.doesNotMatch((await first.reload()).text("#answer"), /returns|all for today/);
  assert.match(first.page.text("#answer form"), /Train again/);

  const second = await train(visitor, "wrong");
  assert.match(second.page.text("#answer"), /returns in 3 days/);
  site.clock.now += 2 * DAY_MS;
  for (const old of [first, second]) assert.match((await old.reload()).text("#answer"), /returns tomorrow/);
});

Deno.test("the refusal of an unknown mode lists `train` for Lines alone", async () => {
  using site = await openTestSite();
  const refusalOf = async (game: string) =>
    (await site.visitor().post("/games", { game, mode: "trian" })).text("main");
  assert.match(await refusalOf("lines"), /use one of classic, .*, train\./);
  assert.doesNotMatch(await refusalOf("link"), /train/);
});

Deno.test("with nothing due, Train says when the next position returns, or that all are solved", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.create(TRAIN);
  const [{ key }] = await dump(site.kv, "trainer-deck");
  await site.kv.set(key, { ...EMPTY_DECK, solved: [...FIXED_SET.keys()].slice(1) });
  for (const [verdict, words] of [["wrong", /returns tomorrow/], ["right", /solved them all/]] as const) {
    const { page } = await train(visitor, verdict);
    assert.match(page.text("#summary"), /of 1 right\. That is all for today/);
    assert.equal(page.find("#answer form"), null);
    const path = (await visitor.post("/games", TRAIN)).response.headers.get("location")!;
    assert.match((await visitor.get(path)).text("#trainer"), words);
    site.clock.now += DAY_MS;
  }
});
