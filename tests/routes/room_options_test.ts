import assert from "node:assert/strict";
import { Random } from "../../core/base/random.ts";
import { LAST_STAGE, stageOf } from "../../core/link/journey/stages.ts";
import { CATALOGUES } from "../../views/languages.ts";
import { accept } from "../support/challenges.ts";
import type { LinkState } from "../../core/link/state.ts";
import { isTile } from "../../core/link/stones.ts";
import { soloSetupOf } from "../../core/play/replay.ts";
import { formOf, rulesOf } from "../../core/puzzles.ts";
import { challenge } from "../support/challenges.ts";
import { race } from "../support/matches.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { namesOn } from "../support/party.ts";
import {
  act,
  gameIn,
  gather,
  getReady,
  listen,
  ofSeats,
  startRace,
  statusOf,
  TINY,
} from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";

Deno.test("a bad option is refused by name, and only the host changes options, locks or ends", async () => {
  using site = await openTestSite();
  for (
    const bad of [{ seats: 1 }, { seats: 101 }, { rounds: 2 }, { names: "x" }, { play: "no" }, { stage: 0 }]
  ) {
    const answer = await site.visitor().post("/rooms", { game: "link", ...bad } as never);
    assert.deepEqual([answer.code, answer.text("main").includes(Object.keys(bad)[0])], [400, true]);
  }
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo", "Cy"]);
  for (const action of ["options", "lock", "unlock", "end", "restore"]) {
    assert.equal((await bo.post(url, { do: action, seat: 3 })).code, 403);
  }
  assert.equal((await ann.post(url, { do: "options", seats: 2 })).code, 400);
  await act(ann, url, "options", { seats: "２", play: "off" });
  const page = await ann.get(url);
  assert.deepEqual([ofSeats(page, "seat"), page.find("#option-seats").getAttribute("value")], [[2, 3], "2"]);
  await act(ann, url, "options", { seats: 30, play: "on" });
  assert.deepEqual(ofSeats(await ann.get(url), "seat"), [2, 3, 1]);
});

Deno.test("a locked room seats nobody, and says why", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"]), bo = site.visitor();
  await act(ann, url, "lock");
  await act(bo, url, "join");
  const page = await bo.get(url);
  assert.deepEqual([ofSeats(page, "seat"), page.text("#room-heading h2")], [[1], "This room is locked"]);
  await act(ann, url, "unlock");
  await act(bo, url, "join");
  assert.deepEqual(ofSeats(await bo.get(url), "seat"), [1, 2]);
});

Deno.test("a removal sticks, offers the lock, and can be undone in a locked room", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
  await act(ann, url, "remove", { seat: 2 });
  await act(bo, url, "join", { name: "Not Bo" });
  const page = await ann.get(url);
  assert.deepEqual(ofSeats(page, "seat"), [1]);
  assert.ok(page.find("#removals [value=lock]") && page.find("#removals [value=restore]"));
  await act(ann, url, "lock");
  await act(ann, url, "restore", { seat: 2 });
  assert.equal((await bo.get(url)).find("[aria-current]").id, "seat-2");
});

Deno.test("generated names are in each reader's language, and hide the players' own", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Annabel", "Bobby"]);
  await act(ann, url, "options", { names: "generated" });
  await act(site.visitor(), url, "join", { name: "Anonymous" });
  const [english, chinese] = [await bo.get(url), await bo.get(`${url}?lang=zh-CN`)];
  assert.match(namesOn(english).join(), /^(\w+ \w+,?){3}$/);
  assert.match(namesOn(chinese).join(), /^(\p{sc=Han}+,?){3}$/u);
  for (const page of [english, await site.visitor().get(`${url}/screen`)]) {
    assert.doesNotMatch(page.html, /Annabel|Bobby/);
  }
});

Deno.test("equal names are told apart, and each player's field keeps their own", async () => {
  using site = await openTestSite();
  const { url, people } = await gather(site, ["Ann", "ann", "Ann"]), page = await people[2].get(url);
  assert.deepEqual([namesOn(page), page.find("#name").getAttribute("value")], [
    ["Ann", "ann 2", "Ann 3"],
    "Ann",
  ]);
});

Deno.test("a series of three adds up points, breaks its tie by the last round, and then starts again", async () => {
  using site = await openTestSite();
  const { url, people } = await gather(site, ["Ann", "Bo", "Cy"], { ...TINY, rounds: 3 });
  for (const order of [[0, 1, 2], [1, 2, 0], [2, 0, 1]]) {
    await getReady(url, people);
    site.clock.now += 3000;
    for (const index of order) {
      site.clock.now += 100;
      await clearBoard(await gameIn(people[index], url));
    }
  }
  const page = await people[0].get(url);
  assert.deepEqual([ofSeats(page, "points"), page.text("#room-heading h2")], [
    [3, 3, 3],
    "Cy wins the series",
  ]);
  await getReady(url, people);
  const next = await site.visitor().get(url);
  assert.deepEqual(ofSeats(next, "points"), [0, 0, 0]);
  assert.match(next.text(".race-name"), /^Round 1 of 3/);
});

Deno.test("every stage's shape can be dealt for a race, asked for again, and played again alone", () => {
  for (let stage = 1; stage <= LAST_STAGE; stage++) {
    const setup = race({ game: "link", stage: `${stage}` });
    const { board } = rulesOf(setup).open(Random.fromSeed("shape")) as LinkState;
    assert.deepEqual(board.cells.map(isTile), stageOf(stage).shape.cells.map(isTile));
    assert.deepEqual(race({ ...formOf(setup), mode: "basic" }), setup);
    assert.equal(soloSetupOf(setup).mode, "basic");
  }
});

Deno.test("a round on a stage's shape is won by clearing it, by people and computers", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"], { game: "link", stage: 23, seconds: 600 });
  await act(ann, url, "add", { pace: "fast" });
  await act(ann, url, "ready");
  site.clock.now += 3000;
  const game = await gameIn(ann, url), pairs = game.page.board.cells.filter(isTile).length / 2;
  site.clock.now += pairs * 800;
  while (game.page.status === "playing") await removeAPair(game);
  site.clock.now += 30_000;
  const page = await ann.get(url);
  assert.deepEqual([statusOf(page), ofSeats(page, "progress")], ["done", [pairs, pairs]]);

  // Played again alone, the deal goes by its shape's name, and no form can ask for one.
  const name = CATALOGUES.en.link.journey.names[stageOf(23).id], bob = site.visitor();
  await game.reload();
  const replay = (await ann.get("/me")).find('a[href^="/r/"]').getAttribute("href").slice("/r/".length);
  const path = (await ann.post("/challenges", { replay })).response.headers.get("location")!;
  assert.ok((await bob.get(path)).text(".lead .muted").startsWith(`Link · ${name} · `));
  assert.equal((await ann.get("/challenges")).text("#challenges b"), `Link · ${name}`);
  for (const again of [await accept(bob, path), await bob.create({ replay })]) {
    assert.ok(again.page.text("title").startsWith(name));
  }
  assert.equal((await bob.post("/games", { game: "link", stage: 23 })).code, 400);
  await game.reload();
  assert.equal((await site.visitor().get(await challenge(game))).code, 200);
});

Deno.test("a phrase reaches each reader in their language, once in 2 s, unless they have muted them", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await startRace(site, ["Ann", "Bo"]);
  await using chinese = await listen(site.app.request, url, undefined, { "accept-language": "zh-CN" });
  await chinese.until();
  await act(ann, url, "say", { phrase: 2 });
  assert.equal(
    (await chinese.until((page) => page.find("[data-phrase]"))).text("[data-phrase]"),
    "Ann：加油！",
  );

  const said = async () => (await bo.get(url)).text("#phrases");
  site.clock.now += 1999;
  await act(ann, url, "say", { phrase: 3 });
  await act(site.visitor(), url, "say", { phrase: 4 });
  assert.equal(await said(), "Ann: Good luck!");
  site.clock.now += 1;
  await act(ann, url, "say", { phrase: 3 });
  assert.equal(await said(), "Ann: Well played!");
  for (const phrase of [0, 9, "hello"]) assert.equal((await ann.post(url, { do: "say", phrase })).code, 400);

  await act(bo, url, "mute");
  assert.equal(await said(), "");
  assert.equal((await ann.get(`${url}/screen?phrases=off`)).text("#phrases"), "");
  await act(bo, url, "unmute");
  assert.equal(await said(), "Ann: Well played!");
});

Deno.test("a locked room's big screen asks nobody to enter its code", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"]);
  const invitation = async () => (await ann.get(`${url}/screen`)).text("#invitation");
  assert.match(await invitation(), /enter this code/);
  await act(ann, url, "lock");
  assert.doesNotMatch(await invitation(), /enter this code/);
});
