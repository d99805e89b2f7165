import assert from "node:assert/strict";
import { approve, undo } from "../../core/moderation/decisions.ts";
import { setApproved } from "../../core/leaderboards/held.ts";
import { listedNames, openModeratedSite } from "../support/moderation.ts";
import { clearBoard } from "../support/moves.ts";
import { press, raceAlone, ratingOf, TO_START_MS } from "../support/play_now.ts";
import { linkDevice } from "../support/players.ts";
import { gameIn } from "../support/rooms.ts";
import { dump } from "../support/stored.ts";

/** Ada clears her board after `seconds`, and Bo only looks at his. Under 14 seconds her race is held. */
async function race(test, ada = test.visitor(), seconds = 0) {
  const bo = test.visitor(), url = await press(ada);
  await press(bo);
  test.clock.now += TO_START_MS;
  const game = await gameIn(ada, url);
  await gameIn(bo, url);
  test.clock.now += seconds * 1000;
  await clearBoard(game);
  const { replay } = (await test.kv.get(["game", game.id])).value;
  return { ada, bo, url, replay, end: () => (test.clock.now += 120_000, ada.get(url)) };
}

Deno.test("approval rates a held race once, as the win that it was, and an undo takes that back", async () => {
  using test = await openModeratedSite({ rateLimits: {} });
  using other = await openModeratedSite({ rateLimits: {} });
  const honest = await race(other, undefined, 15);
  await honest.end();
  const { ada, bo, url, replay, end } = await race(test);
  await end();
  const rival = await ratingOf(bo), { points } = await ratingOf(honest.ada);
  assert.equal(await ratingOf(ada), undefined);

  for (let i = 0; i < 2; i++) {
    const key = await approve(test.site, replay);
    await setApproved(test.site, replay, true);
    const rating = await ratingOf(ada);
    assert.deepEqual([rating.points, rating.races, await ratingOf(bo)], [points, 1, rival]);
    assert.equal((await listedNames(bo, "board=link-rated")).length, 2);
    assert.doesNotMatch((await ada.get(url)).text("#room-heading"), /held/);

    await undo(test.site, key);
    await setApproved(test.site, replay, false);
    assert.deepEqual([await ratingOf(ada), await ratingOf(bo)], [undefined, rival]);
    assert.equal((await listedNames(bo, "board=link-rated")).length, 1);
    assert.match((await ada.get(url)).text("#room-heading"), /held/);
  }
});

Deno.test("a race that is approved before its end is rated then, and its undo spares the other races", async () => {
  using test = await openModeratedSite({ rateLimits: {} });
  const ada = test.visitor();
  await raceAlone(test, ada, 1);
  const first = await ratingOf(ada), { replay, end } = await race(test, ada);
  const key = await approve(test.site, replay);
  await end();
  const second = await ratingOf(ada);
  assert.ok(second.races === 2 && second.points > first.points);
  await raceAlone(test, ada, 1);
  const third = await ratingOf(ada);

  await undo(test.site, key);
  const { points, races, recent } = await ratingOf(ada),
    expected = first.points + third.points - second.points;
  assert.deepEqual([points, races, recent.map(([, points]) => points)], [expected, 2, [
    first.points,
    expected,
  ]]);
  assert.equal((await dump(test.kv, "ladder")).length, (await listedNames(ada, "board=link-rated")).length);
});

Deno.test("an undo leaves alone a rating that a merge has put in the approved one's place", async () => {
  using test = await openModeratedSite({ rateLimits: {} });
  const host = test.visitor(), { ada, replay, end } = await race(test);
  await end();
  const key = await approve(test.site, replay);
  for (let i = 0; i < 2; i++) await raceAlone(test, host, 1);
  const kept = await ratingOf(host);
  await linkDevice(host, ada);
  await undo(test.site, key);
  assert.deepEqual(await ratingOf(ada), kept);
});
