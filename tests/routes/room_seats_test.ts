import assert from "node:assert/strict";
import { sweep } from "../../core/play/site.ts";
import { clearBoard } from "../support/moves.ts";
import { act, gather, getReady, listen, ofSeats, startRace, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { ManualTimers } from "../support/timers.ts";

Deno.test("whoever leaves and joins again gets back their wins and the links to their round", async () => {
  using site = await openTestSite();
  const { url, people: [ann], games } = await startRace(site, ["Ann", "Bo"]);
  await clearBoard(games[0]);
  await games[1].press("resign");
  await act(ann, url, "leave");
  await act(ann, url, "join");
  const page = await ann.get(url);
  assert.deepEqual([ofSeats(page, "wins"), ofSeats(page, "place")], [[0, 1], [2, 1]]);
  assert.ok(page.find('[aria-current] a[href^="/r/"]') && page.find('#next-step a[href$="/review"]'));
});

Deno.test("a host who is ready can add several computers, and then start", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"]);
  await act(ann, url, "ready");
  for (const pace of ["slow", "even", "fast"]) await act(ann, url, "add", { pace });
  await act(ann, url, "remove", { seat: 4 });
  const page = await ann.get(url);
  assert.deepEqual([statusOf(page), page.text("#start")], ["waiting", "Start the race"]);
  await act(ann, url, "start");
  assert.equal((await ann.get(url)).all(".miniature").length, 3);
});

Deno.test("Ready from a page that showed another game shows the new game first", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
  const readyForm = async () => ({
    do: "ready",
    shown: (await bo.get(url)).find("[name=shown]").getAttribute("value"),
  });
  const stale = await readyForm();
  await act(ann, url, "set", { game: "lines" });
  await act(ann, url, "ready");

  const page = await bo.get((await bo.post(url, stale)).response.headers.get("location")!);
  assert.deepEqual([statusOf(page), page.text("#game-changed")], ["waiting", "New game. Are you ready?"]);
  assert.match(page.text(".race-name"), /Lines/);
  await bo.post(url, await readyForm());
  assert.equal(statusOf(await bo.get(url)), "counting");
});

Deno.test("a rename and an erasure reach open streams, here at once and elsewhere by the poll", async () => {
  const timers = new ManualTimers();
  using site = await openTestSite({ timers });
  const { url, people: [, bo] } = await startRace(site, ["Ann", "Bobby"]);
  await using here = await listen(site.app.request, url);
  await using elsewhere = await listen(site.instance().app.request, url, undefined, {}, timers);
  for (const stream of [here, elsewhere]) await stream.until();

  await bo.post("/me", { name: "Roberta" });
  for (const stream of [here, elsewhere]) await stream.until((page) => page.html.includes("Roberta"));
  await bo.post("/me/delete", { confirm: "on" });
  for (const stream of [here, elsewhere]) assert.doesNotMatch((await stream.until()).html, /Roberta/);
  assert.doesNotMatch(JSON.stringify(await dump(site.kv)), /Roberta|Bobby/);
});

Deno.test("the sweep frees an erased player's seat in a room that nobody visits", async () => {
  using site = await openTestSite();
  const { url, people } = await gather(site, ["Ann", "Bo"]);
  await getReady(url, people.slice(1));
  const { id } = JSON.parse((await people[1].get("/me/export")).html);
  await people[1].post("/me/delete", { confirm: "on" });
  await sweep(site.site);
  assert.ok(!JSON.stringify(await dump(site.kv, "room")).includes(id));
});
