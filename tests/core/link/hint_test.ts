import assert from "node:assert/strict";
import { type Board, isBare, without } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { deal } from "../../../core/link/deal.ts";
import type { Deal } from "../../../core/link/dealer.ts";
import { findHint, type Hint } from "../../../core/link/hint.ts";
import type { Pair } from "../../../core/link/path.ts";
import { type Plan, planAfter } from "../../../core/link/plan.ts";
import { type Shift, SHIFTS, slide } from "../../../core/link/shift.ts";
import { Moves } from "../../../core/link/solver/moves.ts";
import { Nodes } from "../../../core/link/solver/nodes.ts";
import { cellsOf, packMove } from "../../../core/link/solver/packed.ts";
import { Positions, START } from "../../../core/link/solver/positions.ts";
import { search } from "../../../core/link/solver/search.ts";
import { Slider } from "../../../core/link/solver/slider.ts";
import {
  boardOf,
  canBeWon,
  isRemovable,
  planWins,
  removablePairs,
  scatteredBoard,
  stonyBoard,
} from "../../support/link_oracle.ts";

function afterMove(board: Board, plan: Plan, pair: Pair, shift: Shift): Deal {
  const slid = slide(without(board, pair), shift);
  return { board: slid.board, plan: planAfter(plan, pair, slid.origins) };
}

function assertKeepsItsWord(hint: Hint, board: Board, shift: Shift): void {
  assert.ok(isRemovable(board, hint.pair));
  if (hint.winnable !== "yes") return;
  assert.deepEqual(hint.plan[0], hint.pair);
  assert.ok(planWins(board, shift, hint.plan));
}

for (const shift of SHIFTS) {
  Deno.test(`under ${shift}, following hints from a deal wins, by the dealer's plan`, () => {
    let { board, plan } = deal({ rows: 10, cols: 16 }, 40, shift, Random.fromSeed(shift));
    while (!isBare(board)) {
      const hint = findHint(board, shift, plan)!;
      assert.deepEqual(hint, { pair: plan[0], winnable: "yes", plan });
      assert.ok(isRemovable(board, hint.pair));
      ({ board, plan } = afterMove(board, hint.plan, hint.pair, shift));
    }
  });

  Deno.test(`under ${shift}, yes and no agree with exhaustive search on small boards`, () => {
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 120; seed++) {
      const board = scatteredBoard(3 + seed % 2, 4 + seed % 3 % 2, 6 + seed % 5, seed % 7 ? 1 : 0.8, seed);
      const hint = findHint(board, shift, []);
      assert.equal(hint === null, removablePairs(board).length === 0);
      if (hint === null) continue;
      const expected = canBeWon(board, shift) ? "yes" : "no";
      assert.equal(hint.winnable, expected);
      assert.equal(search(board, shift, 500_000).winnable, expected);
      assertKeepsItsWord(hint, board, shift);
      verdicts.add(hint.winnable);
    }
    assert.deepEqual(verdicts, new Set(["yes", "no"]));
  });

  Deno.test(`under ${shift}, the solver's slides and pairs agree with the rules all through a game`, () => {
    const random = Random.fromSeed(shift);
    for (let seed = 0; seed < 12; seed++) {
      let board = stonyBoard({ rows: 5, cols: 7 }, 5, seed % 2 ? 0.15 : 0, seed % 3 ? 1 : 0.8, seed);
      const cells = board.cells.slice(), slider = new Slider(board, shift), moves = new Moves(board);
      for (let played = 0, pair; (pair = random.pick(removablePairs(board))); played++) {
        slider.remove(cells, pair, played > 0);
        board = slide(without(board, pair), shift).board;
        assert.deepEqual(cells, board.cells);
        assert.deepEqual(
          moves.scan(cells).all().map(String).sort(),
          removablePairs(board).map(String).sort(),
        );
      }
    }
  });

  Deno.test(`under ${shift}, a hint after stray moves is legal, and its yes comes with a solution`, () => {
    const random = Random.fromSeed(shift);
    let { board, plan } = deal({ rows: 10, cols: 16 }, 32, shift, random);
    for (let moves = 0, pair; moves < 6 && (pair = random.pick(removablePairs(board))); moves++) {
      const hint = findHint(board, shift, plan)!;
      if (moves % 2 === 1) assertKeepsItsWord(hint, board, shift);
      ({ board, plan } = afterMove(board, plan, pair, shift));
    }
  });
}

Deno.test("there is no hint at a dead end", () => {
  assert.equal(findHint(boardOf("12/21"), "none", []), null);
});

Deno.test("the hint finds the only removable pair, though it leaves out the first tile of its kind", () => {
  const board = boardOf("1234/4115/5321");
  assert.deepEqual(removablePairs(board), [[5, 6]]);
  assert.deepEqual(findHint(board, "none", [])?.pair, [5, 6]);
});

Deno.test("a plan that names wrong or missing tiles is not believed", () => {
  const board = boardOf("12./213/..3");
  const plans: Plan[] = [[[0, 4], [1, 3], [5, 8]], [[0, 1], [3, 4], [5, 8]], [[0, 0], [2, 6], [-1, 99]]];
  for (const plan of plans) {
    const hint = findHint(board, "none", plan)!;
    assert.equal(hint.winnable, "no");
    assert.deepEqual(hint.pair, [5, 8]);
  }
});

Deno.test("a search that runs out of budget says unknown, and still offers a move", () => {
  const { board } = deal({ rows: 10, cols: 16 }, 36, "down", Random.fromSeed("budget"));
  const { winnable, moves } = search(board, "down", 1);
  assert.equal(winnable, "unknown");
  assert.ok(isRemovable(board, moves[0]));
});

Deno.test("the plan of another deal changes no verdict", () => {
  const random = Random.fromSeed("guides");
  const verdicts = new Set<string>();
  for (let seed = 0; seed < 30; seed++) {
    const board = scatteredBoard(6, 8, 20, 1, seed);
    const { plan } = deal(board, 20, "right", random);
    const hint = findHint(board, "right", plan);
    if (hint === null) continue;
    assert.equal(hint.winnable, findHint(board, "right", [])!.winnable);
    assertKeepsItsWord(hint, board, "right");
    verdicts.add(hint.winnable);
  }
  assert.deepEqual(verdicts, new Set(["yes", "no"]));
});

Deno.test("positions keep their numbers and their cells as the table grows", () => {
  const positionOf = (number: number): Uint8Array => Uint8Array.of(number & 63, 0, number >> 6, 0, 1);
  const positions = new Positions(positionOf(0));
  for (let number = 0; number < 6_000; number++) {
    positions.cells.set(positionOf(number % 3_000));
    assert.equal(positions.add(), number % 3_000);
    positions.load(number >> 1);
    assert.deepEqual(positions.cells, positionOf(number >> 1));
  }
});

Deno.test("a move is postponed once it has been tried, and stays so further down", () => {
  const nodes = new Nodes(),
    [first, second, third, absent] = [0, 2, 4, 6].map((cell) => packMove(cell, cell + 1));
  nodes.add(START, 0, 0);
  nodes.addMove(packMove(2, 3, -5));
  nodes.addMove(packMove(4, 5, -900, true));
  nodes.addMove(packMove(0, 1, 7));
  assert.equal(cellsOf(nodes.takeMove(START)), first);
  assert.deepEqual(
    [first, second, third, absent].map((move) => nodes.ageAfter(START, move)),
    ["postponed", "waiting", "postponed", "fresh"],
  );
});

Deno.test("a node with a safe move tries no other, whatever their merits", () => {
  const nodes = new Nodes();
  nodes.add(START, 0, 0);
  nodes.addMove(packMove(0, 1, 4_000));
  nodes.addOnlyMove(packMove(2, 3));
  assert.equal(nodes.takeMove(START), packMove(2, 3));
  assert.ok(!nodes.hasUntried(START));
});

Deno.test("the same position always gets the same hint", () => {
  const { board } = deal({ rows: 10, cols: 16 }, 40, "inward", Random.fromSeed("same"));
  assert.deepEqual(findHint(board, "down", []), findHint(board, "down", []));
});

Deno.test("a last pair is not taken at once where the slide after it would lose the board", () => {
  // Boards with one pair of each kind, in which every move is a last pair and only the order matters.
  for (const shift of SHIFTS) {
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 60; seed++) {
      const cells = Random.fromSeed(`order ${seed}`).shuffled(
        Array.from({ length: 20 }, (_, i) => 1 + (i >> 1)),
      );
      const board = { rows: 4, cols: 5, cells: Uint8Array.from(cells) };
      const { winnable } = search(board, shift, 10_000_000);
      assert.equal(winnable, canBeWon(board, shift) ? "yes" : "no", `${shift} ${seed}`);
      verdicts.add(winnable);
    }
    assert.deepEqual(verdicts, new Set(["yes", "no"]));
  }
});

Deno.test("one list of moves, used for position after position, agrees with the oracle each time", () => {
  const moves = new Moves(scatteredBoard(5, 7, 4, 1, 0));
  for (let seed = 0; seed < 200; seed++) {
    const board = scatteredBoard(5, 7, 2 + seed % 9, seed % 3 ? 0.95 : 0.6, seed);
    const twin = { ...board, cells: board.cells.map((kind, cell) => cell === seed % 35 ? 1 : kind) };
    for (const position of [board, twin]) {
      const found = moves.scan(position.cells).all();
      assert.deepEqual(found.map(String).sort(), removablePairs(position).map(String).sort());
      for (let kind = 1; kind <= 10; kind++) {
        assert.equal(moves.tilesOf[kind], position.cells.filter((other) => other === kind).length);
      }
    }
  }
});
