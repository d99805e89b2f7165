import assert from "node:assert/strict";
import { sweep } from "../../core/play/site.ts";
import { removeAPair, scoreAtLeast } from "../support/moves.ts";
import { press, raceAlone, ratingOf, rivalsOf, TO_START_MS } from "../support/play_now.ts";
import { linkDevice } from "../support/players.ts";
import { gameIn } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

/** Where Play now meets the other pages, and merges. */

Deno.test("a race's card on /me names the best in Play now", async () => {
  using site = await openTestSite();
  const ann = site.visitor();
  await raceAlone(site, ann);
  const url = await press(ann, "lines");
  site.clock.now += TO_START_MS;
  const { score } = await scoreAtLeast(await gameIn(ann, url), 5);
  site.clock.now += 120_000;

  const page = await ann.get("/me");
  assert.equal(page.text("[data-mode=link-race] p"), "Best in Play now: 780");
  assert.equal(page.text("[data-mode=lines-race-98] p"), `Best in Play now: ${score}`);
});

Deno.test("the menu leads back to a room of Play now only until its race is over", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), url = await press(ann);
  const leadsBack = async () => (await ann.get("/")).find(`a[href="${url}"]`) !== null;
  assert.equal(await leadsBack(), true);
  await raceAlone(site, ann, 1);
  assert.equal(await leadsBack(), false);
});

Deno.test("two racers who merge in mid-race have their one rating changed once, by the better place", async () => {
  using site = await openTestSite();
  const [phone, laptop] = [site.visitor(), site.visitor()], url = await press(phone);
  await press(laptop);
  site.clock.now += TO_START_MS;
  await gameIn(phone, url);
  const game = await gameIn(laptop, url);
  await linkDevice(phone, laptop);
  for (let pairs = 0; pairs < 30; pairs++) {
    site.clock.now += 1000;
    await removeAPair(game);
  }
  site.clock.now += 120_000;

  const { races, points } = await ratingOf(phone);
  assert.equal(races, 1);
  assert.ok(points > 880);
  assert.equal((await laptop.get(url)).find("[aria-current]").getAttribute("data-rating"), `${points}`);
});

Deno.test("a merged player with two recordings of one deal takes one seat", async () => {
  using site = await openTestSite();
  const [phone, laptop, bo] = [site.visitor(), site.visitor(), site.visitor()];
  for (const visitor of [phone, laptop]) await raceAlone(site, visitor, 20);
  await linkDevice(phone, laptop);
  const url = await press(bo);
  site.clock.now += TO_START_MS;
  assert.deepEqual(rivalsOf(await bo.get(url)), ["person", "recording", "computer", "computer"]);
});

Deno.test("the refusal of an unknown leaderboard lists the ladders too", async () => {
  using site = await openTestSite();
  assert.match((await site.visitor().get("/scores?board=nope")).text("main"), /link-rated, lines-rated/);
});

Deno.test("each puzzle's button counts only its own people, who wait or race", async () => {
  using site = await openTestSite();
  const notes = async () =>
    (await site.visitor().get("/")).all('form[action="/play"] button').map((button) => button.textContent)
      .filter((text) => text.includes("playing")).map((text) => text.replace("Play now", "").trim());
  const ann = site.visitor(), url = await press(ann, "lines");
  assert.deepEqual(await notes(), ["Lines · 1 person playing"]);
  site.clock.now += TO_START_MS;
  await gameIn(ann, url);
  for (const visitor of [site.visitor(), site.visitor()]) await press(visitor);
  assert.deepEqual(await notes(), ["Link · 2 people playing", "Lines · 1 person playing"]);

  site.clock.now += 200_000;
  await sweep(site.site);
  assert.deepEqual([await notes(), await dump(site.kv, "play-racing")], [[], []]);
});
