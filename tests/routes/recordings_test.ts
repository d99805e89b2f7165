import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { newPublicId } from "../../core/base/ids.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { sweep } from "../../core/play/site.ts";
import { peoplePlaying } from "../../core/play_now/headcount.ts";
import type { RecordedDeal } from "../../core/play_now/records.ts";
import { Faults } from "../support/faults.ts";
import { removeAPair } from "../support/moves.ts";
import { press, raceAlone, rivalsOf, TO_START_MS } from "../support/play_now.ts";
import { act, gameIn, ofSeats } from "../support/rooms.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump, storedGame } from "../support/stored.ts";

const TOKEN = "a token of twenty or more characters";

async function recordAnn(site: TestSite) {
  const ann = site.visitor();
  await ann.post("/me", { name: "Annika" });
  const race = await raceAlone(site, ann, 25);
  return { ann, ...race, replay: (await storedGame(site.kv, race.game.id)).replay };
}

async function newcomerRaces(site: TestSite) {
  const visitor = site.visitor(), url = await press(visitor);
  site.clock.now += TO_START_MS;
  return { visitor, url, page: await visitor.get(url) };
}

Deno.test("a recording races on its own deal, with its player's pauses, and says what it is", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), url = await press(ann);
  await ann.post("/me", { name: "Annika" });
  site.clock.now += TO_START_MS;
  const game = await gameIn(ann, url), { position } = game.page;
  for (const pause of [2000, 9000, ...Array(22).fill(500)]) {
    site.clock.now += pause;
    await removeAPair(game);
  }
  site.clock.now += 120_000;
  const [rating] = ofSeats(await ann.get(url), "rating");

  const bo = await newcomerRaces(site), seen = [];
  assert.deepEqual([bo.page.position, rivalsOf(bo.page)], [position, [
    "person",
    "recording",
    "computer",
    "computer",
  ]]);
  assert.equal(bo.page.text("[data-rival=recording] .name"), "Recording Annika");
  assert.ok(!bo.page.html.includes(game.id));
  for (const ms of [1999, 1, 8999, 1, 500]) {
    site.clock.now += ms;
    seen.push(ofSeats(await bo.visitor.get(bo.url), "progress")[1]);
  }
  assert.deepEqual(seen, [0, 1, 1, 2, 3]);

  site.clock.now += 120_000;
  assert.equal(ofSeats(await bo.visitor.get(bo.url), "rating")[1], rating);
  assert.equal(JSON.parse((await ann.get("/me/export")).html).ratings.link.races, 1);
  assert.notEqual((await raceAlone(site, ann, 1)).position, position, "Nobody gets a deal twice");
});

Deno.test("a race that was left, or was slower than the slowest computer, is not recorded", async () => {
  using site = await openTestSite();
  await raceAlone(site, site.visitor(), 3);
  const { visitor, url } = await newcomerRaces(site), game = await gameIn(visitor, url);
  for (let pairs = 0; pairs < 30; pairs++) await removeAPair(game);
  await act(visitor, url, "leave");
  site.clock.now += 120_000;
  await sweep(site.site);
  assert.deepEqual([await dump(site.kv, "play-recording"), await dump(site.kv, "play-deal")], [[], []]);
});

Deno.test("a rename, a ban and an erasure reach a recording", async () => {
  using site = await openTestSite({ adminToken: TOKEN });
  const { ann } = await recordAnn(site), bo = await newcomerRaces(site);
  const shownName = async () => (await bo.visitor.get(bo.url)).text("[data-rival=recording] bdi");
  await ann.post("/me", { name: "Anna" });
  assert.equal(await shownName(), "Anna");

  const { id } = JSON.parse((await ann.get("/me/export")).html), key = ["player", id];
  const player = (await site.kv.get<object>(key)).value;
  await site.kv.set(key, { ...player, banned: true });
  assert.deepEqual([await shownName(), (await ann.post("/play", { game: "link" })).code], ["Player 2", 403]);
  assert.ok(!rivalsOf((await newcomerRaces(site)).page).includes("recording"));
  assert.equal((await ann.get("/scores?board=link-rated")).all("tr[data-rating]").length, 0);
  await site.kv.set(key, player);
  assert.ok(rivalsOf((await newcomerRaces(site)).page).includes("recording"));

  await ann.post("/me/delete", { confirm: "on" });
  assert.equal(await shownName(), "Player 2");
  for (const table of ["play-recording", "play-recording-of", "play-deal"]) {
    assert.deepEqual(await dump(site.kv, table), []);
  }
});

for (const retirement of ["50 races", "30 days"]) {
  Deno.test(`a deal is secret until it retires after ${retirement}`, async () => {
    using site = await openTestSite();
    const { ann, replay } = await recordAnn(site), stranger = site.visitor();
    const access = async () => [
      Boolean((await ann.get(`/r/${replay}`)).find("#board")),
      Boolean((await stranger.get(`/r/${replay}`)).find("#board")),
      Boolean((await stranger.get(`/r/${replay}/review`)).find("#review")),
      Boolean((await ann.get(`/r/${replay}`)).find('form[action="/games"]')),
      (await ann.post("/games", { replay })).code,
      (await ann.post("/challenges", { replay })).code,
    ];
    assert.deepEqual(await access(), [true, false, false, false, 400, 400]);

    if (retirement === "50 races") {
      const [{ key, value }] = await dump(site.kv, "play-deal");
      await site.kv.set(key, { ...value as RecordedDeal, races: 49 });
      assert.ok(rivalsOf((await newcomerRaces(site)).page).includes("recording"));
      assert.deepEqual(await access(), [true, false, false, false, 400, 400]);
    }
    site.clock.now += retirement === "50 races" ? 120_000 : 30 * DAY_MS;
    assert.ok(!rivalsOf((await newcomerRaces(site)).page).includes("recording"));
    await sweep(site.site);
    assert.deepEqual(await access(), [true, true, true, true, 303, 303]);

    site.clock.now += 31 * DAY_MS;
    await sweep(site.site);
    const left = (await dump(site.kv)).map(({ key }) => String(key[0])).filter((name) =>
      /^(play-|broken)/.test(name)
    );
    assert.deepEqual(left, ["play-queue"]);
  });
}

Deno.test("finding a deal takes the same number of reads among 200 deals as among 2,000", async () => {
  const reads = [];
  for (const stored of [200, 2000]) {
    const faults = new Faults();
    using site = await openTestSite({ wrap: faults.wrap });
    for (let n = 0; n < stored; n++) {
      const id = newPublicId(), retiresAt = site.clock.now + DAY_MS;
      await site.kv.set(["play-deal", "link", id], {
        format: 3,
        id,
        puzzle: "link",
        seed: id,
        retiresAt,
        races: 1,
        players: [],
      });
    }
    const visitor = site.visitor(), url = await press(visitor);
    site.clock.now += TO_START_MS;
    faults.calls = 0;
    await visitor.get(url);
    reads.push(faults.calls);
  }
  // The sample may wrap round the end of the list, which is one more read.
  assert.ok(Math.abs(reads[0] - reads[1]) <= 1, `${reads}`);
});

Deno.test("a backup taken in a wait keeps the seat, the recording and the rating", async () => {
  using site = await openTestSite(), restored = await openTestSite();
  await recordAnn(site);
  const bo = site.visitor(), url = await press(bo);
  const lines = await Array.fromAsync(exportLines(site.site, assert.fail));
  await importLines(restored.site, () => lines);
  restored.clock.now = site.clock.now + TO_START_MS;
  const again = restored.visitor();
  again.cookies.set("player", bo.cookies.get("player")!);
  assert.equal(await press(again), url);
  assert.equal((await again.get(url)).text("[data-rival=recording] bdi"), "Annika");
  assert.match((await again.get("/scores?board=link-rated")).text("tr[data-rating]"), /Annika/);
});

Deno.test("the count of people playing has those who wait or race, and nobody else", async () => {
  using site = await openTestSite();
  const [ann, bo, cy] = [site.visitor(), site.visitor(), site.visitor()], counts = [];
  const url = await press(ann);
  for (const person of [bo, cy]) await press(person);
  counts.push((await peoplePlaying(site.site)).link);
  await act(cy, url, "leave");
  counts.push((await peoplePlaying(site.site)).link);
  site.clock.now += TO_START_MS;
  const game = await gameIn(ann, url);
  site.clock.now += 5000;
  counts.push((await peoplePlaying(site.site)).link);
  await game.press("resign");
  assert.deepEqual([...counts, (await peoplePlaying(site.site)).link], [3, 2, 1, 0]);
});
