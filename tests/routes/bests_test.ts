import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { addSummary } from "../../core/players/history.ts";
import type { Summary } from "../../core/store/history.ts";
import { accept, challenge, replayOf } from "../support/challenges.ts";
import { cardOf, winAfter } from "../support/figures.ts";
import { ALMOST_A_LINE, removeAPair, scoreAtLeast } from "../support/moves.ts";
import { dataOf, winAPair } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";

const BASIC = { game: "link" }, LEVELS = { game: "link", mode: "levels" };
const PRACTICE = /Practice: this game sets no best/;

Deno.test("a custom game has a best of its own, and leaves its mode's card alone", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), tiny = { ...BASIC, rows: 2, cols: 2, seconds: 3600 };
  await winAfter(test, await ann.create(BASIC), 2);
  await winAfter(test, await ann.create(tiny), 1);
  assert.deepEqual(await cardOf(ann, "link-basic"), ["2", "2", "2290"]);
  assert.match(await winAfter(test, await ann.create(tiny), 5), /Your best is 18015/);
});

Deno.test("Lines on 9 × 9 and on 10 × 10 each have a best, and the card names both", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), scores: number[] = [];
  for (const size of [10, 9]) {
    const game = await ann.start({ game: "lines", size });
    scores.push((await scoreAtLeast(game, (scores[0] ?? 0) + 1)).score);
    await game.press("resign");
  }
  assert.equal((await cardOf(ann, "lines-classic"))[2], `${scores[0]}`);
  const note = (await ann.get("/me")).text('[data-mode="lines-classic"] p');
  assert.match(note, new RegExp(`10×10: ${scores[0]} .*9×9: ${scores[1]}$`));
});

Deno.test("a daily puzzle's best is not the best of Basic", async () => {
  using test = await openTestSite();
  const ann = test.visitor();
  await winAfter(test, await ann.create(BASIC), 20);
  await winAfter(test, await ann.create({ ...BASIC, mode: "daily" }), 2);
  assert.match(await winAfter(test, await ann.create(BASIC), 30), /Your best is 2200/);
  assert.deepEqual([(await cardOf(ann, "link-basic"))[2], (await cardOf(ann, "link-daily"))[2]], [
    "2200",
    "1810",
  ]);
});

Deno.test("each weekday's daily Link has a best of its own", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), daily = { ...BASIC, mode: "daily" };
  await winAfter(test, await ann.create(daily), 2);
  test.clock.now += 3 * DAY_MS;
  assert.doesNotMatch(await winAfter(test, await ann.create(daily), 2), /Your best/);
  test.clock.now += 4 * DAY_MS;
  assert.match(await winAfter(test, await ann.create(daily), 30), /Your best is 1810/);
});

Deno.test("a deal that the player could have known is practice: it sets no best, and says so", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), first = await ann.create(BASIC), daily = { ...BASIC, mode: "daily" };
  assert.doesNotMatch(await winAfter(test, first, 20), PRACTICE);
  assert.doesNotMatch(await winAfter(test, await ann.create(daily), 20), PRACTICE);
  const dare = await challenge(first), { bests } = await dataOf(ann);
  const known = [
    () => ann.create({ ...BASIC, seed: "known" }),
    () => ann.create({ replay: replayOf(first) }),
    () => ann.create({ replay: replayOf(first), move: 40 }),
    () => ann.create(daily),
    () => accept(ann, dare),
    () => ann.create({ ...LEVELS, practice: "on" }),
    () => ann.create({ ...LEVELS, level: 2 }),
  ];
  for (const create of known) {
    const game = await create(), result = await winAfter(test, game, 1);
    assert.match(result, PRACTICE, `${create}`);
    assert.doesNotMatch(result, /new record|Your best (is|was)/);
    await game.press("resign");
    test.clock.now += 1000;
    assert.match((await ann.get("/me")).text(".history small"), /Practice/);
  }
  const data = await dataOf(ann);
  assert.deepEqual([data.bests, data.badges], [bests, { "level-1": 1, "level-2": 1 }]);
  assert.deepEqual(await cardOf(ann, "link-basic"), ["5", "4", "2200"]);
  assert.equal((await cardOf(ann, "link-levels"))[2], "–");
});

Deno.test("a friend's first try at a challenge can be a best, and the second cannot", async () => {
  using test = await openTestSite();
  const bob = test.visitor(), game = await test.visitor().create(BASIC);
  await winAfter(test, game, 5);
  const dare = await challenge(game);
  assert.doesNotMatch(await winAfter(test, await accept(bob, dare), 20), PRACTICE);
  assert.match(await winAfter(test, await accept(bob, dare), 1), PRACTICE);
  assert.equal((await cardOf(bob, "link-basic"))[2], "2200");
});

Deno.test("a typed position of Lines shows no best that will not be kept", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), game = await ann.start({ game: "lines", board: ALMOST_A_LINE });
  const page = await game.click(48, 4);
  assert.deepEqual([page.score, page.text("#best")], [10, "0"]);
  const result = (await game.press("resign")).text("#result");
  assert.match(result, PRACTICE);
  assert.doesNotMatch(result, /record/);
  assert.deepEqual((await dataOf(ann)).bests, {});
});

Deno.test("a run counts up to its last cleared level, and its result, row and card say so", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), run = await ann.create(LEVELS);
  await winAfter(test, run, 2);
  assert.deepEqual(await cardOf(ann, "link-levels"), ["0", "0", "2290"]);
  assert.match((await ann.get("/me")).text('[data-mode="link-levels"] p'), /even while it goes on/);
  await run.press("next");
  for (let pair = 0; pair < 3; pair++) await removeAPair(run);
  assert.match((await run.press("resign")).text("#result"), /2320 points.*Counts as 2290/s);
  assert.match((await ann.get("/me")).text(".history li"), /Reached level 2 · Counts as 2290.*2320/s);
  assert.deepEqual(await cardOf(ann, "link-levels"), ["1", "0", "2290"]);
});

Deno.test("a race's summary is counted once, is won as it says, and shows its place", async () => {
  using test = await openTestSite();
  const ann = test.visitor();
  await winAPair(ann);
  const { id } = await dataOf(ann);
  const race = {
    format: 2,
    puzzle: "lines",
    mode: "race",
    options: {},
    moves: 9,
    facts: {},
    racers: 3,
  } as const;
  const summaries: Summary[] = [
    { ...race, replay: "first", at: test.clock.now + 1, score: 20, counted: 20, won: true, place: 1 },
    { ...race, replay: "second", at: test.clock.now + 2, score: 40, counted: 40, won: false, place: 2 },
  ];
  for (const summary of [...summaries, ...summaries]) {
    await test.site.store.transact(id, (tx) => addSummary(tx, id, summary));
  }
  assert.deepEqual(await cardOf(ann, "lines-race"), ["2", "1", "40"]);
  const rows = (await ann.get("/me")).all(".history [data-place]");
  assert.deepEqual(rows.map((row) => /No\. \d of 3/.exec(row.textContent)![0]), ["No. 2 of 3", "No. 1 of 3"]);
});

Deno.test("the par star agrees with the seconds that the result shows", async () => {
  using test = await openTestSite();
  for (const [seconds, shown, star] of [[34.5, 35, true], [35, 35, true], [35.001, 36, false]] as const) {
    const game = await test.visitor().create({ game: "link", mode: "journey" });
    assert.match(await winAfter(test, game, seconds), new RegExp(`${shown} seconds used`));
    assert.equal(game.page.all(".goals .won").some((goal) => /Within 35 s/.test(goal.textContent)), star);
  }
});

Deno.test("a practice stage shows no star goals", async () => {
  using test = await openTestSite();
  const game = await test.visitor().create({ game: "link", mode: "journey", stage: 2 });
  for (const control of ["start", "pause"]) {
    const page = await game.press(control);
    assert.doesNotMatch(page.text("#game"), /★|Within/);
    assert.equal(page.text("#chain"), "0");
  }
});
