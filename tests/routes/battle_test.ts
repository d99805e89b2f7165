import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import { BATTLE, battleIn, give, itemsOf, removePairs, tilesOn, use } from "../support/battle.ts";
import { clearBoard } from "../support/moves.ts";
import { TO_START_MS } from "../support/play_now.ts";
import { act, gameIn, gather, getReady, listen, ofSeats, startRace, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

const THREE = ["Ann", "Bo", "Cy"];

Deno.test("six pairs earn an item, and three do for whoever is behind; there are no hints", async () => {
  using site = await openTestSite();
  const { games: [ann, bo] } = await startRace(site, ["Ann", "Bo"], BATTLE);
  assert.deepEqual(itemsOf(await removePairs(ann, 5)), []);
  assert.equal(itemsOf(await removePairs(ann, 1)).length, 1);
  assert.match(ann.page.text("#notice"), /You got a/);
  assert.deepEqual(itemsOf(await removePairs(bo, 2)), []);
  assert.deepEqual(itemsOf(await removePairs(bo, 1)), itemsOf(ann.page));
  assert.equal((await bo.press("hint")).all("[data-hint], [value=hint]").length, 0);
});

Deno.test("a freeze goes to the leader, lasts 3 s, and protects them for 3 s more", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo, cy] } = await startRace(site, THREE, BATTLE);
  await removePairs(cy, 1);
  await give(site.kv, ann, "freeze", "freeze", "scramble");
  assert.deepEqual(itemsOf(await use(ann, "freeze")), ["freeze", "scramble"]);
  assert.equal((await cy.reload()).data("frozen"), "");
  assert.equal((await bo.reload()).data("frozen"), null);
  assert.match((await people[2].get(url)).text("#news"), /Ann froze you/);
  assert.match((await people[0].get(url)).text("#news"), /You froze Cy/);
  assert.match((await people[2].get(`${url}?lang=zh-CN`)).text("#news"), /Ann把你冻住了/);
  assert.equal(cy.page.all("#board [data-kind]:not([aria-disabled])").length, 0);

  site.clock.now += 2999;
  assert.equal(tilesOn(await removePairs(cy, 1)), 94);
  site.clock.now += 1;
  assert.equal(tilesOn(await removePairs(cy, 1)), 92);
  assert.deepEqual([cy.page.data("frozen"), cy.page.all("#board [data-kind][aria-disabled]").length], [
    null,
    0,
  ]);

  site.clock.now += 2999;
  assert.equal((await use(ann, "freeze", 3)).data("notice"), "itemRefused");
  await use(ann, "freeze");
  assert.equal((await bo.reload()).data("frozen"), "");
  site.clock.now += 1;
  assert.deepEqual(itemsOf(await use(ann, "scramble", 3)), []);
});

Deno.test("taps that were on their way take no tile after a block or a scramble", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startRace(site, ["Ann", "Bo"], BATTLE);
  const dealt = bo.page, after = await removePairs(bo, 3);
  const emptied = [...after.board.cells.keys()].filter((cell) => !after.board.cells[cell]);
  await give(site.kv, ann, "block", "scramble");
  await use(ann, "block");
  for (const page of [dealt, after]) {
    for (const cell of emptied) {
      assert.deepEqual((await bo.send(page.clicking(cell))).cells("[aria-pressed]"), []);
    }
  }
  assert.equal(tilesOn(bo.page), 96);
  assert.deepEqual(ofSeats(await people[0].get(url), "progress"), [0, 0]);

  site.clock.now += 3000;
  await use(ann, "scramble");
  assert.equal(tilesOn(await removePairs(bo, 1)), 96);
  assert.equal((await clearBoard(bo)).status, "won");
});

Deno.test("a plain form uses an item and leads back to the room, and sent twice it uses one", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann] } = await startRace(site, THREE, BATTLE);
  const form = (await give(site.kv, ann, "bomb", "bomb")).hiddenFields("#play");
  form.set("item", "bomb");
  for (const _ of [1, 2]) {
    const answer = await people[0].post(ann.url, form, { referer: `http://localhost${url}` });
    assert.equal(answer.response.headers.get("location"), url);
  }
  assert.deepEqual([itemsOf(await ann.reload()), tilesOn(ann.page)], [["bomb"], 94]);
});

Deno.test("bad fields are refused, and an item that is not held does nothing", async () => {
  using site = await openTestSite();
  const { url, people: [host], games: [ann, bo] } = await startRace(site, ["Ann", "Bo"], BATTLE);
  for (const form of [{}, { item: "sword" }, { item: "freeze", target: "Bo" }] as object[]) {
    assert.equal((await host.post(ann.url, { do: "use", ...form })).code, 400);
  }
  await use(ann, "freeze");
  assert.equal((await bo.reload()).data("frozen"), null);
  assert.equal((await use(await host.start({ game: "link" }), "bomb")).board.cells.includes(0), false);
  const bad = [{ game: "lines" }, { seats: 9 }, { stage: 1 }, { kind: "race", teams: "on" }, { kind: "war" }];
  for (const form of bad as object[]) {
    assert.equal((await host.post("/rooms", { ...BATTLE, ...form })).code, 400);
  }
  assert.equal((await host.post("/play", { game: "lines", kind: "battle" })).code, 400);
  assert.equal((await host.post("/games", { game: "link", mode: "battle" })).code, 400);
  assert.equal((await host.post(url, { do: "team", team: 3 })).code, 400);
});

Deno.test("a room's stream tells who did what, and has the target fetch their board", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann] } = await startRace(site, ["Ann", "Bo"], BATTLE);
  await using stream = await listen(site.app.request, url, people[1]);
  await stream.until();
  await give(site.kv, ann, "scramble");
  await use(ann, "scramble");
  while (!/event: board/.test(stream.heard()) || !/Ann shuffled your board/.test(stream.heard())) {
    assert.ok(await stream.nextEvent());
  }
});

Deno.test("teams must be even, team-mates cannot be hit, and the winner's team wins", async () => {
  using site = await openTestSite();
  const { url, people } = await gather(site, [...THREE, "Di"], { ...BATTLE, teams: "on", rows: 2, cols: 4 });
  assert.deepEqual(ofSeats(await people[0].get(url), "team"), [1, 2, 1, 2]);
  await act(people[1], url, "team");
  await getReady(url, people);
  await act(people[0], url, "start");
  const uneven = await people[0].get(url);
  assert.deepEqual([statusOf(uneven), ofSeats(uneven, "team")], ["waiting", [1, 1, 1, 2]]);
  assert.match(uneven.text("#room-heading"), /same size/);

  await act(people[2], url, "team", { team: 2 });
  site.clock.now += 3000;
  const [ann, bo, cy, di] = await Promise.all(people.map((person) => gameIn(person, url)));
  assert.deepEqual(ann.page.all(".aim").map((input) => input.getAttribute("value")), ["", "3", "4"]);
  await removePairs(bo, 1);
  await give(site.kv, ann, "freeze");
  assert.deepEqual(itemsOf(await use(ann, "freeze", 2)), ["freeze"]);
  await use(ann, "freeze");
  assert.deepEqual([(await bo.reload()).data("frozen"), (await cy.reload()).data("frozen")], [null, ""]);

  await clearBoard(di);
  site.clock.now += 30_000;
  const done = await people[2].get(url);
  assert.deepEqual(ofSeats(done, "wins"), [0, 0, 1, 1]);
  assert.match(done.text("#room-heading h2"), /Blue team wins/);
  assert.equal((await people[2].get("/me")).text('[data-mode="link-battle"] [data-total="won"]'), "1");
});

Deno.test("computers even out the teams, and the teams go when the host chooses a race", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"], { ...BATTLE, teams: "on" });
  for (const pace of ["slow", "fast"]) await act(ann, url, "add", { pace });
  await act(bo, url, "team");
  assert.deepEqual(ofSeats(await ann.get(url), "team"), [1, 1, 2, 2]);
  await act(ann, url, "set", { game: "link" });
  assert.deepEqual(ofSeats(await ann.get(url), "team"), [null, null, null, null]);
});

Deno.test("a computer attacks by the next request, suffers a freeze, and can be skipped", async () => {
  using site = await openTestSite();
  const { url, people: [host] } = await gather(site, ["Ann"], BATTLE);
  await act(host, url, "add", { pace: "fast" });
  await act(host, url, "start");
  site.clock.now += 3000;
  const ann = await gameIn(host, url),
    computerPairs = async () => ofSeats(await host.get(url), "progress")[1];
  await give(site.kv, ann, "freeze");
  await use(ann, "freeze");
  site.clock.now += 4000;
  assert.equal(await computerPairs(), 0);

  // Its third item at the latest is an attack, whose time runs from now.
  site.clock.now += 35_000;
  await ann.reload();
  assert.deepEqual((await battleIn(site.kv, ann)).hits.map(({ at, from }) => [at, from]), [[
    site.clock.now,
    2,
  ]]);

  await ann.press("resign");
  await act(host, url, "skip");
  const done = await host.get(url);
  assert.deepEqual([statusOf(done), ofSeats(done, "place"), await computerPairs()], ["done", [2, 1], 48]);
  site.clock.now += 91 * DAY_MS;
  await sweep(site.site);
  assert.deepEqual((await dump(site.kv)).filter(({ key }) => /^match/.test(String(key[0]))), []);
});

Deno.test("a backup taken in mid-battle plays on to the same result", async () => {
  using site = await openTestSite();
  using copy = await openTestSite();
  const { url, people: [host] } = await gather(site, ["Ann"], BATTLE);
  for (const pace of ["fast", "fast"]) await act(host, url, "add", { pace });
  await act(host, url, "start");
  site.clock.now += 30_000;
  await host.get(url);
  const lines = await Array.fromAsync(exportLines(site.site, () => assert.fail("A record was left out")));
  await importLines(copy.site, () => lines);

  copy.clock.now = site.clock.now += 180_000;
  const [original, restored] = await Promise.all([site, copy].map((one) => one.visitor().get(url)));
  assert.deepEqual([statusOf(restored), restored.text("#seats")], ["done", original.text("#seats")]);
});

Deno.test("Play now seats battlers together with computers, counts them, and rates nobody", async () => {
  using site = await openTestSite();
  const [ann, bo, racer] = [site.visitor(), site.visitor(), site.visitor()];
  const press = async (visitor = ann, form = BATTLE) =>
    (await visitor.post("/play", form)).response.headers.get("location")!;
  const url = await press();
  assert.equal(await press(bo), url);
  assert.notEqual(await press(racer, { game: "link", kind: "race" }), url);
  site.clock.now += TO_START_MS;
  const [game] = [await gameIn(ann, url), await gameIn(bo, url)];
  assert.deepEqual(game.page.all("[data-seat]").map((seat) => seat.getAttribute("data-rival")), [
    "person",
    "person",
    "computer",
    "computer",
  ]);
  assert.deepEqual(["rows", "cols", "ms-left"].map((name) => game.page.data(name)), ["8", "12", "180000"]);
  assert.match((await racer.get("/")).text(".way-in"), /2/);

  await clearBoard(game);
  site.clock.now += 30_000;
  const done = await ann.get(url);
  assert.deepEqual([ofSeats(done, "place")[0], ofSeats(done, "rating")], [1, [null, null, null, null]]);
  assert.equal(done.find("#next-step form [name=kind]").getAttribute("value"), "battle");
  assert.deepEqual([await dump(site.kv, "ladder"), await dump(site.kv, "play-recording")], [[], []]);
  assert.ok((await ann.get("/")).find('form[action="/play"] [value=battle]'));
});

Deno.test("a replay shows each item, and its deal can be reviewed and played again as Basic", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startRace(site, ["Ann", "Bo"], BATTLE);
  await removePairs(ann, 2);
  await give(site.kv, bo, "block");
  await use(bo, "block");
  await give(site.kv, ann, "bomb");
  await use(ann, "bomb");
  site.clock.now += 180_000;
  const replay = (await people[0].get(url)).find("#seat-1 a").getAttribute("href").split("?")[0];
  const [blocked, bombed] = await Promise.all([3, 4].map((move) => people[1].get(`${replay}?move=${move}`)));
  assert.deepEqual([blocked.text("#aside"), blocked.all(".dropped").length], ["Block · from a rival", 4]);
  assert.deepEqual([bombed.text("#aside"), tilesOn(bombed)], ["Bomb · used", 94]);
  assert.equal((await people[0].get(`${replay}/review`)).code, 200);
  const again = await people[1].start({ replay: replay.slice(3), move: 3 });
  assert.deepEqual([again.page.data("items"), (await clearBoard(again)).status], [null, "won"]);
});

Deno.test("a block on a full board, and an aim at an immune rival, are told as they are", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startRace(site, THREE, BATTLE);
  await give(site.kv, ann, "block", "scramble", "freeze");
  await use(ann, "block", 2);
  assert.equal(tilesOn(await bo.reload()), 96);
  assert.match(bo.page.html, /Block found no room on your board/);
  assert.match((await people[0].get(url)).text("#news"), /Your Block found no room on Bo's board/);
  assert.match((await people[1].get(url)).text("#news"), /Ann's Block found no room on your board/);

  assert.match((await use(ann, "freeze", 2)).html, /That rival cannot be hit/);
  await use(ann, "scramble");
  assert.match((await use(ann, "freeze", 2)).html, /nobody to hit/);
});
