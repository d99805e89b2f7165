import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Board, filledCells } from "../../../core/base/grid.ts";
import { parsePosition } from "../../../core/base/position.ts";
import { Random } from "../../../core/base/random.ts";
import { cellsInLines } from "../../../core/lines/clearing.ts";
import { reach, shortestRoute } from "../../../core/lines/route.ts";
import { openingPosition, positionFor } from "../../../core/lines/position.ts";
import { CLASSIC } from "../../../core/lines/ruleset.ts";
import { playTurn } from "../../../core/lines/turn.ts";
import { anyMove } from "../../support/moves.ts";

function boards(...kinds: number[]) {
  return fc.integer({ min: 7, max: 12 }).chain((size) =>
    fc.array(fc.constantFrom(...kinds), { minLength: size * size, maxLength: size * size })
      .map((cells): Board => ({ rows: size, cols: size, cells: Uint8Array.from(cells) }))
  );
}

const apart = ({ cols }: Board, a: number, b: number) =>
  Math.abs(a % cols - b % cols) + Math.abs(Math.floor(a / cols) - Math.floor(b / cols));

/** Shortens distances until nothing changes: slow, and plainly right. */
function distances(board: Board, from: number) {
  const steps = Array.from(board.cells, (_, cell) => cell === from ? 0 : Infinity);
  for (let changed = true; changed;) {
    changed = false;
    steps.forEach((known, cell) => {
      const near = [cell - 1, cell + 1, cell - board.cols, cell + board.cols].filter((other) =>
        other in steps && apart(board, cell, other) === 1
      );
      const best = 1 + Math.min(...near.map((other) => steps[other]));
      if (!board.cells[cell] && best < known) [steps[cell], changed] = [best, true];
    });
  }
  return steps;
}

Deno.test("a route is as short as any, over empty cells, and exists exactly when the oracle finds one", () => {
  fc.assert(
    fc.property(boards(0, 0, 1), fc.nat(), (board, pick) => {
      const from = filledCells(board)[pick % filledCells(board).length];
      distances(board, from).forEach((steps, to) => {
        const route = shortestRoute(board, from, to);
        if (steps === Infinity || to === from) return assert.equal(route, null);
        assert.deepEqual([route![0], route!.at(-1), route!.length], [from, to, steps + 1]);
        assert.ok(
          route!.slice(1).every((cell, i) => !board.cells[cell] && apart(board, cell, route![i]) === 1),
        );
      });
    }),
    { seed: 2, numRuns: 60 },
  );
});

Deno.test("the balls that vanish are those in some window of five equal balls", () => {
  fc.assert(
    fc.property(boards(0, 1, 1, 1, 2), (board) => {
      const size = board.cols, expected = new Set<number>();
      for (const start of filledCells(board)) {
        for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
          const window = [0, 1, 2, 3, 4].map((
            i,
          ) => [Math.floor(start / size) + i * down, start % size + i * right]);
          if (window.flat().some((n) => n < 0 || n >= size)) continue;
          const cells = window.map(([row, col]) => row * size + col);
          if (cells.every((cell) => board.cells[cell] === board.cells[start])) {
            cells.forEach((cell) => expected.add(cell));
          }
        }
      }
      assert.deepEqual(cellsInLines(board).sort(), [...expected].sort());
    }),
    { seed: 3, numRuns: 200 },
  );
});

Deno.test("five to nine balls score 10, 12, 18, 28 and 42", () => {
  assert.deepEqual([5, 6, 7, 8, 9].map(CLASSIC.points), [10, 12, 18, 28, 42]);
});

function turn(position: string, from: number, to: number, next = [5, 6, 7]) {
  return playTurn(
    CLASSIC,
    { ...positionFor(CLASSIC, parsePosition(position), 7, Random.fromSeed("turn")), next },
    from,
    to,
  )!;
}

Deno.test("a move that completes two lines through one ball clears 9 balls for 42 points", () => {
  const { position, points, phases } = turn("1111.../....1../....1../....1../....1../2....../......1", 48, 4);
  assert.deepEqual([points, phases.length, phases[0].balls.length, filledCells(position.board)], [42, 1, 9, [
    35,
  ]]);
  assert.deepEqual(position.next, [5, 6, 7]);
});

const CROWDED = "2345672/4567234/6723456/3456723/5672345/7234567";

Deno.test("when the last three cells fill and complete a line, it vanishes and the game goes on", () => {
  const { over, points, phases } = turn(`11..2.3/${CROWDED}`, 4, 5, [1, 1, 1]);
  assert.deepEqual([over, points, phases.map(({ type }) => type)], [false, 10, ["land", "burst"]]);
});

Deno.test("the game is over when the board is full after the balls have landed", () => {
  const { over, position } = turn(`11..2.3/${CROWDED}`, 4, 5);
  assert.deepEqual([over, filledCells(position.board).length], [true, 49]);
});

Deno.test("the game is over when balls are due and fewer than three cells are empty", () => {
  const { over, phases } = turn(`113.2.3/${CROWDED}`, 4, 5);
  assert.deepEqual([over, phases], [true, []]);
});

Deno.test("a clearing move saves a board with one empty cell", () => {
  assert.equal(turn(`1111.13/${CROWDED}`, 5, 4).over, false);
});

Deno.test("a ball that borders two separate regions can enter both", () => {
  const reached = reach(parsePosition("...2.../...2.../...2.../...1.../...2.../...2.../...2..."), 24);
  assert.deepEqual([reached.has(0), reached.has(48), reached.size], [true, true, 42]);
});

Deno.test("no route crosses a diagonal wall", () => {
  const board = parsePosition("1.....2/.....3./....2../...3.../..2..../.3...../2......");
  assert.deepEqual([shortestRoute(board, 0, 48), shortestRoute(board, 0, 35)?.length], [null, 6]);
});

Deno.test("a move that clears the last balls brings the three previewed ones", () => {
  const { position, points } = turn("1111.../......./......./......./......./......./......1", 48, 4);
  assert.deepEqual([points, [...position.board.cells].filter(Boolean).sort()], [10, [5, 6, 7]]);
});

Deno.test("an opening has three balls, or five on 9 × 9", () => {
  const counts = [7, 8, 9, 10, 11, 12].map((size) =>
    filledCells(openingPosition(CLASSIC, size, 5, Random.fromSeed("open")).board).length
  );
  assert.deepEqual(counts, [3, 3, 5, 3, 3, 3]);
});

Deno.test("through whole games, balls are neither made nor lost, and no line is left standing", () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      let position = openingPosition(CLASSIC, 7, 5, Random.fromSeed(seed));
      for (let over = false; !over;) {
        const played = playTurn(CLASSIC, position, ...anyMove(position.board))!;
        const change = played.phases.reduce(
          (sum, { type, balls }) => sum + (type === "land" ? 1 : -1) * balls.length,
          0,
        );
        assert.equal(filledCells(played.position.board).length, filledCells(position.board).length + change);
        assert.deepEqual(cellsInLines(played.position.board), []);
        const landed = played.phases.find(({ type }) => type === "land");
        if (landed) assert.deepEqual(landed.balls.map(([, color]) => color), position.next);
        ({ position, over } = played);
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});
