import assert from "node:assert/strict";
import { sweep } from "../../core/play/site.ts";
import { metered } from "../bench/server/metered.ts";
import { removeAPair } from "../support/moves.ts";
import { awayOn } from "../support/party.ts";
import { act, gather, getReady, listen, ofSeats, startRace, statusOf, TINY } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { ManualTimers } from "../support/timers.ts";

const LONG = { game: "link", seconds: 3600 };

Deno.test("a seat is away after 60 s of silence, and is back in the answer to its own request", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]),
    away = async () => awayOn(await site.visitor().get(url));
  site.clock.now += 5000;
  await ann.get(url);
  site.clock.now += 54_999;
  assert.deepEqual(await away(), []);
  site.clock.now += 1;
  assert.deepEqual(await away(), [2]);
  site.clock.now += 5000;
  assert.deepEqual(await away(), [1, 2]);
  assert.deepEqual(awayOn(await bo.get(url)), [1]);
  assert.deepEqual(awayOn(await site.instance().visitor().get(url)), [1]);
});

Deno.test("an open stream keeps a seat present, for other instances too, until 60 s after it closes", async () => {
  const timers = new ManualTimers();
  using site = await openTestSite({ timers });
  const { url, people: [ann] } = await gather(site, ["Ann", "Bo"]);
  {
    await using stream = await listen(site.app.request, url, ann, {}, timers);
    await stream.until();
    site.clock.now += 600_000;
    assert.deepEqual(awayOn(await site.visitor().get(url)), [2]);
    await stream.until((page) => awayOn(page).length > 0);
    timers.fire(2500);
    await using elsewhere = await listen(site.instance().app.request, url, undefined, {}, timers);
    await elsewhere.until((page) => awayOn(page).join() === "2");
    site.clock.now += 1000;
  }
  site.clock.now += 59_999;
  assert.deepEqual(awayOn(await site.visitor().get(url)), [2]);
  site.clock.now += 1;
  assert.deepEqual(awayOn(await site.visitor().get(url)), [1, 2]);
});

Deno.test("clicks keep a seat present, and cost one write for the whole room in 15 s", async () => {
  const used = { reads: 0, writes: 0 };
  using site = await openTestSite({ wrap: (kv) => metered(kv, used) });
  const { url, games: [ann, bo] } = await startRace(site, ["Ann", "Bo", "Cy"], LONG);
  let stores = 0;
  site.site.store.commits.subscribe(
    { name: "room-heard" } as never,
    url.slice("/room/".length),
    () => stores++,
  );
  await removeAPair(ann);
  await removeAPair(bo);
  used.reads = 0;
  for (let seconds = 0; seconds < 90; seconds += 5) {
    site.clock.now += 5000;
    await removeAPair(ann);
    await removeAPair(bo);
  }
  assert.deepEqual([used.reads, stores <= 7], [0, true]);
  assert.deepEqual(awayOn(await site.instance().visitor().get(url)), [3]);
});

Deno.test("an away seat holds up no start and sits the round out, unless it is the host's", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo, cy] } = await gather(site, ["Ann", "Bo", "Cy"]);
  site.clock.now += 30_000;
  await getReady(url, [ann, bo]);
  assert.equal(statusOf(await ann.get(url)), "waiting");
  site.clock.now += 30_000;
  assert.equal(statusOf(await ann.get(url)), "counting");
  assert.match((await cy.get(url)).text("#room-heading"), /sitting this round out/);

  const other = await gather(site, ["Ann", "Bo", "Cy"]);
  site.clock.now += 60_000;
  await getReady(other.url, other.people.slice(1));
  const page = await other.people[1].get(other.url);
  assert.deepEqual([statusOf(page), awayOn(page)], ["waiting", [1]]);
});

Deno.test("someone who comes back just as the others are ready is waited for", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo, cy] } = await gather(site, ["Ann", "Bo", "Cy"]);
  site.clock.now += 30_000;
  await getReady(url, [ann, bo]);
  site.clock.now += 30_000;
  assert.equal(statusOf(await cy.get(url)), "waiting");
});

Deno.test("after 10 minutes a silent seat gives way in a full room, but never the host's", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"], { ...TINY, seats: 2 });
  const [cy, di] = [site.visitor(), site.visitor()];
  site.clock.now += 599_999;
  await act(cy, url, "join");
  assert.match((await cy.get(url)).text("#room-heading"), /full/);
  site.clock.now += 1;
  for (const newcomer of [cy, di]) await act(newcomer, url, "join");
  assert.deepEqual(ofSeats(await ann.get(url), "seat"), [1, 3]);
  assert.match((await bo.get(url)).text("#room-heading"), /full/);
});

Deno.test("without the script a waiting page refreshes itself before its seat is away", async () => {
  using site = await openTestSite();
  for (const seats of [8, 100]) {
    const { url, people } = await gather(site, ["Ann", "Bo"], { ...TINY, seats });
    for (const person of people) {
      assert.ok(Number(/http-equiv="refresh" content="(\d+)/.exec((await person.get(url)).html)![1]) < 60);
    }
  }
});

Deno.test("times and phrases are swept, and an erased player's time goes with their seat", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo] } = await gather(site, ["Ann", "Bo"]);
  site.clock.now += 20_000;
  for (const person of [ann, bo]) await act(person, url, "say", { phrase: 1 });
  const { id } = JSON.parse((await bo.get("/me/export")).html),
    heard = async () => JSON.stringify(await dump(site.kv, "room-heard"));
  assert.ok((await heard()).includes(id));
  await bo.post("/me/delete", { confirm: "on" });
  await sweep(site.site);
  assert.ok(!(await heard()).includes(id));
  site.clock.now += 600_000;
  await sweep(site.site);
  assert.deepEqual([await dump(site.kv, "room-heard"), await dump(site.kv, "room-phrases")].flat(), []);
});
