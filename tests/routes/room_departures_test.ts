import assert from "node:assert/strict";
import { BATTLE } from "../support/battle.ts";
import { removeAPair } from "../support/moves.ts";
import { gatherParty } from "../support/party.ts";
import { act, gameIn, gather, getReady, ofSeats, statusOf } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { startTogether } from "../support/together.ts";

/** What a room shows and allows after someone has left, gone away, been removed or erased themselves. */

Deno.test("the winner of a series stays its winner after leaving, on every page and in the CSV", async () => {
  using site = await openTestSite();
  const { host, url, people: [ann, bo] } = await gatherParty(site, ["Ann", "Bo"], { rounds: 3 });
  for (let round = 0; round < 3; round++) {
    await act(host, url, "start");
    site.clock.now += 3000;
    await removeAPair(await gameIn(bo, url));
    await act(host, url, "end");
  }
  await act(bo, url, "leave");

  for (const page of [await ann.get(url), await host.get(`${url}/screen`)]) {
    assert.match(page.html, /Bo wins the series/);
    assert.deepEqual(page.all(".podium b").map((name) => name.textContent), ["Bo"]);
  }
  const rows = (await host.get(`${url}/results.csv`)).html.trim().split("\r\n").slice(1);
  assert.deepEqual(rows.map((row) => row.split(",").slice(-2)), [["3", "1"], ["0", "2"]]);
});

Deno.test("a removed racer's name leaves the podium, and comes back if the host undoes the removal", async () => {
  using site = await openTestSite();
  const { host, url, people: [ann, rude] } = await gatherParty(site, ["Ann", "Smelly"]);
  await act(host, url, "start");
  site.clock.now += 3000;
  await removeAPair(await gameIn(rude, url));
  await act(host, url, "end");
  await act(host, url, "remove", { seat: 2 });

  for (const path of [url, `${url}/screen`]) assert.doesNotMatch((await ann.get(path)).html, /Smelly/);
  assert.match((await host.get(url)).text("#removals"), /Smelly was removed/);
  await act(host, url, "restore", { seat: 2 });
  assert.match((await ann.get(`${url}/screen`)).text(".podium"), /Smelly/);
});

Deno.test("a lock goes with the last person, so that a shared board is not shut for good", async () => {
  using site = await openTestSite();
  const { url, people: [ann, bo], games } = await startTogether(site, ["Ann", "Bo"]);
  await removeAPair(games[0]);
  await act(ann, url, "lock");
  await act(ann, url, "leave");
  await act(ann, url, "join");
  assert.deepEqual(ofSeats(await ann.get(url), "seat"), [2]);

  await act(bo, url, "leave");
  await act(ann, url, "join");
  assert.equal((await gameIn(ann, url)).page.position, games[0].page.position);
});

Deno.test("a computer takes the side of someone who is away, and the battle starts", async () => {
  using site = await openTestSite();
  const { url, people } = await gather(site, ["Ann", "Bo", "Cy", "Di"], { ...BATTLE, teams: "on" });
  await getReady(url, people.slice(0, 3));
  site.clock.now += 40_000;
  for (const person of people.slice(0, 3)) await person.get(url);
  site.clock.now += 21_000;
  assert.equal(statusOf(await people[0].get(url)), "waiting");
  await act(people[0], url, "add", { pace: "slow" });
  assert.deepEqual(ofSeats(await people[0].get(url), "team"), [1, 2, 1, 2, 2]);
  await act(people[0], url, "start");
  assert.equal(statusOf(await people[0].get(url)), "counting");
});

Deno.test("a party whose host has erased themselves does not tell its guests to wait", async () => {
  using site = await openTestSite();
  const { host, url, people: [ann] } = await gatherParty(site, ["Ann"]);
  assert.match((await ann.get(url)).text("#room-heading"), /The host starts the race/);
  await host.post("/me/delete", (await host.post("/me/delete", {})).hiddenFields("form"));
  assert.match((await ann.get(url)).text("#room-heading"), /The host has gone/);
});

Deno.test("the note beside Seats offers a party only where the game allows one", async () => {
  using site = await openTestSite();
  for (const [form, note] of [[{ game: "link" }, /^2–100\./], [BATTLE, /^2–8 /]] as const) {
    const { url, people: [ann] } = await gather(site, ["Ann"], form);
    assert.match((await ann.get(url)).text("#seats-note"), note);
  }
});
