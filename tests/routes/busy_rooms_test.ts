import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { MANY_ROOMS } from "../../core/rooms/feed_timing.ts";
import { POLL_MS } from "../../core/rooms/polling.ts";
import { BATTLE, give, removePairs, use } from "../support/battle.ts";
import { Faults } from "../support/faults.ts";
import { gather, listen, ofSeats, startRace } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { ManualTimers } from "../support/timers.ts";
import { nextBoardUpdate, startTogether } from "../support/together.ts";

/** A site whose timers fire only when a test says so, and which counts its reads. */
async function openCountingSite() {
  const faults = new Faults(), timers = new ManualTimers(), counted = { reads: 0 };
  faults.choose = (call) => void (call === "commit" || counted.reads++);
  return { site: await openTestSite({ wrap: faults.wrap, timers }), timers, counted };
}

Deno.test("while a stream is open, a pair in a battle or at a shared board needs no read", async () => {
  const opened = await openCountingSite(), { counted } = opened;
  using site = opened.site;
  const battle = await startRace(site, ["Ann", "Bo"], BATTLE),
    together = await startTogether(site, ["Cy", "Di"]);
  await using rival = await listen(site.app.request, battle.url, battle.people[1]);
  await using partner = await listen(site.app.request, together.url, together.games[1].visitor);
  await Promise.all([rival.until(), nextBoardUpdate(partner)]);

  for (const pairs of [1, 2, 3]) {
    counted.reads = 0;
    for (const [game] of [battle.games, together.games]) {
      await game.click(...findRemovablePair(game.page.board)!);
    }
    for (const stream of [rival, partner]) {
      await stream.until((page) => ofSeats(page, "progress")[0] === pairs);
    }
  }
  assert.equal(counted.reads, 0);
});

Deno.test("a busy process polls less and gathers a battle's pairs, but sends an attack at once", async () => {
  const opened = await openCountingSite(), { timers } = opened;
  using site = opened.site;
  await using streams = new AsyncDisposableStack();
  for (let i = 0; i < MANY_ROOMS; i++) {
    const { url, people } = await gather(site, ["Eve"]);
    await streams.use(await listen(site.app.request, url, people[0])).until();
  }
  const { url, people, games: [ann] } = await startRace(site, ["Ann", "Bo"], BATTLE);
  const [own, target] = await Promise.all(people.map((person) => listen(site.app.request, url, person)));
  await Promise.all([own, target].map((stream) => streams.use(stream).until()));

  await removePairs(ann, 2);
  // If the feed is in the middle of a read, a message with the first pair alone can come first.
  const next = target.until((page) => ofSeats(page, "progress")[0] === 2);
  timers.fire(1100);
  assert.deepEqual(ofSeats(await next, "progress"), [2, 0]);

  await give(site.kv, ann, "scramble");
  await use(ann, "scramble");
  while (!/event: board/.test(target.heard())) assert.ok(await target.nextEvent());
  assert.match(target.heard(), /Ann shuffled your board/);

  timers.fire(1100);
  const slowPolls = () => [...timers.waiting].filter(({ ms }) => ms === 2500).length;
  for (let waits = 0; slowPolls() < MANY_ROOMS; waits++) {
    assert.ok(waits < 1000, "The polls did not slow down");
    await site.visitor().get("/healthz");
  }
  assert.ok([...timers.waiting].every(({ ms }) => ms !== POLL_MS));
});
