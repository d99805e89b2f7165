import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import { Faults } from "../support/faults.ts";
import { clearBoard } from "../support/moves.ts";
import { act, gameIn, gather, ofSeats, openRoom, startRace, statusOf, TINY } from "../support/rooms.ts";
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
