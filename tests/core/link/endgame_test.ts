import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Board } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { deal } from "../../../core/link/deal.ts";
import { ENDGAME, findEndgame } from "../../../core/link/endgame.ts";
import { isWonByHabit } from "../../../core/link/habits.ts";
import type { Pair } from "../../../core/link/pair.ts";
import { SHIFTS } from "../../../core/link/shift.ts";
import { chanceOfRandomWin } from "../../../core/link/solver/odds.ts";
import {
  anyBoard,
  anyStonyBoard,
  boardAfter,
  boardOf,
  planWins,
  randomWinChance,
  reachableTiles,
  removablePairs,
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

/** Each gives a pair a number. A player with the habit takes any pair that has the lowest. */
const HABITS: Record<string, (board: Board, pair: Pair) => number> = {
  "first in reading order": (_, [a]) => a,
  "last in reading order": (_, [, b]) => -b,
  "first by columns": (_, pair) => Math.min(...pair.map(byColumns)),
  "last by columns": (_, pair) => -Math.max(...pair.map(byColumns)),
  "a tile in the top row": (_, [a]) => rowOf(a),
  "a tile in the bottom row": (_, [, b]) => -rowOf(b),
  "both tiles high": (_, [, b]) => rowOf(b),
  "both tiles low": (_, [a]) => -rowOf(a),
  "a tile on the left": (_, [a, b]) => Math.min(a % 6, b % 6),
  "a tile on the right": (_, [a, b]) => -Math.max(a % 6, b % 6),
  "both tiles on the left": (_, [a, b]) => Math.max(a % 6, b % 6),
  "both tiles on the right": (_, [a, b]) => -Math.min(a % 6, b % 6),
  "shortest path": (board, [a, b]) => reachableTiles(board, a).get(b)!.length,
  "fewest turns, then shortest": (board, [a, b]) => {
    const { segments, length } = reachableTiles(board, a).get(b)!;
    return 100 * segments + length;
  },
};
const rowOf = (cell: number) => Math.floor(cell / 6);
const byColumns = (cell: number) => cell % 6 * 6 + rowOf(cell);

/** The habits that can clear a board, by the oracle's rules, trying every way to break each tie. */
function winningHabits(start: Board) {
  return Object.keys(HABITS).filter((name) => {
    const tried = new Set<string>();
    function wins(board: Board): boolean {
      if (!board.cells.some(Boolean)) return true;
      if (tried.has(board.cells.join())) return false;
      tried.add(board.cells.join());
      const pairs = removablePairs(board), ranks = pairs.map((pair) => HABITS[name](board, pair));
      return pairs.some((pair, i) =>
        ranks[i] === Math.min(...ranks) && wins(boardAfter(board, pair, "down"))
      );
    }
    return wins(start);
  });
}

Deno.test("no simple habit wins an endgame, however its ties are broken", () => {
  for (let seed = 0; seed < 12; seed++) assert.deepEqual(winningHabits(findEndgame(String(seed)).board), []);
});

Deno.test("the dealer's test for habits agrees with the oracle", () => {
  const easy = boardOf("7dfef2/5c9e88/39ii1a/bbh3gg/617c62/54h4da");
  assert.ok(winningHabits(easy).includes("first in reading order") && isWonByHabit(easy, "down"));
  const random = Random.fromSeed("habits");
  for (let i = 0; i < 10; i++) {
    const { board } = deal(ENDGAME, ENDGAME.kinds, "down", random);
    assert.equal(isWonByHabit(board, "down"), winningHabits(board).length > 0);
  }
});

Deno.test("the seed alone decides the endgame", () => {
  assert.deepEqual(findEndgame("lian").board, boardOf("ag17g8/if9be6/33ce9h/h72165/4i4cfd/ad52b8"));
  assert.notDeepEqual(findEndgame("other").board, findEndgame("lian").board);
});
