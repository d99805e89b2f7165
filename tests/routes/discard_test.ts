import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import { accept, challenge } from "../support/challenges.ts";
import type { Page } from "../support/page.ts";
import { beginAGame, gamesToContinue, historyOf, linkDevice } from "../support/players.ts";
import { startRace } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import type { Visitor } from "../support/visitor.ts";

/** Sends a page's form, and gives the page on which the browser lands. */
async function submit(visitor: Visitor, page: Page, action: string) {
  let answer = await visitor.post(action, page.hiddenFields(`form[action="${action}"]`));
  while (answer.code === 303) answer = await visitor.get(answer.response.headers.get("location")!);
  return answer;
}

Deno.test("a discard can be undone, and the game is back as it was, with its clock stopped", async () => {
  for (const mode of ["basic", "daily"]) {
    using test = await openTestSite();
    const ann = test.visitor(), game = await ann.start({ game: "link", mode }), menu = await ann.get("/");
    await submit(ann, menu, "/me/discard");
    const emptied = await submit(ann, menu, "/me/discard");
    assert.deepEqual([/^Discarded: /.test(emptied.text(".discarded p")), await gamesToContinue(ann)], [
      true,
      [],
    ]);

    assert.ok(emptied.find("#language a").getAttribute("href").startsWith(`/?discarded=${game.id}&`));

    test.clock.now += 3_600_000;
    await sweep(test.site);
    for (let tap = 0; tap < 2; tap++) assert.equal((await submit(ann, emptied, "/me/restore")).code, 200);
    assert.deepEqual([await gamesToContinue(ann), (await game.reload()).status], [[game.url], "paused"]);
    assert.equal((await ann.get(`/?discarded=${game.id}`)).all(".discarded").length, 0);
    test.clock.now += 2 * DAY_MS;
    await sweep(test.site);
    assert.equal((await game.press("resume")).status, "playing");
  }
});

Deno.test("a discarded game takes no click, outlasts a backup and a merge, and is deleted after a day", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), phone = test.visitor(), game = await beginAGame(ann), { id } = game;
  await ann.post("/me/discard", { id });
  assert.equal((await ann.post(game.url, game.page.clicking(2))).code, 404);
  const stranger = test.visitor();
  await stranger.post("/me", { name: "Eve" });
  assert.equal((await stranger.post("/me/restore", { id })).code, 404);
  assert.equal((await stranger.get(`/?discarded=${id}`)).all(".discarded").length, 0);
  await linkDevice(phone, ann);

  using copy = await openTestSite();
  const lines = await Array.fromAsync(exportLines(test.site, assert.fail)), back = copy.visitor();
  await importLines(copy.site, () => lines);
  back.cookies.set("player", phone.cookies.get("player")!);
  assert.deepEqual(await gamesToContinue(back), []);
  await submit(back, await back.get(`/?discarded=${id}`), "/me/restore");
  assert.deepEqual(await gamesToContinue(back), [game.url]);

  test.clock.now += DAY_MS + 1;
  await sweep(test.site);
  for (const table of ["game", "log", "replay", "unlisted"]) {
    assert.deepEqual(await dump(test.kv, table), [], table);
  }
  assert.deepEqual([(await ann.post("/me/restore", { id })).code, await historyOf(ann)], [404, []]);
});

Deno.test("a first try at a challenge that is brought back counts, unless a second was begun meanwhile", async () => {
  using test = await openTestSite();
  const game = await test.visitor().start({ game: "lines" });
  await game.press("resign");
  const url = await challenge(game), counted = [];
  for (const peeks of [false, true]) {
    const bob = test.visitor(), first = await accept(bob, url);
    await bob.post("/me/discard", { id: first.id });
    if (peeks) await accept(bob, url);
    await bob.post("/me/restore", { id: first.id });
    await first.reload();
    await first.press("resign");
    counted.push((await bob.get(url)).all("[aria-current][data-score]").length);
  }
  assert.deepEqual(counted, [1, 0]);
});

Deno.test("a live race has no bin, and cannot be discarded", async () => {
  using test = await openTestSite();
  const { url, people: [ann], games: [game] } = await startRace(test, ["Ann", "Bob"]);
  assert.equal((await ann.get("/")).all(".waiting-game form").length, 0);
  assert.equal((await ann.post("/me/discard", { id: game.id })).code, 400);
  assert.deepEqual(await gamesToContinue(ann), [url]);
});

Deno.test("discarding the last game of page 2 leads to page 1, where it can be undone", async () => {
  using test = await openTestSite();
  const ann = test.visitor();
  for (let i = 0; i < 25; i++, test.clock.now++) await beginAGame(ann);
  const second = await ann.get((await ann.get("/me/games")).find("[rel=next]").getAttribute("href"));
  const first = await submit(ann, second, "/me/discard");
  assert.equal(first.all(".waiting-game").length, 24);
  await submit(ann, first, "/me/restore");
  assert.equal((await gamesToContinue(ann)).length, 25);
});

Deno.test("the bin of a signed-out browser says so", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), phone = test.visitor(), game = await beginAGame(ann), menu = await ann.get("/");
  await linkDevice(ann, phone);
  await phone.post("/me/sign-out", {});
  assert.equal((await submit(ann, menu, "/me/discard")).text("h1"), "This browser is signed out");
  assert.deepEqual(await gamesToContinue(phone), [game.url]);
});
