import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { sweep } from "../../core/site.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { dataOf, gamesToContinue, historyOf, linkDevice } from "../support/players.ts";
import { gameIn, ofSeats } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { startTogether } from "../support/together.ts";

/** Where a shared board meets merges, erasures and exports. */

Deno.test("two partners who merge keep their seats, and get one game to continue and one row", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo], games } = await startTogether(site, ["Ann", "Bo"]);
  await removeAPair(games[0]);
  await linkDevice(ann, bo);
  assert.deepEqual(await gamesToContinue(bo), [url]);
  const kept = await gameIn(bo, url);
  assert.equal(kept.url, games[1].url);
  await clearBoard(kept);
  assert.equal((await historyOf(ann)).length, 1);
  assert.match((await ann.get("/me")).text(".history"), /You took 21 pairs/);
});

Deno.test("Settings and the sound button lead a partner back to the room, or to their own address", async () => {
  using site = await openTestSite();
  const { url, people: [ann], games: [game] } = await startTogether(site, ["Ann", "Bo"]);
  for (const path of [url, game.url]) {
    const page = await ann.get(path),
      settings = await ann.get(page.find('a[href^="/settings?"]').getAttribute("href")!);
    assert.equal(settings.find(".bar a").getAttribute("href"), path);
    const saved = await ann.post(settings.find("form.card").getAttribute("action")!, { theme: "dark" });
    const muted = await ann.post(page.find("#sound").getAttribute("action")!, { sound: "off" });
    assert.deepEqual([saved, muted].map(({ response }) => response.headers.get("location")), [path, path]);
  }
});

Deno.test("the board outlasts the erasure of whoever made it, who gets no row", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo], games } = await startTogether(site, ["Ann", "Bo"]);
  await removeAPair(games[0]);
  await ann.post("/me/delete", (await ann.post("/me/delete", {})).hiddenFields("form"));
  await sweep(site.site);
  assert.equal((await ann.get(games[0].url)).code, 404);

  const page = await bo.get(url);
  assert.deepEqual([ofSeats(page, "seat"), await gamesToContinue(bo)], [[2], [url]]);
  await clearBoard(await gameIn(bo, url));
  assert.doesNotMatch((await bo.get(url)).html, /Ann/);
  const rows = (table: string) => Array.fromAsync(site.kv.list({ prefix: [table] }));
  assert.deepEqual([(await rows("history")).length, await rows("unfinished")], [1, []]);
});

Deno.test("an export holds a board under way, with each partner's address, selection and way back", async () => {
  using site = await openTestSite();
  using copy = await openTestSite();
  const { url, people, games } = await startTogether(site, ["Ann", "Bo"]);
  await clearBoard(games[0]);
  await people[1].post(url, { do: "ready" });
  const game = await gameIn(people[1], url);
  await removeAPair(game);
  const [selected] = game.page.cells("[data-kind]");
  await game.click(selected);
  assert.ok(!JSON.stringify(await dataOf(people[1])).includes((await gameIn(people[0], url)).id));

  const lines = await Array.fromAsync(exportLines(site.site, assert.fail));
  await importLines(copy.site, () => lines);
  await sweep(copy.site);
  for (const [index, person] of people.entries()) {
    const visitor = copy.visitor();
    person.cookies.forEach((value, name) => visitor.cookies.set(name, value));
    const page = await visitor.get(url);
    assert.deepEqual([page.position, page.cells(index ? "[aria-pressed]" : ".pointed")], [
      game.page.position,
      [selected],
    ]);
    assert.deepEqual([await gamesToContinue(visitor), (await historyOf(visitor)).length], [[url], 1]);
    assert.equal((await visitor.get("/me")).text("[data-total=best]"), "–");
  }
});
