import assert from "node:assert/strict";
import { LINES, LINK, playAndResign, replayOf, setTime, summaryOf } from "../support/dailies.ts";
import { visitorAt } from "../support/leaderboards.ts";
import { decide, openModeratedSite } from "../support/moderation.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import type { Game } from "../support/visitor.ts";

/** Its board has 22 pairs. */
const MONDAY = "2027-01-18T12:00Z";

async function winIn(test: TestSite, seconds: number, visitor = visitorAt(test, "192.0.2.1")) {
  const game = await visitor.start(LINK);
  test.clock.now += seconds * 1000;
  await clearBoard(game);
  return game;
}

const said = (game: Game) => game.page.text("#day-comparison");
const saidNow = async (game: Game) => (await game.reload()).text("#day-comparison");

Deno.test("a daily result is compared with the day's other ranked players, and never with its own", async () => {
  using test = await openModeratedSite();
  setTime(test, MONDAY);
  const first = await winIn(test, 40);
  assert.equal(said(first), "Nobody else is on this day's leaderboard.");
  assert.equal(said(await winIn(test, 40)), "Level with 1 other player.");
  const slow = await winIn(test, 60);
  assert.equal(said(slow), "2 other players scored more on this day.");
  // 22 pairs may take no less than 6.6 s.
  const fast = await winIn(test, 7), held = await winIn(test, 6);
  assert.equal(said(fast), "Better than 3 of 3 other players ranked on this day (100%).");
  assert.deepEqual([held.page.data("held"), held.page.find("#day-comparison")], ["", null]);
  assert.equal(
    await saidNow(first),
    "Better than 1 of 3 other players ranked on this day (33%). Level with 1 other player.",
  );

  const lost = await test.visitor().start(LINK);
  await playAndResign(lost);
  assert.equal(said(lost), "4 other players cleared this board on the day.");
  const practice = await winIn(test, 20, slow.visitor);
  assert.equal(said(practice), "Better than 2 of 3 other players ranked on this day (66%).");

  await decide(test.owner, { do: "remove", replay: replayOf(slow.page).slice(3) });
  await decide(test.owner, { do: "ban", replay: replayOf(fast.page).slice(3) });
  assert.equal(await saidNow(first), "Level with 1 other player.");
  assert.equal(await saidNow(slow), "2 other players scored more on this day.");
  assert.equal(await saidNow(fast), "Better than 2 of 2 other players ranked on this day (100%).");
});

Deno.test("daily Lines is compared too, but not a puzzle with no leaderboard, nor Basic", async () => {
  using test = await openTestSite();
  for (const form of [LINES, { game: "link", mode: "endgame-daily" }, { game: "link" }]) {
    const result = await (await test.visitor().start(form)).press("resign");
    assert.equal(result.find("#day-comparison") !== null, form === LINES);
  }
});

Deno.test("the line to share shows the pace of each eighth, without the pauses", async () => {
  using test = await openTestSite();
  setTime(test, MONDAY);
  const ann = test.visitor(), game = await ann.start(LINK);
  for (const seconds of [2.5, 2.5, 2.5, 1, 1, 7, 6, 5, 5, 1, 1, 1]) {
    await game.press("pause");
    test.clock.now += 60_000;
    await game.press("resume");
    test.clock.now += seconds * 1000;
    await removeAPair(game);
  }
  const line = summaryOf(await game.press("resign"));
  assert.deepEqual(line.split("\n").slice(1, 3), [
    "120 points · 10 pairs left · 1-day streak",
    "🟩🟨🟥🟩⬜⬜⬜⬜",
  ]);
  assert.equal(summaryOf(await ann.get("/daily")), line);
  assert.match(summaryOf((await winIn(test, 30)).page), /\n🟥(🟩){7}\n/);
});
