import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import { Faults } from "../support/faults.ts";
import { anyMove, clearBoard, removeAPair } from "../support/moves.ts";
import {
  act,
  gameIn,
  gather,
  getReady,
  ofSeats,
  openRoom,
  startRace,
  statusOf,
  TINY,
} from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { HTMX, type Visitor } from "../support/visitor.ts";

Deno.test("one tap opens a room whose link invites, and whose code can be typed in any way", async () => {
  using site = await openTestSite();
  const host = site.visitor(), url = await openRoom(host, { game: "link", name: "<b>Ann" });
  assert.match(url, /^\/room\/[A-Z2-9]{8}$/);
  const own = await host.get(url), guest = await site.visitor().get(url.toLowerCase());
  assert.equal(statusOf(own), "waiting");
  assert.match(own.text("[data-seat][aria-current]"), /<b>Ann/);
  assert.match(own.text(".race-name"), /8×12 · 180 s/);
  assert.equal(guest.all("[aria-current]").length, 0);
  assert.match(guest.find('[property="og:title"]').getAttribute("content"), /<b>Ann invites you/);

  const code = url.slice(-8);
  for (
    const typed of [code, ` ${code.slice(0, 4).toLowerCase()}-${code.slice(4)}`, `http://lian.test${url}`]
  ) {
    const answer = await host.get(`/room?code=${encodeURIComponent(typed)}`);
    assert.equal(answer.response.headers.get("location"), url);
  }
  for (const path of ["/room", "/room?code=x", "/room/ABCDEFGH", "/room/ABCDEFGH/events", "/room/0"]) {
    const missing = await host.get(path);
    assert.deepEqual([missing.code, missing.text("h1")], [404, "No such room"]);
  }
});

Deno.test("bad fields are refused, and change nothing", async () => {
  using site = await openTestSite();
  const { url, people: [host, guest] } = await gather(site, ["Ann", "Bo"]),
    before = await dump(site.kv, "room");
  for (const form of [{}, { ...TINY, seed: "a" }, { ...TINY, rows: 99 }, { game: "lines", mode: "daily" }]) {
    assert.equal((await host.post("/rooms", form as typeof TINY)).code, 400);
  }
  for (const form of ["do=fly", "do=add", "do=add&pace=warp", "do=remove", "do=remove&seat=x", "do=set"]) {
    assert.equal((await host.post(url, new URLSearchParams(form))).code, 400, form);
  }
  for (const form of ["do=start", "do=add&pace=slow", "do=remove&seat=1", "do=set&game=lines"]) {
    assert.equal((await guest.post(url, new URLSearchParams(form))).code, 403, form);
  }
  const long = await site.visitor().post(url, { do: "join", name: "x".repeat(21) });
  assert.deepEqual([long.code, long.find("#name").getAttribute("value")], [400, "x".repeat(21)]);
  assert.deepEqual(await dump(site.kv, "room"), before);
});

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

Deno.test("the host starts without waiting; a late arrival watches; a full room says so", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo, cy] } = await gather(site, ["Ann", "Bo", "Cy"]), late = site.visitor();
  await act(bo, url, "ready");
  await act(ann, url, "start");
  await act(late, url, "join", { name: "Di" });
  assert.equal((await late.get(url)).text("#room-heading h2"), "A round is under way");
  assert.equal((await cy.get(url)).text("#room-heading h2"), "You are sitting this round out");

  site.clock.now += 3000;
  const left = await gameIn(ann, url);
  await act(ann, url, "leave");
  assert.equal((await left.reload()).status, "over");
  await clearBoard(await gameIn(bo, url));
  assert.deepEqual(ofSeats(await late.get(url), "place"), [1, null]);

  for (let i = 0; i < 7; i++) await act(bo, url, "add", { pace: "slow" });
  await act(late, url, "join", { name: "Di" });
  const full = await late.get(url);
  assert.deepEqual([full.text("#room-heading h2"), full.all("[data-seat]").length], ["This room is full", 8]);
  await act(bo, url, "remove", { seat: ofSeats(full, "seat")[2]! });
  await act(late, url, "join", { name: "Di" });
  assert.match((await late.get(url)).text("[aria-current]"), /Di/);
});

Deno.test("each of the host's presets is a race, and shows as chosen", async () => {
  using site = await openTestSite();
  const { url, people: [host] } = await gather(site, ["Ann"]);
  let page = await host.get(url);
  for (let i = 0; i < 6; i++) {
    const inputs = [...page.all(".race-settings .presets form")[i].querySelectorAll("input")];
    page = await host.post(url, new URLSearchParams(inputs.map(({ name, value }) => [name, value])), HTMX);
    const pressed = page.all('.race-settings .presets:not([aria-label="Match"]) [aria-pressed]').map((
      button,
    ) => button.getAttribute("aria-pressed"));
    assert.deepEqual(pressed, pressed.map((_, n) => `${n === i}`));
    if (i < 3) assert.equal(page.text('[aria-label="Match"] [aria-pressed=true]'), "Race");
  }
  assert.match(page.text(".race-name"), /98/);
});

Deno.test("a post that comes twice, or whose commit seems to fail, acts once", async () => {
  const faults = new Faults();
  using site = await openTestSite({ wrap: faults.wrap });
  const host = site.visitor();
  faults.onNextCommit("appliedButThrows");
  const url = await openRoom(host);
  assert.equal((await dump(site.kv, "room")).length, 1);
  for (const fault of ["appliedButThrows", "appliedButCheckFails", "locked"] as const) {
    faults.onNextCommit(fault);
    for (const _ of [1, 2]) await host.post(url, { do: "add", pace: "slow" }, { "idempotency-key": fault });
  }
  assert.equal((await host.get(url)).all("[data-seat]").length, 4);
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

Deno.test("without a script, a click leads back to the room, which reloads while there is only waiting to do", async () => {
  using site = await openTestSite();
  const { url, people: [ann], games: [game] } = await startRace(site, ["Ann", "Bo"]);
  const answer = await ann.post(game.url, game.page.clicking(0), { referer: `http://localhost${url}` });
  assert.equal(answer.response.headers.get("location"), url);
  assert.match((await site.visitor().get(url)).html, /http-equiv="refresh" content="3;/);
});

Deno.test("without a script, no typed name is lost, and a racer learns of a rival's clear", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["", "Bo"]);
  const lobby = await ann.get(url);
  assert.ok(lobby.find("#ready").closest("form").querySelector("#name"));
  // The page leaves time to type, and still refreshes before its seat would be away.
  assert.match(lobby.html, /http-equiv="refresh" content="45;/);
  await act(ann, url, "ready", { name: "Ann" });
  const waiting = await ann.get(url);
  assert.deepEqual([waiting.text("[aria-current] bdi"), waiting.all("#name:not([disabled])").length], [
    "Ann",
    0,
  ]);

  await act(bo, url, "ready");
  site.clock.now += 3000;
  assert.match((await ann.get(url)).html, /http-equiv="refresh" content="20;/);
  await clearBoard(await gameIn(bo, url));
  site.clock.now += 5000;
  assert.equal((await ann.get(url)).text("#news"), "Bo has cleared it! 25 s left");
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

Deno.test("the menu leads back to the last room for as long as its visitor has a seat there", async () => {
  using site = await openTestSite();
  const { url, people: [, bo] } = await gather(site, ["Ann", "Bo"]), watcher = site.visitor();
  const leads = async (visitor: Visitor) => Boolean((await visitor.get("/")).find(`a[href="${url}"]`));
  for (const visitor of [bo, watcher]) await visitor.get(url);
  assert.deepEqual([await leads(bo), await leads(watcher)], [true, false]);
  await act(bo, url, "leave");
  assert.equal(await leads(bo), false);
  bo.cookies.set("room", "x".repeat(3000));
  assert.equal((await bo.get("/")).code, 200);
});

Deno.test("a name sent with Ready is the player's from then on, or has its error beside the field", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Bbo", "Cy"]);
  const ownName = async () => JSON.parse((await ann.get("/me/export")).html).name;
  assert.ok((await ann.get(url)).find("#ready").closest("form").querySelector("#name"));
  const long = await ann.post(url, { do: "ready", name: "x".repeat(21) }, HTMX);
  assert.deepEqual([long.code, long.response.headers.get("hx-retarget")], [400, "#next-step"]);
  assert.match(long.text("#next-step .field-error"), /20/);
  await act(ann, url, "ready", { name: "Bob" });
  assert.deepEqual([(await ann.get(url)).text("[aria-current] bdi"), await ownName()], ["Bob", "Bob"]);
  await ann.post("/me", { name: "Robert" });
  await act(ann, url, "ready", { name: "Bob", was: "Bob" });
  assert.deepEqual([(await ann.get(url)).text("[aria-current] bdi"), await ownName()], ["Robert", "Robert"]);
});

Deno.test("someone whom the host removes is told so, and someone who leaves is not", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
  const isTold = async () => /removed you/.test((await bo.get(url)).text("#room-heading"));
  await act(ann, url, "remove", { seat: 2 });
  assert.equal(await isTold(), true);
  await act(ann, url, "restore", { seat: 2 });
  await act(bo, url, "leave");
  assert.equal(await isTold(), false);
});

Deno.test("a room is gone 7 days after its last use, and then swept", async () => {
  using site = await openTestSite();
  const { url, people: [ann], games } = await startRace(site, ["Ann", "Bo"]);
  for (const game of games) await game.press("resign");
  site.clock.now += 6 * DAY_MS;
  await act(ann, url, "ready");
  site.clock.now += 7 * DAY_MS - 1;
  await sweep(site.site);
  assert.equal((await ann.get(url)).code, 200);
  site.clock.now += 1;
  assert.deepEqual([(await ann.get(url)).code, (await ann.post(url, { do: "ready" })).code], [404, 404]);
  await sweep(site.site);
  assert.deepEqual(await dump(site.kv, "room"), []);
});

Deno.test("a merged player keeps their seat and board, and an erased one's name goes", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo], games: [game] } = await startRace(site, ["Annika", "Bo"]);
  const laptop = site.visitor();
  await laptop.create({ game: "lines" });
  const [link] = /\/join\/[\w-]+/.exec((await laptop.post("/me/devices", {})).html)!;
  await ann.post(link, {});
  for (const device of [ann, laptop]) assert.equal((await gameIn(device, url)).id, game.id);

  await laptop.post("/me/delete", { confirm: "on" });
  await clearBoard(await gameIn(bo, url));
  site.clock.now += 30_000;
  const done = await bo.get(url);
  assert.deepEqual(ofSeats(done, "place"), [1]);
  assert.ok(!JSON.stringify(await dump(site.kv, "room")).includes("Annika"));
});
