import assert from "node:assert/strict";
import type { Board } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { findBlunder } from "../../../core/link/blunder.ts";
import { deal } from "../../../core/link/deal.ts";
import { findEndgame } from "../../../core/link/endgame.ts";
import { type Shift, SHIFTS } from "../../../core/link/shift.ts";
import {
  boardAfter,
  boardOf,
  canBeWon,
  isRemovable,
  planWins,
  randomGame,
  stonyBoard,
} from "../../support/link_oracle.ts";

/** Checks the answer against exhaustive search, and tells whether a move lost the game. */
function assertExact(boards: readonly Board[], shift: Shift): boolean {
  const firstLost = boards.findIndex((board) => !canBeWon(board, shift));
  const blunder = findBlunder(boards, shift);
  assert.equal(blunder?.move, firstLost > 0 ? firstLost - 1 : undefined);
  if (blunder === null) return false;
  const before = boards[blunder.move];
  assert.ok(isRemovable(before, blunder.played));
  assert.deepEqual(boardAfter(before, blunder.played, shift), boards[firstLost]);
  assert.deepEqual(blunder.plan[0], blunder.better);
  assert.ok(planWins(before, shift, blunder.plan));
  return true;
}

for (const shift of SHIFTS) {
  Deno.test(`under ${shift}, the losing move is the one that exhaustive search finds`, () => {
    const random = Random.fromSeed(shift);
    let blunders = 0;
    for (let game = 0; game < 80; game++) {
      const start = game % 2
        ? deal({ rows: 4, cols: 5 }, 8, shift, random).board
        : stonyBoard({ rows: 4, cols: 5 }, 5, 0.2, 1, game);
      if (assertExact(randomGame(start, shift, random), shift)) blunders++;
    }
    assert.ok(blunders > 0);
  });
}

Deno.test("every lost endgame has its losing move named, even before the dead end", () => {
  const random = Random.fromSeed("endgames");
  let blunders = 0;
  for (let seed = 0; seed < 8; seed++) {
    const boards = randomGame(findEndgame(String(seed)).board, "down", random);
    if (assertExact(boards, "down")) blunders++;
    assertExact(boards.slice(0, -1), "down");
  }
  assert.ok(blunders >= 6);
});

Deno.test("nothing is claimed of a game with no move, or of boards that no move joins", () => {
  assert.equal(findBlunder([], "none"), null);
  assert.equal(findBlunder([boardOf("12/21")], "none"), null);
  assert.equal(findBlunder([boardOf("11/22"), boardOf("12/21")], "none"), null);
});
