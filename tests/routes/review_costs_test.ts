import assert from "node:assert/strict";
import { WASTED_TURN_COST } from "../../core/lines/review/grades.ts";
import { judgeTurn } from "../../core/lines/review/judge_turn.ts";
import { atRandom, finishedReview, type LinesPlayer, momentsOf, playLines } from "../support/reviews.ts";
import { openTestSite } from "../support/site.ts";

Deno.test("each moment of a Lines review says what it cost", async () => {
  using test = await openTestSite();
  const random = atRandom("costs"), costs: number[] = [];
  const player: LinesPlayer = (view) => {
    const move = random(view);
    costs.push(judgeTurn(view, move).slip?.cost ?? 0);
    return move;
  };
  const { path } = await playLines(test.site, { size: "9", seed: "costs" }, player, 14);
  const page = await finishedReview(test.visitor(), path);

  const expected = momentsOf(page).map(([, move]) => Number((costs[move] / WASTED_TURN_COST).toFixed(1)));
  const shown = page.all(".moment .cost").map((cost) => Number(cost.textContent.match(/([\d.]+) wasted/)[1]));
  assert.equal(shown.length, 3);
  assert.deepEqual(shown, expected);
});
