import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { advanceMatch } from "../../core/match/advance.ts";
import { readMatch } from "../../core/match/state.ts";
import { sweep } from "../../core/play/site.ts";
import { readRoom } from "../../core/rooms/state.ts";
import { accept, challenge } from "../support/challenges.ts";
import { Faults } from "../support/faults.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { act, gameIn, getReady, ofSeats, startRace, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump, storedGame } from "../support/stored.ts";
import type { Visitor } from "../support/visitor.ts";

const ONE_TRY = { callMs: 600_000, totalMs: 600_000, attempts: 1 };

/** The wins on a player's card, and the places in their history, the latest first. */
async function recordOf(visitor: Visitor) {
  const me = await visitor.get("/me"), { history } = JSON.parse((await visitor.get("/me/export")).html);
  const wins = Number(me.text('[data-mode="link-race"] [data-total="won"]'));
  return { wins, places: history.map(({ place }: { place: number }) => place) };
}

Deno.test("a race is won by place, with or without clearing the board", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startRace(site, ["Ann", "Bo"]);
  const nextRound = async () => {
    await getReady(url, people);
    site.clock.now += 3000;
    return await Promise.all(people.map((person) => gameIn(person, url)));
  };
  await clearBoard(ann);
  site.clock.now += 1000;
  await clearBoard(bo);

  const second = await nextRound();
  await clearBoard(second[0]);
  await second[1].press("resign");

  // Nobody watches this one to its end.
  await removeAPair((await nextRound())[0]);
  site.clock.now += 120_000;

  assert.deepEqual(await recordOf(people[1]), { wins: 0, places: [2, 2, 2] });
  assert.deepEqual(await recordOf(people[0]), { wins: 3, places: [1, 1, 1] });
  assert.match((await people[1].get("/me")).text("#history li"), /No. 2 of 2/);
});

Deno.test("reading a room or its match changes nothing, even when the match is overdue", async () => {
  using site = await openTestSite();
  const { url } = await startRace(site, ["Ann", "Bo"]), code = url.slice(-8);
  site.clock.now += 200_000;
  const before = await dump(site.kv);
  assert.equal((await readRoom(site.site, code)).latest!.match.result, null);
  assert.deepEqual(await dump(site.kv), before);
});

for (const fault of ["locked", "appliedButThrows"] as const) {
  Deno.test(`a match ends once, wherever its process stops: ${fault}`, async () => {
    let crashes = 0;
    for (let survived = 0;; survived++) {
      const faults = new Faults();
      using site = await openTestSite({ wrap: faults.wrap, retryPolicy: ONE_TRY });
      const { url, people, games } = await startRace(site, ["Ann", "Bo", "Cy"]);
      await removeAPair(games[1]);
      await games[0].reload();
      await clearBoard(games[0]);
      site.clock.now += 10_000;

      // Cy's leaving forfeits, and the next visit ends the round. Every commit after the first few fails.
      let commits = 0;
      faults.choose = (call) =>
        call !== "commit" || ++commits <= survived ? undefined : commits > survived + 1 ? "locked" : fault;
      await people[2].post(url, { do: "leave" });
      site.clock.now += 20_000;
      await people[0].get(url);
      faults.choose = () => undefined;

      await sweep(site.instance().site);
      const done = await people[0].get(url);
      assert.deepEqual([statusOf(done), ofSeats(done, "wins").slice(0, 2)], ["done", [1, 0]]);
      assert.deepEqual(await Promise.all(people.map(recordOf)), [
        { wins: 1, places: [1] },
        { wins: 0, places: [2] },
        { wins: 0, places: [3] },
      ]);
      if (commits <= survived) break;
      crashes++;
    }
    assert.ok(crashes >= 8, `only ${crashes} crashes were tried`);
  });
}

Deno.test("two instances that deliver the same inputs change each game once", async () => {
  using site = await openTestSite();
  const { url, people, games: [ann, bo] } = await startRace(site, ["Ann", "Bo", "Cy"]);
  const id = `${url.slice(-8)}-1`, stale = (await readMatch(site.site, id))!;
  await clearBoard(ann);
  await act(people[1], url, "leave");
  const delivered = await storedGame(site.kv, bo.id), fresh = (await readMatch(site.site, id))!;
  assert.deepEqual([delivered.inputs!.length, delivered.finished], [2, true]);

  // Each believes that the games have taken nothing yet.
  const behind = {
    ...fresh,
    reports: fresh.reports.map((report) => ({ ...report!, inputs: stale.reports[0]!.inputs })),
  };
  await Promise.all([site.instance(), site.instance()].map((other) => advanceMatch(other.site, behind)));
  assert.deepEqual(await storedGame(site.kv, bo.id), delivered);
});

Deno.test("a match's result outlives its round and its room, and is swept with its games", async () => {
  using site = await openTestSite();
  const { url, people, games } = await startRace(site, ["Ann", "Bo"]);
  for (const game of games.toReversed()) await clearBoard(game), site.clock.now += 1;
  await getReady(url, people);
  site.clock.now += 8 * DAY_MS;
  await sweep(site.site);
  assert.deepEqual(await dump(site.kv, "room"), []);
  const { progress } = (await readMatch(site.site, `${url.slice(-8)}-1`))!.match.result!;
  assert.deepEqual(progress.map(({ amount }) => amount), [4, 4]);

  site.clock.now += 83 * DAY_MS;
  await sweep(site.site);
  assert.deepEqual((await dump(site.kv)).filter(({ key }) => /^(match|game)/.test(String(key[0]))), []);
});

Deno.test("a challenge made of a race is practice for its other racers, and for nobody else", async () => {
  using site = await openTestSite();
  const { people: [, bo], games } = await startRace(site, ["Ann", "Bo"]);
  for (const game of games) await clearBoard(game);
  await games[0].reload();
  const dare = await challenge(games[0]),
    tries = [await accept(bo, dare), await accept(site.visitor(), dare)];
  const stored = await Promise.all(tries.map(({ id }) => storedGame(site.kv, id)));
  assert.deepEqual(stored.map(({ practice }) => practice), [true, false]);
});
