import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { sweep } from "../../core/play/site.ts";
import { identify } from "../../core/players/identity.ts";
import fixture from "../fixtures/format-1.jsonl" with { type: "text" };
import { winLink } from "../support/autoplay.ts";
import { replayOf, SMALL_LINK } from "../support/challenges.ts";
import { type Fault, FAULTS, Faults, PATIENT } from "../support/faults.ts";
import { clearBoard } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import {
  beginAGame,
  dataOf,
  deviceLink,
  gamesToContinue,
  historyOf,
  LINES,
  linkDevice,
  recoveryKey,
  winAPair,
} from "../support/players.ts";
import { startRace } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump, fields } from "../support/stored.ts";
import type { Visitor } from "../support/visitor.ts";

type Test = Awaited<ReturnType<typeof openTestSite>>;

/** Only a call that never answers needs a short wait, in which a busy machine could pass for an outage. */
const policyFor = (fault: Fault) => /hangs|late/i.test(fault) ? { ...PATIENT, callMs: 400 } : PATIENT;
const released = fixture.trim().split("\n"), records = released.map((line) => JSON.parse(line));
const releasedCookie = records.find(({ type }) => type === "player").id;
const releasedResults = records.filter(({ type, record }) => type === "game" && record.finished).length;

/** A player with this name, who has won a ranked game. */
async function winner(test: Test, name: string, mode = "basic") {
  const visitor = test.visitor();
  await visitor.post("/me", { name });
  const game = await visitor.create({ game: "link", mode });
  return { visitor, game, ...await winLink(test.site, game.id) };
}

async function namesOn(visitor: Visitor, board: string) {
  const page = await visitor.get(`/scores?board=${board}`);
  return page.all("tbody tr").map((row) =>
    row.children[1].textContent.match(/[a-z]+/gi).slice(0, 2).join(" ")
  );
}

function releasedVisitor(test: Test) {
  const visitor = test.visitor();
  visitor.cookies.set("player", releasedCookie);
  return visitor;
}

Deno.test("a win from the middle of a replay is marked as practice, and is not counted as a win", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), game = await ann.start(SMALL_LINK);
  await clearBoard(game);
  test.clock.now += 1000;
  await clearBoard(await ann.start({ replay: replayOf(game), move: 3 }));
  const me = await ann.get("/me");
  assert.deepEqual(["played", "won"].map((total) => me.text(`[data-total=${total}]`)), ["2", "1"]);
  assert.deepEqual(me.all(".history small").map((note) => /Practice/.test(note.textContent)), [true, false]);
});

Deno.test("a history is paged, outlives its games, and costs the same reads at any length", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap, retryPolicy: PATIENT });
  const ann = test.visitor(), reads = [];
  await winAPair(ann);
  const id = (await identify(test.site, ann.cookies.get("player")!))!;
  for (const more of [24, 40]) {
    for (let i = 0; i < more; i++) {
      test.clock.now += i % 2;
      await play(test.site, await createGame(test.site, id, fields(LINES)), [{ type: "resign" }]);
    }
    faults.calls = 0;
    await ann.get("/me");
    reads.push(faults.calls);
  }
  assert.equal(reads[0], reads[1]);
  const page = await ann.get("/me");
  assert.equal(page.text('[data-mode="link-casual"] [data-total="won"]'), "1");
  assert.equal(page.all('[data-score] a[href$="/review"]').length, 20);
  assert.equal((await historyOf(ann)).length, 65);

  test.clock.now += 91 * DAY_MS;
  await sweep(test.site);
  assert.equal((await historyOf(ann)).length, 65);
  assert.equal((await ann.get("/me")).all("[data-score] a").length, 0);
  assert.equal((await ann.get("/me?before=x")).code, 400);
});

Deno.test("a device link works once and for ten minutes, and opening it changes nothing", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), phone = test.visitor(), game = await beginAGame(ann);
  const link = await deviceLink(ann, { game: game.id }), late = await deviceLink(ann);
  const before = await dump(test.kv);
  assert.equal((await phone.get(link)).code, 200);
  assert.deepEqual([await dump(test.kv), phone.cookies.size], [before, 0]);

  test.clock.now += 599_999;
  assert.equal((await phone.post(link, {})).response.headers.get("location"), game.url);
  assert.notEqual(phone.cookies.get("player"), ann.cookies.get("player"));
  assert.deepEqual(await gamesToContinue(phone), [game.url]);
  test.clock.now += 1;
  for (const path of [link, late]) {
    assert.deepEqual([(await phone.get(path)).code, (await test.visitor().post(path, {})).code], [410, 410]);
  }
});

Deno.test("a link that is confirmed twice works for that browser, even if the first answer never came", async () => {
  using test = await openTestSite();
  for (const hasPlayed of [false, true]) {
    const ann = test.visitor(), phone = test.visitor(), stranger = test.visitor();
    await winAPair(ann);
    if (hasPlayed) await winAPair(phone);
    const link = await deviceLink(ann), form = (await phone.get(link)).hiddenFields("form");
    const otherForm = (await stranger.get(link)).hiddenFields("form");
    await phone.post(link, form);
    if (!hasPlayed) phone.cookies.clear();
    assert.equal((await phone.post(link, form)).code, 303);
    assert.equal((await historyOf(phone)).length, hasPlayed ? 2 : 1);
    assert.match((await ann.get("/me")).text("#devices"), /in 1 other browser/);
    for (const other of [ann, stranger]) assert.equal((await other.post(link, otherForm)).code, 410);
    await ann.post("/me/sign-out", {});
    assert.equal((await phone.post(link, form)).code, 410);
  }
});

Deno.test("a recovery key's form that is sent again replaces nothing, and says so", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), forms = [];
  let key = "";
  for (let i = 0; i < 2; i++) {
    forms.push((await ann.get("/me")).hiddenFields('form[action="/me/recovery"]'));
    key = (await ann.post("/me/recovery", forms[i])).text("#recovery-key samp");
  }
  for (const form of forms) {
    assert.match((await ann.post("/me/recovery", form)).text("main"), /Nothing was changed/);
  }
  assert.equal((await test.visitor().post("/recover", { key })).code, 303);
});

Deno.test("a merge unites two players, and leaves one entry on each leaderboard", async () => {
  using test = await openTestSite();
  const ann = await winner(test, "Ann"), bob = await winner(test, "Bob");
  await winLink(test.site, (await bob.visitor.create({ game: "link", mode: "daily" })).id);
  await winLink(test.site, (await bob.visitor.create({ game: "link", mode: "levels" })).id);
  test.clock.now += DAY_MS;
  await winLink(test.site, (await ann.visitor.create({ game: "link", mode: "daily" })).id);
  const open = await bob.visitor.create({ game: "link" });
  await linkDevice(ann.visitor, bob.visitor);
  await winLink(test.site, open.id);

  const data = await dataOf(bob.visitor);
  assert.deepEqual(data, await dataOf(ann.visitor));
  assert.deepEqual([data.name, data.history.length, data.totals["link-basic"].won], ["Ann", 5, 3]);
  assert.deepEqual([data.badges, data.unfinished.length], [{ "level-1": 1 }, 1]);
  assert.equal((await bob.visitor.get("/me")).find("[data-streak]").getAttribute("data-streak"), "2");
  for (const board of ["link-basic", "link-levels", "link-daily", "link-daily&day=2027-01-15"]) {
    assert.deepEqual(await namesOn(bob.visitor, board), ["Ann You"], board);
  }
});

Deno.test("a long chain of merges keeps every browser and every game", async () => {
  using test = await openTestSite();
  const all = Array.from({ length: 13 }, () => test.visitor());
  const first = await beginAGame(all[0]);
  for (let i = 1; i < all.length; i++) {
    await winAPair(all[i]);
    await linkDevice(all[i], all[i - 1]);
  }
  await first.press("resign");
  for (const visitor of [all[0], all[12]]) assert.equal((await historyOf(visitor)).length, 13);
});

Deno.test("a merge beside a game that is ending counts everything once, under every fault", async () => {
  for (const fault of FAULTS) {
    for (const nth of [1, 2]) {
      const faults = new Faults();
      using test = await openTestSite({ wrap: faults.wrap, retryPolicy: policyFor(fault) });
      const ann = test.visitor(), bob = test.visitor();
      await winAPair(ann);
      const game = await beginAGame(bob), link = await deviceLink(ann);
      let commits = 0;
      faults.choose = (call) => call === "commit" && ++commits === nth ? fault : undefined;
      const [joined] = await Promise.all([bob.post(link, {}), game.press("resign")]);
      await faults.settle();
      const { totals, history } = await dataOf(ann);
      assert.deepEqual([joined.code, totals["link-casual"].played, history.length], [303, 2, 2], fault);
    }
  }
});

Deno.test("a recovery key works until it is replaced, is stored hashed, and cannot be guessed at speed", async () => {
  using test = await openTestSite({ rateLimits: { guessing: { burst: 4, perSecond: 0.01 } } });
  const ann = test.visitor(), later = test.visitor();
  await winAPair(ann);
  const old = await recoveryKey(ann), key = await recoveryKey(ann);
  assert.ok(!JSON.stringify(await dump(test.kv)).includes(key.replaceAll("-", "")));
  assert.equal((await later.post("/recover", { key: old })).code, 400);
  assert.equal(later.cookies.size, 0);
  for (const visitor of [later, test.visitor()]) {
    assert.equal((await visitor.post("/recover", { key: ` ${key.toLowerCase()}` })).code, 303);
    assert.equal((await historyOf(visitor)).length, 1);
  }
  assert.equal((await later.post("/recover", { key: "x".repeat(5000) })).code, 400);
  assert.equal((await later.post("/recover", { key })).code, 429);
});

Deno.test("signing the others out ends their cookies and the open links, the first cookie too", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), phone = test.visitor();
  await winAPair(ann);
  await linkDevice(ann, phone);
  const link = await deviceLink(ann), cookie = ann.cookies.get("player");
  await phone.post("/me/sign-out", {});
  assert.deepEqual([await historyOf(ann), (await ann.post(link, {})).code], [[], 410]);
  await winAPair(ann);
  assert.notEqual(ann.cookies.get("player"), cookie);
  assert.equal((await historyOf(phone)).length, 1);
});

Deno.test("erasing asks first, and then leaves no name, entry, history or working secret", async () => {
  using test = await openTestSite();
  const { visitor: ann, replay, game } = await winner(test, "Annabel"),
    { visitor: bob } = await winner(test, "");
  const open = await beginAGame(bob);
  await linkDevice(ann, bob);
  const key = await recoveryKey(ann), link = await deviceLink(ann);
  const download = (await ann.get("/me/export")).html;
  for (const secret of [ann.cookies.get("player")!, game.id, open.id, link.slice(6)]) {
    assert.ok(!download.includes(secret));
  }
  const question = await ann.post("/me/delete", {});
  assert.equal((await historyOf(ann)).length, 2);
  await ann.post("/me/delete", question.hiddenFields("form"));
  await game.send({ do: "name", name: "Annabel" });

  assert.deepEqual([await namesOn(bob, "link-basic"), await historyOf(bob)], [[], []]);
  const answers = [
    bob.post("/recover", { key }),
    bob.post(link, {}),
    bob.get(open.url),
    bob.get(`/r/${replay}`),
  ];
  assert.deepEqual((await Promise.all(answers)).map(({ code }) => code), [400, 410, 404, 200]);
  assert.ok(!JSON.stringify(await dump(test.kv)).includes("Annabel"));
  assert.deepEqual(await dump(test.kv, "history"), []);
});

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

  assert.equal((await test.visitor().post("/me/discard", { id: oldest.id })).code, 404);
  assert.equal(
    (await ann.post("/me/discard", (await ann.get("/")).hiddenFields(".unfinished > ul"))).code,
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

Deno.test("an older backup brings back nothing of an erased player", async () => {
  using test = await openTestSite();
  const { visitor: ann } = await winner(test, "Ann"), open = await beginAGame(ann);
  await recoveryKey(ann);
  const lines = await Array.fromAsync(exportLines(test.site, assert.fail));
  await ann.post("/me/delete", { confirm: "on" });
  await importLines(test.site, () => lines);
  for (const table of ["history", "score", "unfinished", "recovery-key"]) {
    assert.deepEqual(await dump(test.kv, table), [], table);
  }
  await sweep(test.site);
  assert.deepEqual([(await ann.get(open.url)).code, await dump(test.kv, "log", open.id)], [404, []]);
});

Deno.test("a browser that is signed out cannot come back by a key that it made", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), phone = test.visitor();
  await linkDevice(ann, phone);
  const key = await recoveryKey(phone);
  await ann.post("/me/sign-out", {});
  assert.deepEqual([(await phone.post("/recover", { key })).code, await dump(test.kv, "recovery-key")], [
    400,
    [],
  ]);
});

Deno.test("a browser that drops cookies is told so, and uses no link up", async () => {
  using test = await openTestSite();
  const link = await deviceLink(test.visitor()), asBrowser = { "sec-fetch-dest": "document" };
  const next = (page: Page) => page.response.headers.get("location")!;
  const phone = test.visitor(), round = await phone.post(link, {}, asBrowser);
  const refused = await test.visitor().post(next(round), {}, asBrowser);
  assert.deepEqual([round.code, refused.code, refused.text("h1")], [307, 400, "Cookies are blocked"]);
  assert.match((await phone.get(next(await phone.post(next(round), {}, asBrowser)))).text(".saved"), /^Done/);

  const named = await test.visitor().get(next(await test.visitor().post("/me", { name: "Zed" })));
  assert.match(named.text(".field-error"), /blocks our cookies/);
  const game = await test.visitor().create(LINES);
  assert.equal(
    (await test.visitor().get(game.url, { referer: "http://localhost/" })).all("#owner").length,
    0,
  );
  assert.equal((await test.visitor().get(game.url)).all("#owner").length, 1);
});

Deno.test("a player whose record cannot be read is told that it cannot be changed", async () => {
  using test = await openTestSite();
  const ann = test.visitor();
  await ann.post("/me", { name: "Ann" });
  await test.kv.set(["player", (await dataOf(ann)).id], { format: 9 });
  for (const path of ["/me", "/settings", "/me/devices", "/me/delete"]) {
    const page = await ann.post(path, { name: "Bea", confirm: "on" });
    assert.deepEqual([page.code, page.text("h1")], [410, "Damaged player record"], path);
  }
});

Deno.test("a released player's games are recovered once, whatever befalls the pass", async () => {
  for (const fault of ["appliedButThrows", "checkFails"] as const) {
    const faults = new Faults();
    using test = await openTestSite({ wrap: faults.wrap, retryPolicy: policyFor(fault) });
    await winAPair(test.visitor());
    await sweep(test.site);
    await importLines(test.site, () => released);
    let commits = 0;
    faults.choose = (call) => call === "commit" && ++commits % 3 === 0 ? fault : undefined;
    const ann = releasedVisitor(test);
    await ann.get("/");
    await Promise.all([ann.get("/me"), sweep(test.instance().site)]);
    faults.choose = () => undefined;
    await faults.settle();
    await test.kv.delete(["backfill"]);
    const { totals, history, name } = await dataOf(ann);
    const played = Object.values<{ played: number }>(totals).reduce((sum, { played }) => sum + played, 0);
    assert.deepEqual([name, history.length, played], ['小明 "🐼"', releasedResults, releasedResults]);
  }
});

Deno.test("an export carries merged players, and the sweep leaves nothing of them after 400 days", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), bob = test.visitor();
  await winAPair(ann);
  await winAPair(bob);
  await beginAGame(bob);
  await linkDevice(ann, bob);
  await linkDevice(ann, test.visitor());
  const key = await recoveryKey(ann);
  await ann.post("/me/sign-out", {});
  const lines = await Array.fromAsync(exportLines(test.site, assert.fail));

  using copy = await openTestSite();
  await importLines(copy.site, () => lines);
  const back = copy.visitor();
  await back.post("/recover", { key });
  assert.deepEqual(await dataOf(back), await dataOf(ann));

  copy.clock.now += 399 * DAY_MS;
  await sweep(copy.site);
  assert.equal((await historyOf(back)).length, 2);
  for (let day = 0; day < 2; day++) {
    copy.clock.now += 2 * DAY_MS;
    await sweep(copy.site);
  }
  assert.deepEqual((await dump(copy.kv)).filter(({ key }) => key[0] !== "backfill"), []);
});

Deno.test("a game's page says whose it is, and offers the whole player to its owner alone", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), game = await beginAGame(ann);
  await ann.post("/me", { name: "<Ann>" });
  const own = await ann.get(game.url), other = await test.visitor().get(game.url);
  assert.deepEqual([own, other].map((page) => page.all('[action="/me/devices"]').length), [1, 0]);
  assert.deepEqual([own, other].map((page) => page.text("h1").includes("<Ann>'s game")), [false, true]);
});

Deno.test("an erasure that is cut short is whole at once to the outside, and the sweep finishes it", async () => {
  const faults = new Faults();
  using test = await openTestSite({
    wrap: faults.wrap,
    retryPolicy: { ...PATIENT, attempts: 1 },
  });
  const { visitor: ann } = await winner(test, "Ann"), open = await beginAGame(ann);
  let commits = 0;
  faults.choose = (call) => call === "commit" && ++commits > 1 ? "locked" : undefined;
  assert.equal((await ann.post("/me/delete", { confirm: "on" })).code, 503);
  faults.choose = () => undefined;
  assert.deepEqual([await historyOf(ann), await namesOn(ann, "link-basic")], [[], []]);
  await sweep(test.site);
  assert.deepEqual([await dump(test.kv, "history"), (await ann.get(open.url)).code], [[], 404]);
});

Deno.test("a racer's game leads to its room, and then joins their history", async () => {
  using test = await openTestSite();
  const { url, people: [ann], games: [game] } = await startRace(test, ["Ann", "Bob"]);
  assert.deepEqual(await gamesToContinue(ann), [url]);
  await game.press("resign");
  assert.deepEqual([await gamesToContinue(ann), await historyOf(ann)], [[], [0]]);
});

Deno.test("released games that are due are put in the history before they are swept", async () => {
  using test = await openTestSite();
  await importLines(test.site, () => released);
  test.clock.now += 91 * DAY_MS;
  await sweep(test.site);
  // One more had its clock running, and has timed out since.
  assert.equal((await historyOf(releasedVisitor(test))).length, releasedResults + 1);
});
