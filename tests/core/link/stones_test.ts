import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Board, cellsWhere } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { deal, dealShape, tryReshuffle } from "../../../core/link/deal.ts";
import type { Deal } from "../../../core/link/dealer.ts";
import { findHint } from "../../../core/link/hint.ts";
import { findPath, findRemovablePair } from "../../../core/link/path.ts";
import { regionsOf } from "../../../core/link/regions.ts";
import { type Shift, SHIFTS, slide } from "../../../core/link/shift.ts";
import { Moves } from "../../../core/link/solver/moves.ts";
import { isCleared, STONE, tileCells } from "../../../core/link/stones.ts";
import {
  anyStonyBoard,
  boardAfter,
  boardOf,
  canBeWon,
  planWins,
  reachableTiles,
  removablePairs,
  stonyBoard,
} from "../../support/link_oracle.ts";

/** A courtyard with one gate, a wall from edge to edge, pillars, and a sealed room with two tiles in it. */
const SHAPES = [
  "11111111/1##11##1/1#1111#1/1#1111#1/1######1/11111111",
  "111#111/111#111/111#111/111#111",
  ".111111./1#1#1#11/11111111/11#1#1#1/.111111.",
  "111111/1####1/1#11#1/1####1/111111",
].map(boardOf);

function stonesOf(board: Board): number[] {
  return cellsWhere(board, (kind) => kind === STONE);
}

function assertWinnableOrderOf(board: Board, shift: Shift, shuffled: Deal): void {
  assert.deepEqual(stonesOf(shuffled.board), stonesOf(board));
  assert.deepEqual(shuffled.board.cells.toSorted(), board.cells.toSorted());
  assert.ok(planWins(shuffled.board, shift, shuffled.plan));
}

Deno.test("stones are not tiles: they make no pair, and a board of them is cleared", () => {
  assert.deepEqual(tileCells(boardOf("#1./.1#")), [1, 4]);
  assert.equal(findRemovablePair(boardOf("##/#.")), null);
  assert.ok(isCleared(boardOf("##/#.")));
  assert.ok(!isCleared(boardOf("#1/#1")));
});

Deno.test("a path goes round a stone, and none leaves a walled cell", () => {
  assert.deepEqual(findPath(boardOf("1#1"), 0, 2), [[0, 0], [-1, 0], [-1, 2], [0, 2]]);
  assert.equal(findPath(boardOf("1#./#1#/.#."), 0, 4), null);
});

Deno.test("among stones, paths and removable pairs agree with the oracle", () => {
  fc.assert(
    fc.property(anyStonyBoard(7, 8, 5), (board) => {
      const [from, ...others] = tileCells(board);
      const reached = reachableTiles(board, from);
      for (const to of others) {
        assert.equal(findPath(board, from, to)?.slice(1).length, reached.get(to)?.segments);
      }
      const listed = new Moves(board).scan(board.cells).all();
      assert.deepEqual(listed.map(String).sort(), removablePairs(board).map(String).sort());
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("a sliding tile stays in its stretch", () => {
  assert.deepEqual(slide(boardOf(".1#.2.3"), "left").board, boardOf("1.#23.."));
});

for (const shift of SHIFTS) {
  Deno.test(`under ${shift}, a shape is dealt on its own cells, and every shuffle on the way to a win wins`, () => {
    const random = Random.fromSeed(shift);
    for (const shape of SHAPES) {
      const dealt = dealShape(shape, 9, shift, random);
      assert.deepEqual(tileCells(dealt.board), tileCells(shape));
      assert.ok(planWins(dealt.board, shift, dealt.plan));
      for (let { board } = dealt; !isCleared(board);) {
        const shuffled = tryReshuffle(board, shift, random)!;
        assertWinnableOrderOf(board, shift, shuffled);
        if (removablePairs(board).length === 0) board = shuffled.board;
        board = boardAfter(board, random.pick(removablePairs(board)), shift);
      }
    }
  });

  Deno.test(`under ${shift}, a shuffle among any stones wins, and is refused only if the board is lost`, () => {
    const random = Random.fromSeed(shift);
    fc.assert(
      fc.property(anyStonyBoard(5, 5, 8), (board) => {
        const shuffled = tryReshuffle(board, shift, random);
        if (shuffled) assertWinnableOrderOf(board, shift, shuffled);
        else assert.ok(!canBeWon(board, shift));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  Deno.test(`under ${shift}, a shuffle frees walled tiles and a last pair that cannot connect`, () => {
    const random = Random.fromSeed(shift);
    for (const board of ["1#./#1#/.#.", "1#.../##.../...##/...#1", ".#.#./#1#2#/.#.#./1...2"].map(boardOf)) {
      assert.ok(!canBeWon(board, shift));
      assertWinnableOrderOf(board, shift, tryReshuffle(board, shift, random)!);
    }
  });

  Deno.test(`under ${shift}, hints among stones agree with exhaustive search`, () => {
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 80; seed++) {
      const board = stonyBoard({ rows: 4, cols: 5 }, 4 + seed % 4, 0.2, seed % 3 ? 0.9 : 0.7, seed);
      const hint = findHint(board, shift, []);
      if (hint === null) continue;
      assert.equal(hint.winnable, canBeWon(board, shift) ? "yes" : "no");
      if (hint.winnable === "yes") assert.ok(planWins(board, shift, hint.plan));
      verdicts.add(hint.winnable);
    }
    assert.deepEqual(verdicts, new Set(["yes", "no"]));
  });
}

Deno.test("tiles that no order can win are reported", () => {
  const random = Random.fromSeed("hopeless");
  for (const board of ["1####/##1##/#####", "#####/#1#1#/#####/#.#.#/#####", "12"].map(boardOf)) {
    assert.equal(tryReshuffle(board, "down", random), null);
  }
  assert.throws(() => dealShape(boardOf("111"), 2, "none", random), RangeError);
});

Deno.test("a shuffle frees tiles from many walled cells at once", () => {
  const board = boardOf("........./.#.#.#.#./#1#2#3#4#/.#.#.#.#./#4#3#2#1#/.#.#.#.#./.........");
  const random = Random.fromSeed("walled");
  for (const shift of SHIFTS) assertWinnableOrderOf(board, shift, tryReshuffle(board, shift, random)!);
});

Deno.test("stones divide a board into regions, and the ring joins those on its edge", () => {
  const regions = regionsOf(boardOf("1####./#1#..#/######")).map((region) =>
    region.toSorted((a, b) => a - b)
  );
  assert.deepEqual(regions, [[0, 5], [7], [9, 10]]);
});

Deno.test("the boards of Shisen-Sho are dealt winnable, with equal numbers of each kind", () => {
  for (const [rows, cols, kinds] of [[6, 14, 21], [8, 18, 36], [12, 24, 36]]) {
    for (const shift of ["down", "none"] as const) {
      const { board, plan } = deal({ rows, cols }, kinds, shift, Random.fromSeed("shisen"));
      assert.ok(planWins(board, shift, plan));
      const each = rows * cols / kinds;
      assert.ok(board.cells.toSorted().every((kind, i) => kind === Math.floor(i / each) + 1));
    }
  }
});
