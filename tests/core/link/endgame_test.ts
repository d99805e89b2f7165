import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findEndgame } from "../../../core/link/endgame.ts";
import { findRemovablePair } from "../../../core/link/path.ts";
import { SHIFTS } from "../../../core/link/shift.ts";
import { chanceOfRandomWin } from "../../../core/link/solver/odds.ts";
import {
  anyBoard,
  anyStonyBoard,
  boardAfter,
  boardOf,
  planWins,
  randomWinChance,
} from "../../support/link_oracle.ts";

Deno.test("the chance of a random win agrees with the oracle under every shift", () => {
  const boards = fc.oneof(anyBoard(3, 4, 6), anyStonyBoard(4, 4, 6));
  fc.assert(
    fc.property(boards, fc.constantFrom(...SHIFTS), (board, shift) => {
      assert.ok(Math.abs(chanceOfRandomWin(board, shift, 5_000)! - randomWinChance(board, shift)) < 1e-9);
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("no chance is given for a board with more moves than allowed", () => {
  assert.equal(chanceOfRandomWin(boardOf("1122"), "none", 4), 1);
  assert.equal(chanceOfRandomWin(boardOf("1122"), "none", 3), null);
});

Deno.test("an endgame is 6 × 6 with 18 pairs, its plan wins, and random play wins at most one time in ten", () => {
  for (let seed = 0; seed < 12; seed++) {
    const { board, plan } = findEndgame(String(seed));
    assert.deepEqual([board.rows, board.cols], [6, 6]);
    assert.ok(board.cells.toSorted().every((kind, i) => kind === (i >> 1) + 1));
    assert.ok(planWins(board, "down", plan));
    assert.ok(randomWinChance(board, "down") <= 0.1 + 1e-9);
  }
});

Deno.test("always taking the topmost pair does not win an endgame", () => {
  for (let seed = 0; seed < 8; seed++) {
    let { board } = findEndgame(String(seed));
    for (let pair; (pair = findRemovablePair(board));) board = boardAfter(board, pair, "down");
    assert.ok(board.cells.some(Boolean));
  }
});

Deno.test("the seed alone decides the endgame", () => {
  assert.deepEqual(findEndgame("lian").board, boardOf("5bii2h/5f68ga/d94ac8/92371h/73f6eg/becd41"));
  assert.notDeepEqual(findEndgame("other").board, findEndgame("lian").board);
});
