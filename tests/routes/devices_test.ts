import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import { winLink } from "../support/autoplay.ts";
import { FAULTS, Faults, policyFor } from "../support/faults.ts";
import type { Page } from "../support/page.ts";
import {
  beginAGame,
  dataOf,
  deviceLink,
  gamesToContinue,
  historyOf,
  LINES,
  linkDevice,
  namesOn,
  recoveryKey,
  winAPair,
  winner,
} from "../support/players.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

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
  using test = await openTestSite({ rateLimits: { guessing: { burst: 2, perSecond: 0.01 } } });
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
