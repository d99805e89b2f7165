import assert from "node:assert/strict";
import { Faults } from "../support/faults.ts";
import { anyMove, clearBoard, removeAPair } from "../support/moves.ts";
import { act, gameIn, gather, getReady, ofSeats, startRace, statusOf, TINY } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

for (const form of [TINY, { game: "lines" }, { game: "lines", mode: "98" }]) {
  Deno.test(`all get one deal at one moment, and no piece before it: ${Object.values(form)}`, async () => {
    using site = await openTestSite();
    const { url, people } = await gather(site, ["Ann", "Bo"], form);
    await getReady(url, people);
    site.clock.now += 2999;
    const early = await gameIn(people[0], url);
    assert.equal(statusOf(early.page), "counting");
    for (const page of [early.page, await early.press("start"), await site.visitor().get(url)]) {
      assert.equal(page.all("[data-kind], [data-landing], .miniature path").length, 0);
    }

    site.clock.now += 1;
    const [ann, bo] = await Promise.all(people.map((person) => gameIn(person, url)));
    assert.deepEqual([statusOf(ann.page), ann.page.status], ["racing", "playing"]);
    assert.equal(ann.page.position, bo.page.position);
    assert.ok(ann.page.all(".miniature path").length >= 2);
    const watched = await site.visitor().get(url);
    assert.ok(!ann.page.html.includes(bo.id) && !watched.html.includes(ann.id) && !watched.find("#game"));
  });
}

Deno.test("the first clear leaves the others 30 s, though no one looks at the room", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo, cy] } = await startRace(site, ["Ann", "Bo", "Cy"]);
  site.clock.now += 1000;
  await removeAPair(cy);
  site.clock.now += 1000;
  await removeAPair(ann);
  await clearBoard(bo);
  site.clock.now += 29_999;
  assert.equal((await ann.reload()).data("ms-left"), "1");
  site.clock.now += 1;
  assert.equal((await removeAPair(ann)).status, "over");

  const done = await people[0].get(url);
  assert.equal(statusOf(done), "done");
  assert.deepEqual(ofSeats(done, "progress"), [1, 4, 1]);
  assert.deepEqual(ofSeats(done, "place"), [3, 1, 2]);
  assert.deepEqual(ofSeats(done, "wins"), [0, 1, 0]);
  assert.deepEqual(await dump(site.kv, "score"), []);

  await getReady(url, people);
  site.clock.now += 3000;
  const again = await gameIn(people[0], url);
  assert.notEqual(again.id, ann.id);
  assert.equal(again.page.find("#room").getAttribute("data-round"), "2");
  assert.deepEqual([ofSeats(again.page, "progress"), ofSeats(again.page, "wins")], [[0, 0, 0], [0, 1, 0]]);
  assert.equal((await dump(site.kv, "match")).length, 2);
});

Deno.test("replays open when the round ends, and not before", async () => {
  using site = await openTestSite();
  const { url, games: [ann, bo] } = await startRace(site, ["Ann", "Bo"]);
  await clearBoard(ann);
  const replay = `/r/${(await site.kv.get<{ replay: string }>(["game", ann.id])).value!.replay}`;
  assert.equal((await site.visitor().get(replay)).all("[data-kind]").length, 0);
  await bo.press("resign");
  assert.equal((await site.visitor().get(replay)).all("#game [data-cell][data-kind]").length, 8);
  assert.ok((await site.visitor().get(url)).find(`a[href^="${replay}"]`));
});

Deno.test("two who finish together on two instances get one order, and one win", async () => {
  using site = await openTestSite();
  const instances = [site, site.instance()];
  let made = 0;
  const { url, people, games } = await startRace({ ...site, visitor: () => instances[made++].visitor() }, [
    "A",
    "B",
  ]);
  await Promise.all(games.map(clearBoard));
  for (const page of await Promise.all(people.map((person) => person.get(url)))) {
    assert.deepEqual([ofSeats(page, "place"), ofSeats(page, "wins")], [[1, 2], [1, 0]]);
  }
});

Deno.test("a racer's move checks nothing that a rival's writes", async () => {
  const faults = new Faults();
  using site = await openTestSite({ wrap: faults.wrap });
  const { games } = await startRace(site, ["A", "B", "C", "D"]);
  faults.calls = 0;
  await Promise.all(games.map(removeAPair));
  // Moves that come together may share a commit. A conflict would add a read and a second commit.
  assert.ok(faults.calls > 0 && faults.calls <= games.length, `${faults.calls} calls`);
});

Deno.test("a round of Lines ends at its time, and a move that scores nothing keeps a racer's place", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann] } = await startRace(site, ["Ann", "Bo"], { game: "lines", size: 9 });
  site.clock.now += 179_999;
  await ann.click(...anyMove(ann.page.board));
  assert.equal(statusOf(await people[0].get(url)), "racing");
  site.clock.now += 1;
  assert.deepEqual(ofSeats(await people[0].get(url), "place"), [1, 2]);
  assert.equal((await ann.reload()).status, "over");
});

Deno.test("a computer races by the clock alone, alike on every instance, and does not give its end away", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"], {
    game: "link",
    rows: 10,
    cols: 16,
    seconds: 300,
  });
  await act(ann, url, "add", { pace: "fast" });
  await act(ann, url, "ready");
  site.clock.now += 33_000;
  const game = await gameIn(ann, url), [, pairs] = ofSeats(game.page, "progress");
  assert.equal(game.page.data("ms-left"), "270000");
  assert.ok(pairs! > 15 && pairs! < 40);
  assert.deepEqual(ofSeats(await site.instance().visitor().get(url), "progress"), [0, pairs]);
  assert.match(game.page.text('[data-seat="2"]'), /computer/);

  site.clock.now += 120_000;
  assert.equal((await game.reload()).status, "over");
  assert.deepEqual(ofSeats(await ann.get(url), "place"), [2, 1]);
});

Deno.test("a round whose process died before it made the games goes on", async () => {
  const faults = new Faults();
  using site = await openTestSite({
    wrap: faults.wrap,
    retryPolicy: { callMs: 1000, totalMs: 1000, attempts: 1 },
  });
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
  await act(ann, url, "ready");
  let commits = 0;
  faults.choose = (call) => call === "commit" && ++commits > 1 ? "locked" : undefined;
  assert.equal((await bo.post(url, { do: "ready" })).code, 503);
  faults.choose = () => undefined;
  site.clock.now += 5000;
  assert.equal((await gameIn(ann, url)).page.data("ms-left"), "118000");
  assert.equal((await dump(site.kv, "game")).length, 2);
});

Deno.test("when the round is done, the room and the game offer its review and a challenge", async () => {
  using site = await openTestSite();
  const { url, people: [ann], games } = await startRace(site, ["Ann", "Bo"]);
  const offers = async (path: string) =>
    (await ann.get(path)).all('a[href$="/review"], form[action="/challenges"]').length;
  await clearBoard(games[0]);
  assert.deepEqual([await offers(url), await offers(games[0].url)], [0, 0]);
  await games[1].press("resign");
  const room = await ann.get(url), replay = room.find("#next-step [name=replay]").getAttribute("value");
  assert.ok(room.find(`#next-step a[href="/r/${replay}/review"]`));
  assert.ok((await ann.get(games[0].url)).find(`#result a[href="/r/${replay}"]`));
  assert.equal(await offers(games[0].url), 2);
});

Deno.test("a race's replay, review and challenge lead back to the room, for those with a seat alone", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo], games } = await startRace(site, ["Ann", "Bo"]);
  await clearBoard(games[0]);
  await games[1].press("resign");
  const room = await ann.get(url), replay = room.find("#next-step [name=replay]").getAttribute("value");
  assert.match(room.text("[aria-current] .note"), /Host$/);
  assert.equal((await bo.get(`${url}?lang=zh-CN`)).text("#room-heading h2"), "Ann 获胜");
  const challenge = (await ann.post("/challenges", { replay })).response.headers.get("location")!;
  for (const path of [`/r/${replay}`, `/r/${replay}/review`, challenge]) {
    for (const seated of [ann, bo]) {
      assert.equal((await seated.get(path)).find(".bar a").getAttribute("href"), url);
    }
    assert.ok(!(await site.visitor().get(path)).html.includes(url.slice(-8)), path);
  }
  assert.match((await ann.get("/")).text("#challenges small"), /^\d+ points · Jan 15 · /);
});
