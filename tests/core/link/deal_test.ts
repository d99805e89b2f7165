import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Board, emptyCells, filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { deal, tryReshuffle } from "../../../core/link/deal.ts";
import { type Shift, SHIFTS } from "../../../core/link/shift.ts";
import {
  anyBoard,
  boardAfter,
  boardOf,
  neighbourRatio,
  planWins,
  removablePairs,
} from "../../support/link_oracle.ts";

const STANDARD = { rows: 10, cols: 16 };
const upTo = (max: number): fc.Arbitrary<number> => fc.noBias(fc.integer({ min: 1, max }));

function assertGoodShuffle(board: Board, shift: Shift, random: Random): void {
  const before = board.cells.slice();
  const shuffled = tryReshuffle(board, shift, random)!;
  assert.deepEqual(board.cells, before);
  assert.deepEqual(filledCells(shuffled.board), filledCells(board));
  assert.deepEqual(shuffled.board.cells.toSorted(), board.cells.toSorted());
  assert.ok(planWins(shuffled.board, shift, shuffled.plan));
}

for (const shift of SHIFTS) {
  Deno.test(`under ${shift}, the plan of a deal of any size wins`, () => {
    fc.assert(
      fc.property(upTo(7), upTo(9), upTo(40), fc.string(), (rows, cols, kinds, seed) => {
        const { board, plan } = deal({ rows, cols }, kinds, shift, Random.fromSeed(seed));
        assert.ok(planWins(board, shift, plan));
      }),
      { seed: 1, numRuns: 30 },
    );
    for (const size of [STANDARD, { rows: 16, cols: 30 }]) {
      const { board, plan } = deal(size, 40, shift, Random.fromSeed(shift));
      assert.ok(planWins(board, shift, plan));
    }
  });

  Deno.test(`under ${shift}, a shuffle of a part-played board keeps cells and kinds, and its plan wins`, () => {
    const random = Random.fromSeed(shift);
    for (const size of [{ rows: 5, cols: 6 }, { rows: 6, cols: 7 }]) {
      let { board } = deal(size, 12, shift, random);
      for (let pair; (pair = random.pick(removablePairs(board)));) {
        board = boardAfter(board, pair, shift);
        assertGoodShuffle(board, shift, random);
      }
    }
  });

  Deno.test(`under ${shift}, so does a shuffle of tiles that have not settled`, () => {
    const random = Random.fromSeed(shift);
    const property = fc.property(anyBoard(7, 9, 30), (board) => assertGoodShuffle(board, shift, random));
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  Deno.test(`under ${shift}, equal neighbours are about as common as in a uniform shuffle`, () => {
    const random = Random.fromSeed(shift);
    for (const kinds of [20, 40]) {
      const ratio = neighbourRatio(
        Array.from({ length: 60 }, () => deal(STANDARD, kinds, shift, random).board),
      );
      assert.ok(ratio > 0.75 && ratio <= 1.3, `${ratio} with ${kinds} kinds`);
    }
  });
}

Deno.test("kinds are dealt in pairs, as evenly as the board allows", () => {
  fc.assert(
    fc.property(upTo(16), upTo(30), upTo(40), (rows, cols, kinds) => {
      const { cells } = deal({ rows, cols }, kinds, "none", Random.fromSeed("even")).board;
      const counts = Array.from({ length: kinds }, (_, i) => cells.filter((kind) => kind === i + 1).length);
      assert.equal(counts.reduce((sum, count) => sum + count), cells.length - cells.length % 2);
      assert.ok(counts.every((count) => count % 2 === 0));
      assert.ok(Math.max(...counts) - Math.min(...counts) <= 2);
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("an odd number of cells leaves the middle one empty", () => {
  assert.deepEqual(emptyCells(deal({ rows: 3, cols: 5 }, 4, "down", Random.fromSeed("odd")).board), [7]);
});

Deno.test("the seed decides the deal", () => {
  const [first, again, other] = ["a", "a", "b"].map((seed) =>
    deal(STANDARD, 36, "down", Random.fromSeed(seed))
  );
  assert.deepEqual(first, again);
  assert.notDeepEqual(first.board, other.board);
});

Deno.test("a shuffle changes the board, unless all tiles are of one kind", () => {
  const random = Random.fromSeed("change");
  for (const board of ["11/22", "12/21", "1122"].map(boardOf)) {
    for (let i = 0; i < 50; i++) assert.notDeepEqual(tryReshuffle(board, "none", random)!.board, board);
  }
  assert.deepEqual(tryReshuffle(boardOf("11/11"), "none", random)!.board, boardOf("11/11"));
});
