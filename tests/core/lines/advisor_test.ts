import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  type Board,
  EMPTY,
  emptyBoard,
  emptyCells,
  filledCells,
  pointOf,
  without,
  withPieces,
} from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { advise, type Reason } from "../../../core/lines/advisor/advise.ts";
import { FeatureCounter } from "../../../core/lines/advisor/feature_counter.ts";
import { FEATURES, LOCAL_FEATURES, PLAN, PLANS, WINDOW } from "../../../core/lines/advisor/features.ts";
import { ORIENTATIONS } from "../../../core/lines/advisor/geometry.ts";
import { Evaluator } from "../../../core/lines/advisor/evaluator.ts";
import { clearingMoves, type Move } from "../../../core/lines/advisor/moves.ts";
import { Model } from "../../../core/lines/advisor/model.ts";
import { SearchPosition } from "../../../core/lines/advisor/search_position.ts";
import { reasonFor } from "../../../core/lines/advisor/reason.ts";
import { Regions } from "../../../core/lines/advisor/regions.ts";
import { SHAPES } from "../../../core/lines/advisor/shapes.ts";
import { WEIGHTS } from "../../../core/lines/advisor/weights.ts";
import { windowsOf } from "../../../core/lines/advisor/windows.ts";
import { cellsInLines, DIRECTIONS } from "../../../core/lines/clearing.ts";
import { reach, shortestRoute } from "../../../core/lines/route.ts";
import { drawColors, ON_SHOWN_CELLS, scatter } from "../../../core/lines/arrival.ts";
import { type Position, positionFor } from "../../../core/lines/position.ts";
import { CLASSIC } from "../../../core/lines/ruleset.ts";
import { playTurn } from "../../../core/lines/turn.ts";
import { selfPlay } from "../../bench/lines/self_play.ts";

const NEXT = [1, 2, 3];

/** A 7 × 7 board that begins with these rows. */
function typed(...rows: string[]): Board {
  const board = emptyBoard(7, 7);
  board.cells.set(Array.from(rows.join(""), (mark) => mark === "." ? EMPTY : Number(mark)));
  return board;
}

const at = (row: number, col: number): number => row * 7 + col;

/** Positions of every size, from one ball to a single empty cell. With few colours, lines are always near. */
function positions(gaps: (area: number) => fc.Arbitrary<number>, fewestColors = 5): fc.Arbitrary<Position> {
  return fc.integer({ min: 7, max: 12 })
    .chain((size) =>
      fc.tuple(fc.constant(size), gaps(size * size), fc.integer({ min: fewestColors, max: 7 }), fc.nat())
    )
    .map(([size, empty, colors, seed]) => {
      const random = Random.fromSeed(String(seed));
      const bare = emptyBoard(size, size);
      const board = withPieces(bare, scatter(bare, drawColors(size * size - empty, colors, random), random));
      return positionFor(CLASSIC, without(board, cellsInLines(board)), colors, random);
    })
    .filter(({ board }) => filledCells(board).length > 0);
}

const anyGaps = (area: number): fc.Arbitrary<number> => fc.integer({ min: 1, max: area - 1 });
const fewGaps = (): fc.Arbitrary<number> => fc.integer({ min: 1, max: 6 });

function forAll(samples: fc.Arbitrary<Position>, numRuns: number, check: (position: Position) => void): void {
  fc.assert(fc.property(samples, check), { seed: 7, numRuns });
}

function legalMoves(board: Board): Move[] {
  return filledCells(board).flatMap((from) => [...reach(board, from).keys()].map((to) => ({ from, to })));
}

function clears(board: Board, { from, to }: Move): boolean {
  return cellsInLines(withPieces(board, [[from, EMPTY], [to, board.cells[from]]])).length > 0;
}

function surveyed(board: Board): [SearchPosition, Regions] {
  const position = new SearchPosition(board);
  const regions = new Regions(position);
  regions.update();
  return [position, regions];
}

function assertLegalHint({ board, next }: Position): void {
  const { from, to } = advise(board, next)!;
  assert.notEqual(board.cells[from], EMPTY);
  assert.ok(shortestRoute(board, from, to));
}

Deno.test("every hint is legal, on every size", () => {
  forAll(positions(anyGaps, 1), 100, assertLegalHint);
});

Deno.test("every hint is legal on a nearly full board", () => {
  forAll(positions(fewGaps), 200, assertLegalHint);
});

Deno.test("there is no hint on an empty board or a full one", () => {
  assert.equal(advise(typed(), NEXT), null);
  const full = typed("1234567", "3456712", "5671234", "7123456", "2345671", "4567123", "6712345");
  assert.equal(advise(full, NEXT), null);
});

Deno.test("the hint clears a line when anything else would end the game", () => {
  const board = typed("1111.23", "2345167", "4567234", "6723456", "2345672", "456723.", "6723456");
  const position = positionFor(CLASSIC, board, 7, Random.fromSeed("last chance"));
  const saving = legalMoves(board).filter(({ from, to }) => !playTurn(CLASSIC, position, from, to)!.over);
  assert.deepEqual(saving, [{ from: at(1, 4), to: at(0, 4) }]);
  assert.deepEqual(advise(board, position.next), { ...saving[0], reason: "line" });
});

Deno.test("the hint clears a line whenever any move can, and says so only then", () => {
  forAll(positions(fewGaps, 3), 100, ({ board, next }) => {
    const hint = advise(board, next)!;
    const possible = legalMoves(board).some((move) => clears(board, move));
    assert.equal(clears(board, hint), possible);
    assert.equal(hint.reason === "line", possible);
  });
});

Deno.test("the search finds the same clearing moves as the rules do", () => {
  forAll(positions(() => fc.integer({ min: 3, max: 15 }), 2), 40, ({ board }) => {
    const named = (moves: Move[]): string[] => moves.map(({ from, to }) => `${from}-${to}`).sort();
    assert.deepEqual(
      named(clearingMoves(...surveyed(board))),
      named(legalMoves(board).filter((move) => clears(board, move))),
    );
  });
});

Deno.test("the hint may clear the last balls on the board", () => {
  assert.deepEqual(advise(typed("11.11..", ".......", "......1"), NEXT), {
    from: at(2, 6),
    to: at(0, 2),
    reason: "line",
  });
});

Deno.test("the same position gives the same hint, whatever was asked in between", () => {
  forAll(positions(anyGaps), 25, ({ board, next }) => {
    const copy = structuredClone(board);
    const first = advise(board, next);
    advise(typed("12.3..."), NEXT);
    assert.deepEqual(board, copy);
    assert.deepEqual(advise(copy, [...next]), first);
  });
});

const EXAMPLES: readonly [name: string, reason: Reason, board: Board, from: number, to: number][] = [
  ["filling the fifth cell", "line", typed("11.11..", "1......"), at(1, 0), at(0, 2)],
  ["making XXXX.", "four", typed("11.1...", "1......"), at(1, 0), at(0, 2)],
  ["making XXX.X", "oneShort", typed("11..1..", "1......"), at(1, 0), at(0, 2)],
  ["making XX.XX", "oneShort", typed("11..1..", "1......"), at(1, 0), at(0, 3)],
  ["making XXX on a diagonal", "three", typed("2.....2", ".2....."), at(0, 6), at(2, 2)],
  ["making XX.X on a diagonal", "twoShort", typed("2.....2", ".2....."), at(0, 6), at(3, 3)],
  ["making X.X.X", "twoShort", typed("1...1..", "1......"), at(1, 0), at(0, 2)],
  ["moving the one ball in a line's way", "unblock", typed("11211.."), at(0, 2), at(6, 3)],
  ["opening a shut corner", "space", typed(".1.....", "2......"), at(0, 1), at(6, 6)],
  ["making a pair", "prepare", typed("1......", "......1"), at(1, 6), at(0, 1)],
  ["a fourth ball that can never have a fifth", "position", typed("111.2..", "......1"), at(1, 6), at(0, 3)],
  ["sliding a ball along its own four", "position", typed("1111.2."), at(0, 3), at(0, 4)],
  ["moving a blocker along the line that it blocks", "position", typed("1112..."), at(0, 3), at(0, 4)],
];

for (const [name, reason, board, from, to] of EXAMPLES) {
  Deno.test(`the reason for ${name} is "${reason}"`, () => {
    assert.ok(shortestRoute(board, from, to));
    assert.equal(reasonFor(board, from, to), reason);
  });
}

Deno.test("a move said to make three or four in a row puts its ball in a run of that many", () => {
  const said = new Set<Reason>();
  forAll(positions(anyGaps, 2), 40, ({ board, random }) => {
    for (const { from, to } of new Random(random).shuffled(legalMoves(board)).slice(0, 25)) {
      const reason = reasonFor(board, from, to);
      if (reason !== "three" && reason !== "four") continue;
      said.add(reason);
      const { cells, cols } = withPieces(board, [[from, EMPTY], [to, board.cells[from]]]);
      const [row, col] = pointOf(board, to);
      const beyond = (down: number, right: number): number => {
        const isAlike = (n: number): boolean =>
          col + n * right >= 0 && col + n * right < cols &&
          cells[(row + n * down) * cols + col + n * right] === cells[to];
        return [1, 2, 3, 4, 5].findIndex((n) => !isAlike(n));
      };
      const runs = DIRECTIONS.map(([down, right]) => 1 + beyond(down, right) + beyond(-down, -right));
      assert.ok(runs.includes(reason === "four" ? 4 : 3));
    }
  });
  assert.equal(said.size, 2);
});

Deno.test("every hint in Lines 98 is legal, and clears a line whenever any move can", () => {
  for (const gaps of [anyGaps, fewGaps]) {
    forAll(positions(gaps, 3), 40, ({ board, colors, random }) => {
      const { next, landing } = ON_SHOWN_CELLS.preview(board, colors, new Random(random));
      const hint = advise(board, next, landing)!;
      assert.notEqual(board.cells[hint.from], EMPTY);
      assert.ok(shortestRoute(board, hint.from, hint.to));
      assert.equal(hint.reason === "line", clearingMoves(...surveyed(board)).length > 0);
    });
  }
});

Deno.test("the hint in Lines 98 builds the line that a previewed ball will complete", () => {
  const board = typed(".......", "..111..", ".......", "2.3.4.5", ".......", "6.7.2.3", "...1...");
  for (const [cell, gap] of [[at(1, 0), at(1, 1)], [at(1, 6), at(1, 5)]]) {
    const hint = advise(board, [1, 4, 5], [cell, at(4, 0), at(4, 6)]);
    assert.deepEqual(hint, { from: at(6, 3), to: gap, reason: "landing" });
  }
});

Deno.test("following the hints keeps Lines 98 going for 300 turns", () => {
  assert.equal(selfPlay(advise, { size: "98", colors: 7, turns: 300, seed: "test" }).gamesLost, 0);
});

Deno.test("a position changed move by move has the features of one set up afresh", () => {
  forAll(positions(anyGaps), 40, ({ board, next, random: state }) => {
    const random = new Random(state);
    const position = new SearchPosition(board);
    const counter = new FeatureCounter(position, next);
    for (let moves = 0; moves < 10; moves++) {
      const [from, to] = [random.pick(filledCells(board)), random.pick(emptyCells(board))];
      position.move(from, to);
      board = withPieces(board, [[from, EMPTY], [to, board.cells[from]]]);
      assert.deepEqual(counter.count(), new FeatureCounter(new SearchPosition(board), next).count());
    }
  });
});

Deno.test("the tally of window shapes agrees with reading every window", () => {
  forAll(positions(anyGaps, 2), 30, ({ board }) => {
    const read = SHAPES.map(() => 0);
    for (const window of windowsOf(board.cols)) {
      const balls = window.map((cell) => board.cells[cell]).filter((color) => color !== EMPTY);
      const counts = [...Map.groupBy(balls, (color) => color).values()].map((alike) => alike.length);
      const letters = counts.sort().reverse().map((count, rank) => "abcde"[rank].repeat(count));
      read[SHAPES.indexOf(letters.join("").padEnd(5, "."))]++;
    }
    const { localCounts } = new SearchPosition(board);
    const tallied = SHAPES.map((_, shape) =>
      ORIENTATIONS.reduce(
        (sum, _, orientation) => sum + localCounts[WINDOW + orientation * SHAPES.length + shape],
        0,
      )
    );
    assert.deepEqual(tallied, read);
  });
});

Deno.test("a ball's gain is the change that it makes to the weighted tally", () => {
  forAll(positions(anyGaps), 100, ({ board, next: [color], random: state }) => {
    const random = new Random(state);
    const weights = Float32Array.from({ length: LOCAL_FEATURES }, () => random.below(100));
    const position = new SearchPosition(board);
    const total = (): number =>
      weights.reduce((sum, weight, feature) => sum + weight * position.localCounts[feature], 0);
    const cell = random.pick(emptyCells(board));
    const [before, foreseen] = [total(), position.gainOfBall(cell, color, weights)];
    position.put(cell, color);
    assert.equal(foreseen, total() - before);
    assert.equal(position.gainOfBall(cell, color, weights), foreseen);
  });
});

Deno.test("judging a position leaves it as it was", () => {
  forAll(positions(anyGaps, 2), 100, ({ board, next }) => {
    const position = new SearchPosition(board);
    new Evaluator(position, next, new Model(WEIGHTS)).worth();
    assert.deepEqual(position, new SearchPosition(board));
  });
});

Deno.test("a four's prospect depends on whether a fifth ball can get there", () => {
  function foursOn(board: Board, next: number[]): string[] {
    const counts = new FeatureCounter(new SearchPosition(board), next).count();
    return PLANS.filter((plan, i) => plan.startsWith("aaaa.") && counts[PLAN + i] > 0);
  }
  assert.deepEqual(foursOn(typed("11.11..", "......1"), [2, 2, 2]), ["aaaa. ready"]);
  assert.deepEqual(foursOn(typed("11.11.."), [1, 2, 2]), ["aaaa. due"]);
  assert.deepEqual(foursOn(typed("11.11.."), [2, 2, 2]), ["aaaa. short"]);
  assert.deepEqual(foursOn(typed("11.11..", "..2...1"), [1, 1, 1]), ["aaaa. walled"]);
});

Deno.test("the weights name exactly the features that are counted", () => {
  assert.deepEqual(Object.keys(WEIGHTS.full), FEATURES);
  assert.deepEqual(Object.keys(WEIGHTS.quick), FEATURES.slice(0, LOCAL_FEATURES));
});

Deno.test("following the hints keeps a standard game going for 200 turns", () => {
  assert.equal(selfPlay(advise, { size: 10, colors: 7, turns: 200, seed: "test" }).gamesLost, 0);
});
