import assert from "node:assert/strict";
import type { Board } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { findBlunder } from "../../../core/link/blunder.ts";
import { deal } from "../../../core/link/deal.ts";
import { findEndgame } from "../../../core/link/endgame.ts";
import { findHint } from "../../../core/link/hint.ts";
import { type Shift, SHIFTS } from "../../../core/link/shift.ts";
import { isCleared } from "../../../core/link/stones.ts";
import { boardOf, canBeWon, planWins, randomGame, stonyBoard } from "../../support/link_oracle.ts";

const blunderIn = (boards: readonly Board[], shift: Shift) =>
  findBlunder(boards.filter((board) => !isCleared(board)), (board) => findHint(board, shift, []));

/** Checks the answer against exhaustive search, and tells whether a move lost the game. */
async function assertExact(boards: readonly Board[], shift: Shift) {
  const firstLost = boards.findIndex((board) => !canBeWon(board, shift));
  const blunder = await blunderIn(boards, shift);
  if (firstLost <= 0) {
    assert.equal(blunder, firstLost < 0 ? "winnable" : null);
    return false;
  }
  assert.ok(blunder && blunder !== "winnable");
  const { move, better: { pair, plan } } = blunder;
  assert.equal(move, firstLost - 1);
  assert.deepEqual(plan[0], pair);
  assert.ok(planWins(boards[move], shift, plan));
  return true;
}

for (const shift of SHIFTS) {
  Deno.test(`under ${shift}, the losing move is the one that exhaustive search finds`, async () => {
    const random = Random.fromSeed(shift);
    let blunders = 0;
    for (let game = 0; game < 80; game++) {
      const start = game % 2
        ? deal({ rows: 4, cols: 5 }, 8, shift, random).board
        : stonyBoard({ rows: 4, cols: 5 }, 5, 0.2, 1, game);
      if (await assertExact(randomGame(start, shift, random), shift)) blunders++;
    }
    assert.ok(blunders > 0);
  });
}

Deno.test("every lost endgame has its losing move named, even before the dead end", async () => {
  const random = Random.fromSeed("endgames");
  let blunders = 0;
  for (let seed = 0; seed < 8; seed++) {
    const boards = randomGame(findEndgame(String(seed)).board, "down", random);
    if (await assertExact(boards, "down")) blunders++;
    await assertExact(boards.slice(0, -1), "down");
  }
  assert.ok(blunders >= 6);
});

Deno.test("nothing is claimed of a game with no board, or of one that was lost from the start", async () => {
  assert.equal(await blunderIn([], "none"), null);
  assert.equal(await blunderIn([boardOf("12/21")], "none"), null);
});
