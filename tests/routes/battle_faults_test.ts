import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ATTACKS } from "../../core/base/combat.ts";
import { BATTLE, battleIn, give, removePairs, tilesOn } from "../support/battle.ts";
import { Faults } from "../support/faults.ts";
import { act, gameIn, gather, startRace } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { HTMX } from "../support/visitor.ts";

const ONE_TRY = { callMs: 600_000, totalMs: 600_000, attempts: 1 };
const keyed = (key: string) => ({ ...HTMX, "idempotency-key": key });

for (const fault of ["locked", "appliedButThrows", "appliedButCheckFails"] as const) {
  Deno.test(`a block acts once and a second one returns once, wherever the process stops: ${fault}`, async () => {
    let crashes = 0;
    for (let survived = 0;; survived++) {
      const faults = new Faults();
      using site = await openTestSite({ wrap: faults.wrap, retryPolicy: ONE_TRY });
      const { people, games: [ann, bo, cy] } = await startRace(site, ["Ann", "Bo", "Cy"], BATTLE);
      await removePairs(bo, 8);
      for (const game of [ann, cy]) await give(site.kv, game, "block");
      // `give` writes past the cache, and this store has no second attempt with which to notice that.
      site.site.recentGames.clear();
      const attack = (visitor = people[0]) =>
        Promise.all(
          [ann, cy].map(({ url }) => visitor.post(url, { do: "use", item: "block", target: 2 }, keyed(url))),
        );

      let commits = 0;
      faults.choose = (call) =>
        call !== "commit" || ++commits <= survived ? undefined : commits > survived + 1 ? "locked" : fault;
      await attack();
      faults.choose = () => undefined;
      // The pages send their posts again, to a new process.
      await attack(site.instance().visitor());

      assert.equal(tilesOn(await bo.reload()), 86);
      const held = await Promise.all([ann, cy].map(async (game) => (await battleIn(site.kv, game)).items));
      assert.deepEqual(held.flat(), ["block"]);
      if (commits <= survived) break;
      crashes++;
    }
    assert.ok(crashes >= 4, `only ${crashes} crashes were tried`);
  });

  Deno.test(`an attack on a computer acts once, wherever the process stops: ${fault}`, async () => {
    for (const survived of [0, 1, 2]) {
      const faults = new Faults();
      using site = await openTestSite({ wrap: faults.wrap, retryPolicy: ONE_TRY });
      const { url, people: [host] } = await gather(site, ["Ann"], BATTLE);
      await act(host, url, "add", { pace: "slow" });
      await act(host, url, "start");
      site.clock.now += 3000;
      const ann = await gameIn(host, url), form = { do: "use", item: "freeze" };
      await give(site.kv, ann, "freeze", "freeze");
      site.site.recentGames.clear();
      let commits = 0;
      faults.choose = (call) => call === "commit" && commits++ === survived ? fault : undefined;
      await host.post(ann.url, form, keyed("once"));
      faults.choose = () => undefined;
      await Promise.all([1, 2].map(() => site.instance().visitor().post(ann.url, form, keyed("once"))));

      const [{ value }] = await dump(site.kv, "match-computers");
      assert.equal(Object(value).computers[0].state.battle.hits.length, 1);
      assert.deepEqual((await battleIn(site.kv, ann)).items, ["freeze"]);
    }
  });
}

Deno.test("every item is held or has hit once, through repeats, faults and two instances", async () => {
  const post = fc.record({
    racer: fc.nat(2),
    item: fc.constantFrom(...ATTACKS),
    target: fc.integer({ min: 1, max: 3 }),
  });
  const bursts = fc.array(fc.tuple(fc.array(post, { minLength: 1, maxLength: 4 }), fc.nat(4000)), {
    minLength: 3,
    maxLength: 6,
  });
  const anyFaults = fc.array(
    fc.constantFrom(undefined, "locked", "checkFails", "appliedButThrows", "appliedButCheckFails"),
    { minLength: 30, maxLength: 30 },
  );
  let hitsSeen = 0, returnsSeen = 0;
  await fc.assert(
    fc.asyncProperty(bursts, anyFaults, async (bursts, planned) => {
      const faults = new Faults(), pending = [...planned];
      using site = await openTestSite({ wrap: faults.wrap });
      const { games } = await startRace(site, ["Ann", "Bo", "Cy"], { ...BATTLE, rows: 2, cols: 4 });
      for (const game of games) await give(site.kv, game, ...ATTACKS);
      const visitors = [site.visitor(), site.instance().visitor()];
      faults.choose = (call) => call === "commit" ? pending.pop() : undefined;
      for (const [posts, waitMs] of bursts) {
        await Promise.all(posts.flatMap(({ racer, ...fields }) => {
          const headers = keyed(crypto.randomUUID());
          return visitors.map((visitor) => visitor.post(games[racer].url, { do: "use", ...fields }, headers));
        }));
        site.clock.now += waitMs;
      }

      const battles = await Promise.all(games.map((game) => battleIn(site.kv, game)));
      for (const [index, { items, sent }] of battles.entries()) {
        const landed = battles.flatMap(({ hits }) => hits.filter(({ from }) => from === index + 1));
        assert.deepEqual([...items, ...landed.map(({ item }) => item)].sort(), [...ATTACKS]);
        hitsSeen += landed.length;
        returnsSeen += sent.length - landed.length;
      }
    }),
    { seed: 26, numRuns: 10 },
  );
  assert.ok(hitsSeen > 10 && returnsSeen > 0, `${hitsSeen} hits and ${returnsSeen} returns`);
});
