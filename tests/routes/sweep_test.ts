import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { openSite, type Site, sweep } from "../../core/play/site.ts";
import { backfill } from "../../core/players/backfill.ts";
import { setEntryHidden } from "../../core/leaderboards/hiding.ts";
import { winLink } from "../support/autoplay.ts";
import { Faults } from "../support/faults.ts";
import { removeAPair } from "../support/moves.ts";
import { NOON, openTestSite } from "../support/site.ts";
import { dump, fields, keysOfGame, newPlayer } from "../support/stored.ts";

const day = (days: number) => NOON + days * DAY_MS;
const create = (site: Site, form: Record<string, string>) => createGame(site, newPlayer(), fields(form));
/** A player's own keys outlive their games. */
const isOfAGame = ({ key }: { key: Deno.KvKey }) =>
  !["player", "player-due", "history", "backfill"].includes(String(key[0]));
const ONE_TRY = { callMs: 60_000, totalMs: 60_000, attempts: 1 };

/** An unfinished game whose log is longer than one commit of the sweep deletes. */
async function longGame(site: Site) {
  const id = await create(site, { game: "link", board: "1122/3344" });
  await play(site, id, [{ type: "start" }, ...Array(450).fill({ type: "shuffle" })]);
  return id;
}

Deno.test("a game is kept whole for 90 days after its last click, and then nothing of it is left", async () => {
  using test = await openTestSite();
  const { kv, site, clock } = test;
  const id = await longGame(site);
  clock.now = day(60);
  await play(site, id, [{ type: "shuffle" }]);
  const count = (await keysOfGame(kv, id)).length;

  for (const days of [89, 91, 150]) {
    clock.now = day(days);
    await sweep(site);
    assert.equal((await keysOfGame(kv, id)).length, count);
  }
  clock.now = day(150) + 1;
  await sweep(site);
  assert.deepEqual((await dump(kv)).filter(isOfAGame), []);
  assert.equal((await test.visitor().get(`/g/${id}`)).code, 404);
});

Deno.test("a sweep takes every old game, however many, and no young one", async () => {
  using test = await openTestSite();
  for (let i = 0; i < 210; i++) await create(test.site, { game: "link", board: "11" });
  test.clock.now = day(2);
  const young = await create(test.site, { game: "lines" });
  test.clock.now = day(91);
  await sweep(test.site);
  const left = (await dump(test.kv)).filter(isOfAGame);
  assert.deepEqual(left.map(({ key }) => key), await keysOfGame(test.kv, young));
  assert.equal(left.length, 5);
});

Deno.test("a game stays as long as its leaderboard entry", async () => {
  using test = await openTestSite();
  const { kv, site, clock } = test;
  const id = await create(site, { game: "link" });
  const { replay } = await winLink(site, id);

  clock.now = day(1000);
  await sweep(site);
  assert.equal((await test.visitor().get(`/r/${replay}?move=40`)).code, 200);

  await setEntryHidden(site, replay, true);
  clock.now = day(1002);
  await sweep(site);
  assert.deepEqual(await keysOfGame(kv, id), []);
});

Deno.test("a daily leaderboard goes after 90 days, and its games with it", async () => {
  using test = await openTestSite();
  const { kv, site, clock } = test;
  const [older, newer] = [0, 5].map(day);
  for (clock.now of [older, newer]) await winLink(site, await create(site, { game: "link", mode: "daily" }));
  const counts = async () => [(await dump(kv, "score")).length, (await dump(kv, "game")).length];

  for (const [days, left] of [[90.4, 2], [92, 1], [97, 0]]) {
    clock.now = day(days);
    await sweep(site);
    assert.deepEqual(await counts(), [left, left]);
  }
});

Deno.test("a sweep that dies at any commit leaves the game whole or gone, and the next one finishes", async () => {
  for (let survived = 0, died = true; died; survived++) {
    const faults = new Faults();
    using test = await openTestSite();
    const id = await longGame(test.site);
    const whole = await keysOfGame(test.kv, id);
    await backfill(test.site);
    test.clock.now = day(91);

    let commits = 0;
    faults.choose = (call) => call === "commit" && commits++ >= survived ? "locked" : undefined;
    died = await sweep(openSite(faults.wrap(test.kv), () => day(91), ONE_TRY)).then(() => false, () => true);
    const { code } = await test.visitor().get(`/g/${id}`);
    assert.equal(code, survived === 0 ? 200 : 404);
    if (code === 200) assert.deepEqual(await keysOfGame(test.kv, id), whole);

    await sweep(test.site);
    assert.deepEqual(await keysOfGame(test.kv, id), []);
  }
});

Deno.test("several instances can sweep at once", async () => {
  using test = await openTestSite();
  const { kv, site, clock } = test;
  const old = await longGame(site), kept = await longGame(site);
  clock.now = day(30);
  await play(site, kept, [{ type: "shuffle" }]);
  const count = (await keysOfGame(kv, kept)).length;

  await Promise.all([0, 1, 2, 3].map((i) => sweep(test.instance(() => day(91) + i).site)));
  assert.deepEqual(await keysOfGame(kv, old), []);
  assert.equal((await keysOfGame(kv, kept)).length, count);
});

Deno.test("a click that comes between the sweep's look and its commit saves the game", async () => {
  using test = await openTestSite();
  const id = await longGame(test.site);
  const count = (await keysOfGame(test.kv, id)).length;
  test.clock.now = day(91);

  const faults = new Faults();
  let clicked = false;
  faults.choose = async (call) => {
    if (call !== "commit" || clicked) return undefined;
    clicked = true;
    await play(test.site, id, [{ type: "undo" }]);
  };
  await sweep(openSite(faults.wrap(test.kv), () => day(91), { ...ONE_TRY, attempts: 2 }));
  assert.ok(clicked);
  assert.equal((await keysOfGame(test.kv, id)).length, count);
});

Deno.test("a click just after the sweep does not bring the game back from an instance's memory", async () => {
  using test = await openTestSite();
  const game = await test.visitor().create({ game: "lines" });
  await sweep(test.instance(() => day(91)).site);
  const click = game.page.clicking(game.page.cells("[data-kind]")[0]);
  assert.equal((await game.visitor.post(game.url, click)).code, 404);
  assert.deepEqual(await keysOfGame(test.kv, game.id), []);
});

Deno.test("a record that this release cannot read is neither swept nor in the way", async () => {
  using test = await openTestSite();
  const strange = await create(test.site, { game: "lines" }),
    old = await create(test.site, { game: "lines" });
  await test.kv.set(["game", strange], { format: 99 });
  test.clock.now = day(91);
  await sweep(test.site);
  assert.equal((await keysOfGame(test.kv, strange)).length, 5);
  assert.deepEqual(await keysOfGame(test.kv, old), []);
});

Deno.test("a game that ran out of time unwatched enters its player's history before it is swept", async () => {
  using test = await openTestSite();
  const visitor = test.visitor(), game = await visitor.start({ game: "link" });
  await removeAPair(game);
  test.clock.now = day(91);
  await sweep(test.site);
  assert.equal((await visitor.get(game.url)).code, 404);
  assert.deepEqual(
    (await visitor.get("/me")).all("[data-score]").map((row) => row.getAttribute("data-score")),
    ["10"],
  );
});
