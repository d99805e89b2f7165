import assert from "node:assert/strict";
import { BATTLE } from "../support/battle.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { gatherParty } from "../support/party.ts";
import { act, gameIn, gather, getReady, ofSeats, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";

const FOUR = ["Ann", "Bo", "Cy", "Di"];

Deno.test("those who never score get no series points, and no step of a party's podium", async () => {
  using site = await openTestSite();
  const { url, host, people } = await gatherParty(site, FOUR, { rounds: 3 });
  for (const round of [1, 2, 3]) {
    await act(host, url, "start");
    site.clock.now += 4000;
    await removeAPair(await gameIn(people[2], url));
    await act(host, url, "end");
    const screen = await host.get(`${url}/screen`);
    assert.deepEqual(ofSeats(screen, "points"), [0, 0, 3 * round, 0]);
    assert.deepEqual(ofSeats(screen, "place"), [2, 3, 1, 4]);
    assert.deepEqual(screen.all(".podium b").map((name) => name.textContent), ["Cy"]);
  }
});

Deno.test("a round ended in its countdown does not count, and one with no score tells nobody a place", async () => {
  using site = await openTestSite();
  const { url, host, people: [ann] } = await gatherParty(site, FOUR, { rounds: 3 });
  for (const [waitMs, next] of [[1000, /Round 1 of 3/], [4000, /Round 2 of 3/]] as const) {
    await act(host, url, "start");
    site.clock.now += waitMs;
    await act(host, url, "end");
    site.clock.now += 3000;
    const page = await ann.get(url);
    assert.equal(statusOf(page), "done");
    assert.match(page.text(".race-name"), next);
    assert.doesNotMatch(page.text("#room"), /1st/);
    assert.doesNotMatch((await ann.get("/me")).text("main"), /No\. 1 of/);
    assert.equal((await host.get(`${url}/screen`)).all(".place").length, 0);
  }
});

Deno.test("the team that won more rounds wins the series, though a rival has the most points", async () => {
  using site = await openTestSite();
  const { url, people } = await gather(site, FOUR, { ...BATTLE, teams: "on", rows: 2, cols: 4, rounds: 3 });
  for (const order of [[0, 1, 3, 2], [2, 1, 3, 0], [1, 3, 0, 2]]) {
    await getReady(url, people);
    site.clock.now += 3000;
    for (const index of order) {
      site.clock.now += 100;
      await clearBoard(await gameIn(people[index], url));
    }
  }
  const [red, blue] = [await people[0].get(url), await people[1].get(url)];
  assert.deepEqual(ofSeats(blue, "points"), [4, 7, 3, 4]);
  assert.match(blue.text("#room-heading h2"), /^Red.* wins the series$/);
  assert.deepEqual([red, blue].map((page) => page.all(".confetti").length), [1, 0]);
});
