import assert from "node:assert/strict";
import { beginAGame, gamesToContinue, historyOf } from "../support/players.ts";
import { startRace } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

Deno.test("the Continue list is in the order of play at any length, and a discard publishes nothing", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), games = [];
  for (let i = 0; i < 52; i++) {
    games.unshift(await beginAGame(ann));
    test.clock.now += 100;
  }
  const oldest = games.pop()!;
  await oldest.click(2, 3);
  assert.deepEqual(await gamesToContinue(ann), [oldest, ...games].map(({ url }) => url));

  const stranger = (await beginAGame(test.visitor())).visitor;
  assert.equal((await stranger.post("/me/discard", { id: oldest.id })).code, 404);
  assert.equal(
    (await ann.post("/me/discard", (await ann.get("/")).hiddenFields(".unfinished > form"))).code,
    303,
  );
  assert.equal((await ann.get(oldest.url)).code, 404);
  assert.deepEqual([(await gamesToContinue(ann)).length, await historyOf(ann)], [51, []]);
});

Deno.test("games with no move do not pile up, and a paused board has no picture", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), first = await ann.start({ game: "link", board: "1122" });
  let last = first;
  for (let i = 0; i < 4; i++) {
    test.clock.now++;
    last = await ann.start({ game: "link", board: "1122" });
  }
  assert.deepEqual(await gamesToContinue(ann), [last.url]);
  test.clock.now++;
  await first.click(0, 1);
  assert.deepEqual(await gamesToContinue(ann), [first.url, last.url]);
  test.clock.now++;
  await (await ann.start({ game: "link" })).press("pause");
  const rows = (await ann.get("/")).all(".waiting-game");
  assert.deepEqual(rows.map((row) => row.querySelector("path") !== null), [false, true, true]);
});

Deno.test("of many kinds of game with no move only a few stay listed, and an erasure finds them all", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), real = await beginAGame(ann), urls = [];
  for (let level = 1; level <= 8; level++) {
    test.clock.now++;
    urls.unshift((await ann.create({ game: "link", mode: "levels", level })).url);
  }
  const daily = await ann.start({ game: "lines", mode: "daily" });
  await ann.post("/me/discard", { id: daily.id });
  assert.deepEqual(await gamesToContinue(ann), [...urls.slice(0, 5), real.url]);
  await ann.post("/me/delete", { confirm: "on" });
  assert.deepEqual([await dump(test.kv, "game"), await dump(test.kv, "unlisted")], [[], []]);
});

Deno.test("a racer's game leads to its room, and then joins their history", async () => {
  using test = await openTestSite();
  const { url, people: [ann], games: [game] } = await startRace(test, ["Ann", "Bob"]);
  assert.deepEqual(await gamesToContinue(ann), [url]);
  await game.press("resign");
  assert.deepEqual([await gamesToContinue(ann), await historyOf(ann)], [[], [0]]);
});
