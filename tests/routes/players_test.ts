import assert from "node:assert/strict";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { sweep } from "../../core/play/site.ts";
import { identify } from "../../core/players/identity.ts";
import fixture from "../fixtures/format-1.jsonl" with { type: "text" };
import { replayOf, SMALL_LINK } from "../support/challenges.ts";
import { Faults, PATIENT, policyFor } from "../support/faults.ts";
import { clearBoard } from "../support/moves.ts";
import { beginAGame, dataOf, historyOf, LINES, winAPair } from "../support/players.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { fields } from "../support/stored.ts";

const released = fixture.trim().split("\n"), records = released.map((line) => JSON.parse(line));
const releasedCookie = records.find(({ type }) => type === "player").id;
const releasedResults = records.filter(({ type, record }) => type === "game" && record.finished).length;

function releasedVisitor(test: TestSite) {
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

Deno.test("a game's page says whose it is, and offers the whole player to its owner alone", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), game = await beginAGame(ann);
  await ann.post("/me", { name: "<Ann>" });
  const own = await ann.get(game.url), other = await test.visitor().get(game.url);
  assert.deepEqual([own, other].map((page) => page.all('[action="/me/devices"]').length), [1, 0]);
  assert.deepEqual([own, other].map((page) => page.text("h1").includes("<Ann>'s game")), [false, true]);
});

Deno.test("released games that are due are put in the history before they are swept", async () => {
  using test = await openTestSite();
  await importLines(test.site, () => released);
  test.clock.now += 91 * DAY_MS;
  await sweep(test.site);
  // One more had its clock running, and has timed out since.
  assert.equal((await historyOf(releasedVisitor(test))).length, releasedResults + 1);
});
