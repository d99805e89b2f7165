import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { cleanName } from "../../core/players/names.ts";
import { winLink } from "../support/autoplay.ts";
import { loseEndgame, removerOf, winEndgame } from "../support/link_play.ts";
import { dataOf } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";
import { HTMX } from "../support/visitor.ts";

/** What a result screen says, to the game's player and to anyone else. */

Deno.test("a cleared level is compared with the best, and a run that ends tells the best as it now is", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), said = [];
  for (const waitMs of [100_000, 1000]) {
    const run = await ann.start({ game: "link", mode: "levels" });
    test.clock.now += waitMs;
    await winLink(test.site, run.id);
    for (const control of ["start", "resign"]) {
      said.push((await run.press(control)).find(".best")?.textContent);
    }
  }
  assert.deepEqual(said, [
    undefined,
    "Your best is 1800",
    "A new record! Your best was 1800",
    "Your best is 2295",
  ]);
});

Deno.test("an endgame's best is its fewest attempts, and its chart shows those of each win", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), said = [];
  for (const attempts of [2, 1, 3]) {
    const game = await ann.start({ game: "link", mode: "endgame" });
    for (let attempt = 1; attempt < attempts; attempt++) {
      await loseEndgame(game.page, removerOf(game));
      await game.press("rewind");
    }
    said.push((await winEndgame(game.page, removerOf(game))).find(".best")?.textContent);
    test.clock.now++;
  }
  assert.deepEqual(said, [undefined, "A new record! Your best was 2 attempts", "Your best is 1 attempt"]);
  await (await ann.start({ game: "link", mode: "endgame" })).press("resign");
  const me = await ann.get("/me");
  assert.deepEqual(me.all("[data-total]").map((total) => total.textContent), ["4", "3", "1"]);
  assert.match(me.find(".recent").getAttribute("aria-label"), /: 2, 1, 3$/);
});

Deno.test("a daily endgame earns its day though every move was taken back", async () => {
  using test = await openTestSite();
  // This seed deals an endgame that can be lost with its first pair, so that the rewind takes every move back.
  await test.kv.set(["seed", Math.floor(test.clock.now / DAY_MS)], { format: 3, seed: "SEED0" });
  const ann = test.visitor(), game = await ann.start({ game: "link", mode: "endgame-daily" });
  assert.equal((await loseEndgame(game.page, removerOf(game))).lostAt, 1);
  await game.press("rewind");
  assert.match((await game.press("resign")).text("samp"), /1-day streak/);
});

Deno.test("a first try's line to share says if it had help, or ended late", async () => {
  using test = await openTestSite();
  const daily = () => test.visitor().start({ game: "lines", mode: "daily" });
  const [plain, hinted, late] = [await daily(), await daily(), await daily()];
  await hinted.press("hint");
  const marks = [];
  for (const game of [plain, hinted, late]) {
    if (game === late) test.clock.now += DAY_MS;
    marks.push((await game.press("resign")).text("samp").match(/with help|finished late|unranked/g));
  }
  assert.deepEqual(marks, [null, ["with help"], ["finished late"]]);
});

Deno.test("a stranger names only an entry that has no name, and is told nothing as if it were theirs", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), stranger = test.visitor();
  await winLink(test.site, (await ann.create({ game: "link" })).id);
  const game = await ann.create({ game: "link", mode: "daily" });
  await winLink(test.site, game.id);
  await stranger.post(game.url, { do: "name", name: "Ann" });
  const seen = await stranger.post(game.url, { do: "name", name: "Ann" }, HTMX);
  assert.deepEqual([seen.text("#naming"), seen.all("#name").length], ["This game is listed under Ann", 0]);
  for (const name of ["Bea", ""]) {
    const refused = await stranger.post(game.url, { do: "name", name });
    assert.deepEqual([refused.code, /has a name already/.test(refused.text("main"))], [403, true]);
  }
  assert.doesNotMatch(seen.text("#result"), /Your|You are/);
  assert.equal(seen.text("#result .actions"), "Play today's puzzle");

  const { name, leaderboards } = await dataOf(ann);
  assert.deepEqual([name, ...leaderboards.map((entry: { name: string }) => entry.name)], [
    "Ann",
    "Ann",
    "Ann",
  ]);
  await game.send({ do: "name", name: "Bea" });
  assert.match(
    (await game.reload()).text("#result"),
    /You are listed as Bea.*Try again, unranked/,
  );
});

Deno.test("a name that is sent again with its key acts no more", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), game = await ann.create({ game: "link" });
  await winLink(test.site, game.id);
  for (const [name, key] of [["Ann", "k1"], ["Bea", "k2"], ["Ann", "k1"]]) {
    await ann.post(game.url, { do: "name", name }, { "idempotency-key": key });
  }
  assert.equal((await dataOf(ann)).name, "Bea");
});

Deno.test("a name of symbols that are drawn as nothing is anonymous", () => {
  for (const blank of "\u{1d159}\u{13441}\u{13442}\ufffc\u303f") assert.equal(cleanName(blank), "");
});
