import assert from "node:assert/strict";
import { play } from "../../core/play/click.ts";
import { clickOn, rulesOf } from "../../core/puzzles.ts";
import { removablePairs } from "../support/link_oracle.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { act, gameIn, gather, getReady, ofSeats, startRace, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

async function merge(from: Visitor, into: Visitor) {
  await from.post(/\/join\/[\w-]+/.exec((await into.post("/me/devices", {})).html)![0], {});
}

Deno.test("whoever leaves in the countdown sees no tile, and holds no one up", async () => {
  using site = await openTestSite();
  const { url, people } = await gather(site, ["Ann", "Bo"]), [ann, bo] = people;
  await getReady(url, people);
  const left = await gameIn(bo, url);
  await act(bo, url, "leave");
  assert.ok(!(await bo.get(left.url)).html.includes("data-kind"));
  site.clock.now += 3000;
  await clearBoard(await gameIn(ann, url));
  assert.equal(statusOf(await ann.get(url)), "done");
});

Deno.test("a racer who erases themselves holds no one up", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo], games } = await startRace(site, ["Ann", "Bo"]);
  await removeAPair(games[1]);
  await bo.post("/me/delete", { confirm: "on" });
  await clearBoard(games[0]);
  assert.equal(statusOf(await ann.get(url)), "done");
});

Deno.test("the host cannot remove a rival in mid-round", async () => {
  using site = await openTestSite();
  const { url, people: [ann], games: [, bo] } = await startRace(site, ["Ann", "Bo"]);
  await act(ann, url, "remove", { seat: 2 });
  assert.deepEqual(ofSeats(await ann.get(url), "seat"), [1, 2]);
  assert.equal((await removeAPair(bo)).status, "playing");
});

Deno.test("no one wins a round in which no one scores", async () => {
  using site = await openTestSite();
  const { url, people: [ann], games } = await startRace(site, ["Ann", "Bo"]);
  for (const game of games) await game.press("resign");
  const page = await ann.get(url);
  assert.deepEqual([page.text("#room-heading h2"), ofSeats(page, "wins")], ["No one scored", [0, 0]]);
});

Deno.test("a newcomer whose first answer to `join` is lost takes one seat, and it is theirs", async () => {
  using site = await openTestSite();
  const { url } = await gather(site, ["Ann"]), guest = site.visitor(), unanswered = site.visitor();
  await guest.get(url);
  for (const [name, value] of guest.cookies) unanswered.cookies.set(name, value);
  for (const sender of [unanswered, guest]) await act(sender, url, "join", { name: "Bo" });
  const page = await guest.get(url);
  assert.deepEqual(ofSeats(page, "seat"), [1, 2]);
  assert.match(page.text("[data-seat][aria-current]"), /Bo/);
});

Deno.test("two racers who merge each keep their own board", async () => {
  using site = await openTestSite();
  const { url, people, games } = await startRace(site, ["Ann", "Bo"]);
  await merge(people[1], people[0]);
  for (const i of [0, 1]) assert.equal((await gameIn(people[i], url)).id, games[i].id);
});

Deno.test("computers count against the rate limit by their moves", async () => {
  const started = [];
  for (const seconds of [180, 3600]) {
    using site = await openTestSite({ rateLimits: { creating: { burst: 15, perSecond: 1 } } });
    const { url, people: [host] } = await gather(site, ["Ann"], { game: "lines", seconds });
    await act(host, url, "add", { pace: "fast" });
    started.push([(await host.post(url, { do: "ready" })).code, statusOf(await host.get(url))]);
  }
  assert.deepEqual(started, [[303, "counting"], [429, "waiting"]]);
});

Deno.test("pairs after the last call do not count, though a process died before it told the rival's game", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startRace(site, ["Ann", "Bo"]);
  await removeAPair(bo);
  // Without the route, nothing loads the room after the clear.
  for (let { game } = await play(site.site, ann.id); !game.finished;) {
    const view = rulesOf(game).view(game.state, site.clock.now);
    ({ game } = await play(
      site.site,
      ann.id,
      removablePairs(view.board)[0].map((cell) => clickOn(view, cell)),
    ));
  }
  site.clock.now += 29_999;
  await removeAPair(bo);
  site.clock.now += 2;
  await clearBoard(bo);
  const page = await people[1].get(url);
  assert.deepEqual([ofSeats(page, "progress"), page.all(".seat.cleared").length], [[4, 2], 1]);
  assert.equal(page.all('.seat a[href^="/r/"]').length, 2);
});

Deno.test("when only computers still race, a player can skip to the results that the round would have had", async () => {
  using site = await openTestSite(), waited = await openTestSite();
  const { url, people } = await gather(site, ["Ann", "Bo"], {
    game: "link",
    rows: 10,
    cols: 16,
    seconds: 300,
  });
  const [ann, bo] = people;
  for (const pace of ["slow", "fast"]) await act(ann, url, "add", { pace });
  await getReady(url, people);
  site.clock.now += 3000;
  await (await gameIn(ann, url)).press("resign");
  await act(ann, url, "skip");
  const watching = await ann.get(url);
  assert.deepEqual([statusOf(watching), watching.all("#skip").length], ["racing", 0]);
  assert.ok(watching.find("#next-step [value=leave]"));

  await (await gameIn(bo, url)).press("resign");
  await act(site.visitor(), url, "skip");
  assert.ok((await ann.get(url)).find("#skip"));
  for await (const { key, value } of site.kv.list({ prefix: [] })) await waited.kv.set(key, value);
  waited.clock.now = site.clock.now + 300_000;
  await act(ann, url, "skip");
  for (const { cookies } of people) {
    await waited.visitor().get(url, { cookie: `player=${cookies.get("player")}` });
  }
  const [skipped, whole] = [await site.instance().visitor().get(url), await waited.visitor().get(url)];
  assert.deepEqual([statusOf(skipped), ofSeats(skipped, "wins")], ["done", [0, 0, 0, 1]]);
  assert.equal(skipped.text("#seats"), whole.text("#seats"));
  assert.ok((await ann.get(skipped.find('a[href^="/r/"]').getAttribute("href"))).find("#board"));
});

Deno.test("computers of one pace have different names", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["Ann"]);
  for (const pace of ["fast", "fast", "slow", "fast"]) await act(ann, url, "add", { pace });
  await act(ann, url, "remove", { seat: 3 });
  await act(ann, url, "add", { pace: "fast" });
  const names = (await ann.get(url)).all(".seat bdi").map((name) => name.textContent);
  assert.deepEqual(names, ["Ann", "Fast computer", "Slow computer", "Fast computer 3", "Fast computer 2"]);
});
