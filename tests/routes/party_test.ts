import assert from "node:assert/strict";
import { TICK_MS } from "../../core/rooms/feed_timing.ts";
import { decide, openModeratedSite } from "../support/moderation.ts";
import { clearBoard, removeAPair, scoreAtLeast } from "../support/moves.ts";
import { awayOn, gatherParty, namesFor, namesOn, PARTY } from "../support/party.ts";
import { dataOf, linkDevice } from "../support/players.ts";
import { act, gameIn, gather, listen, ofSeats, openRoom, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { ManualTimers } from "../support/timers.ts";
import type { Visitor } from "../support/visitor.ts";

async function download(site: Awaited<ReturnType<typeof openTestSite>>, url: string, { cookies }: Visitor) {
  const headers = { cookie: `player=${cookies.get("player")}` };
  const response = await site.app.request(`${url}/results.csv`, { headers });
  assert.match(response.headers.get("content-type")!, /^text\/csv/);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.bytes());
}

Deno.test("105 who join at once on two instances fill the 100 seats in a few commits, race, and get places", async () => {
  using site = await openTestSite({ rateLimits: {} });
  const host = site.visitor(), url = await openRoom(host, PARTY), instances = [site, site.instance()];
  let commits = 0;
  for (const { site: { store } } of instances) {
    store.commits.subscribe({ name: "room" } as never, url.slice("/room/".length), () => commits++);
  }
  const people = Array.from({ length: 105 }, (_, i) => instances[i % 2].visitor());
  await Promise.all(people.map((person) => act(person, url, "join")));
  const seats = async (name: string) => ofSeats(await site.visitor().get(`${url}/screen`), name);
  assert.equal(new Set(await seats("seat")).size, 100);
  assert.ok(commits < 30, `${commits} commits`);

  await act(host, url, "start");
  site.clock.now += 123_000;
  assert.deepEqual(
    (await seats("place")).toSorted((a, b) => a! - b!),
    Array.from({ length: 100 }, (_, i) => i + 1),
  );
  assert.deepEqual(site.logged, []);
});

Deno.test("a party starts only when its host says so, without the away, and nobody can take it over", async () => {
  using site = await openTestSite();
  const { url, people: [host, bo, cy] } = await gather(site, ["Ann", "Bo", "Cy"], { ...PARTY, play: "on" });
  for (const person of [host, bo, cy]) await act(person, url, "ready");
  site.clock.now += 60_000;
  await act(host, url, "leave");
  await act(bo, url, "host");
  assert.equal((await bo.post(url, { do: "start" })).code, 403);
  assert.equal(statusOf(await bo.get(url)), "waiting");

  await act(host, url, "start");
  site.clock.now += 3000;
  assert.deepEqual(awayOn(await host.get(`${url}/screen`)), [3]);
  assert.ok((await bo.get(url)).find("#board") && (await cy.get(url)).find("#enter"));
  await act(cy, url, "join");
  assert.ok((await cy.get(url)).find("#board"));
});

Deno.test("a latecomer gets the same deal with the time that is left, and a clear begins no last call", async () => {
  using site = await openTestSite();
  const { url, host, people: [ann, bo] } = await gatherParty(site, ["Ann", "Bo"]), late = site.visitor();
  await act(host, url, "start");
  site.clock.now += 3000;
  await using screen = await listen(site.app.request, `${url}/screen`);
  await screen.until();
  const opening = (await gameIn(bo, url)).page.board;
  await clearBoard(await gameIn(ann, url));
  site.clock.now += 50_000;
  assert.ok((await late.get(url)).find("#name"));
  for (const _ of [1, 2]) await act(late, url, "join", { name: "Cy" });
  const game = await gameIn(late, url);
  assert.deepEqual([game.page.board, game.page.data("ms-left")], [opening, "70000"]);
  await removeAPair(game);
  await screen.until((page) => ofSeats(page, "progress").join() === "24,0,1");

  await clearBoard(game);
  await (await gameIn(bo, url)).press("resign");
  assert.deepEqual(ofSeats(await screen.until((page) => statusOf(page) === "done"), "place"), [1, 3, 2]);
  assert.doesNotMatch(screen.heard(), new RegExp(`data-kind|miniature|/g/|${game.id}`));
});

Deno.test("the host ends a round of Lines: the scores stand, the games close, and nobody enters", async () => {
  using site = await openTestSite();
  const host = site.visitor(), [ann, bo] = [site.visitor(), site.visitor()];
  const url = await openRoom(host, { game: "lines", seats: 9, play: "off" });
  for (const person of [ann, bo]) await act(person, url, "join");
  await act(host, url, "start");
  site.clock.now += 3000;
  const game = await gameIn(bo, url), { score } = await scoreAtLeast(game, 1);
  await act(host, url, "end");
  const page = await host.get(url);
  assert.deepEqual([statusOf(page), ofSeats(page, "progress"), ofSeats(page, "place")], ["done", [0, score], [
    2,
    1,
  ]]);
  assert.notEqual((await game.reload()).status, "playing");
});

Deno.test("phones are sent a few seats at under 3 kB a second, and only the big screen is sent all", async () => {
  const timers = new ManualTimers();
  using site = await openTestSite({ timers });
  const { url, host, people } = await gatherParty(site, namesFor(20));
  {
    await using hosting = await listen(site.app.request, url, host);
    const page = await hosting.until();
    assert.ok(!page.find("[data-seat]") && page.find("#roster-fetcher[hx-get]"));
    assert.equal((await host.get(url)).all("[data-seat] [value=remove]").length, 20);
  }
  await act(host, url, "start");
  site.clock.now += 3000;
  await using phone = await listen(site.app.request, url, people[9]);
  await using screen = await listen(
    site.app.request,
    `${url}/screen`,
    undefined,
    {},
    { fire: () => timers.fire(TICK_MS) } as never,
  );
  assert.deepEqual(ofSeats(await phone.until(), "seat"), [1, 2, 3, 9, 10, 11]);
  assert.equal(ofSeats(await screen.until(), "seat").length, 20);

  const game = await gameIn(people[19], url);
  for (const pairs of [1, 2, 3]) {
    await removeAPair(game);
    await screen.until((page) => ofSeats(page, "progress")[19] === pairs);
  }
  const before = phone.heard().length;
  timers.fire(5000);
  const page = await phone.until();
  assert.deepEqual([ofSeats(page, "seat"), ofSeats(page, "progress")[5]], [[1, 2, 9, 10, 11, 20], 3]);
  const rests = [...timers.waiting].map(({ ms }) => ms).filter((ms) => ms > 1000 && ms < 15_000);
  assert.ok(rests.length === 1 && (phone.heard().length - before) / rests[0] < 3);
});

Deno.test("the host's CSV has a byte order mark, and keeps formulas, commas and quotes as text", async () => {
  using site = await openTestSite();
  const { url, host, people } = await gatherParty(site, ["=1+1", "王小明", 'A, "B"', "＠cy"]);
  assert.equal((await host.get(`${url}/results.csv`)).code, 404);
  await act(host, url, "start");
  site.clock.now += 15_500;
  await clearBoard(await gameIn(people[1], url));
  await removeAPair(await gameIn(people[0], url));
  await act(host, url, "end");
  await act(site.visitor(), url, "join", { name: "Late" });
  assert.equal((await people[0].get(`${url}/results.csv`)).code, 403);
  assert.deepEqual((await download(site, url, host)).split("\r\n"), [
    "\ufeffPlace,Name,Pairs,Seconds to clear,Wins",
    "1,王小明,24,12.5,1",
    "2,'=1+1,1,,0",
    '3,"A, ""B""",0,,0',
    "4,'＠cy,0,,0",
    ",Late,,,0",
    "",
  ]);
});

Deno.test("a rename, a merge, an erasure and a ban reach the big screen and the CSV", async () => {
  using site = await openModeratedSite();
  const { url, host, people: [ann, bo, cy, di] } = await gatherParty(site, [
    "Ann",
    "Bobby",
    "Cyril",
    "Diana",
  ]);
  await act(host, url, "start");
  site.clock.now += 3000;
  await removeAPair(await gameIn(cy, url));
  await act(host, url, "end");
  await using screen = await listen(site.app.request, `${url}/screen`);
  await screen.until();

  await ann.post("/me", { name: "Annabel" });
  const laptop = site.visitor();
  await laptop.post("/me", { name: "Roberta" });
  await linkDevice(laptop, bo);
  await cy.post("/me/delete", { confirm: "on" });
  await decide(site.owner, { do: "ban", player: (await dataOf(di)).id });
  await screen.until((page) =>
    namesOn(page).join() === "Annabel,Roberta,Player 4" && /Player 3 wins/.test(screen.heard())
  );
  const csv = await download(site, url, host);
  assert.deepEqual(csv.split("\r\n").slice(1, 5).map((row) => row.split(",")[1]), [
    "Player 3",
    "Annabel",
    "Roberta",
    "Player 4",
  ]);
});

Deno.test("in mid-round a party's host can give out names and remove a latecomer, and change nothing else", async () => {
  using site = await openTestSite();
  const { url, host } = await gatherParty(site, ["Ann", "Bo"]), late = site.visitor();
  const shown = async () => namesOn(await host.get(`${url}/screen`));
  await act(host, url, "start");
  site.clock.now += 3000;
  await using stream = await listen(site.app.request, url, host);
  await stream.until();
  await act(late, url, "join", { name: "Smelly" });
  await stream.until((page) => page.find("#remove-3"));
  assert.ok((await host.get(url)).find("#switch-names"));

  await act(host, url, "options", { names: "generated", rounds: 3, seats: 4 });
  assert.match((await shown()).join(), /^(\w+ \w+,?){3}$/);
  assert.doesNotMatch((await host.get(url)).text(".race-name"), /Round/);
  await act(host, url, "options", { names: "own" });
  await act(host, url, "remove", { seat: 3 });
  await act(late, url, "join");
  assert.deepEqual([await shown(), statusOf(await host.get(url))], [["Ann", "Bo"], "racing"]);
  await act(host, url, "restore", { seat: 3 });
  assert.deepEqual(await shown(), ["Ann", "Bo", "Smelly"]);
});

Deno.test("in mid-round a small room's host can neither remove nor rename", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
  for (const person of [ann, bo]) await act(person, url, "ready");
  await act(ann, url, "remove", { seat: 2 });
  await act(ann, url, "options", { names: "generated" });
  assert.deepEqual(namesOn(await ann.get(`${url}/screen`)), ["Ann", "Bo"]);
});

Deno.test("someone who left a party's round is not invited back into it", async () => {
  using site = await openTestSite();
  const { url, host, people: [ann] } = await gatherParty(site, ["Ann", "Bo"]);
  await act(host, url, "start");
  site.clock.now += 3000;
  await act(ann, url, "leave");
  const page = await ann.get(url);
  assert.match(page.text("#room-heading"), /Watch for now/);
  assert.equal(page.all("#next-step button").length, 0);
  assert.match((await site.visitor().get(url)).text("#room-heading"), /You can still race/);
});

Deno.test("a refusal names the stage in words, and Chinese seconds stay with their number", async () => {
  using site = await openTestSite();
  const { url, host } = await gatherParty(site, []);
  assert.match((await host.get(`${url}?lang=zh-CN`)).html, /120\u00a0秒/);
  const refused = await site.visitor().post("/rooms", { game: "link", stage: "999" });
  assert.equal(refused.code, 400);
  assert.match(refused.text("main"), /Stage/);
});
