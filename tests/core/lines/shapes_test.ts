import assert from "node:assert/strict";
import { type Board, emptyCells, filledCells, type Piece, withPieces } from "../../../core/base/grid.ts";
import { parsePosition } from "../../../core/base/position.ts";
import { Random } from "../../../core/base/random.ts";
import { openingPosition, type Position, positionFor } from "../../../core/lines/position.ts";
import { reach } from "../../../core/lines/route.ts";
import { BLOCKS, SQUARES } from "../../../core/lines/ruleset.ts";
import { SHAPE_REASONS } from "../../../core/lines/shapes/hint.ts";
import { TASKS } from "../../../core/lines/tasks.ts";
import { playTurn } from "../../../core/lines/turn.ts";
import { atRandom, byHints, medianOf, turnsLasted } from "../../bench/lines/shape_games.ts";

const CELLS = [...Array(81).keys()];
const AREAS = CELLS.filter((cell) => cell % 9 < 8 && cell < 72).map((c) => [c, c + 1, c + 9, c + 10]);
const touch = (a: number, b: number) => Math.abs(a % 9 - b % 9) + Math.abs((a / 9 | 0) - (b / 9 | 0)) === 1;

/** The oracles: the most balls of one shape, finished or not, that the ball on this cell is part of. */
function inSquare({ cells }: Board, cell: number) {
  const clean = AREAS.filter((area) =>
    area.includes(cell) && area.every((c) => [0, cells[cell]].includes(cells[c]))
  );
  return Math.max(0, ...clean.map((area) => area.filter((c) => cells[c]).length));
}

function inBlock({ cells }: Board, cell: number) {
  const joined = new Set([cell]), alike = CELLS.filter((c) => cells[c] === cells[cell]);
  for (const ball of joined) for (const other of alike) if (touch(ball, other)) joined.add(other);
  return joined.size;
}

const emptied = (board: Board, cells: number[]) => withPieces(board, cells.map((cell) => [cell, 0]));
const moved = (board: Board, from: number, to: number) =>
  withPieces(board, [[from, 0], [to, board.cells[from]]]);

for (
  const [name, ruleset, size, builtAt] of [["Squares", SQUARES, 4, inSquare], [
    "Blocks",
    BLOCKS,
    7,
    inBlock,
  ]] as const
) {
  const vanishing = (board: Board) => filledCells(board).filter((cell) => builtAt(board, cell) >= size);
  const points = (n: number) => n * (n - size + 1);

  /** Positions from games with three to seven colours, in which every other move is the hint. */
  const turns = function* (games: number) {
    for (let game = 0; game < games; game++) {
      const random = Random.fromSeed(`${name} ${game}`);
      let position: Position = openingPosition(ruleset, 9, 3 + game % 5, random);
      for (let count = 0; count < 60; count++) {
        const { from, to } = (count % 2 ? atRandom : byHints(ruleset))(position, random);
        const turn = playTurn(ruleset, position, from, to)!;
        yield { before: position, from, to, turn };
        if (turn.over) break;
        position = turn.position;
      }
    }
  };

  Deno.test(`${name}: what vanishes from any board agrees with an oracle`, () => {
    const random = Random.fromSeed(name);
    let withShapes = 0;
    for (let i = 0; i < 200; i++) {
      const board = { rows: 9, cols: 9, cells: Uint8Array.from(CELLS, () => random.below(2 + i % 4)) };
      assert.deepEqual(ruleset.vanishing(board), vanishing(board));
      if (vanishing(board).length > 0) withShapes++;
    }
    assert.ok(withShapes > 50 && withShapes < 190, `${withShapes}`);
  });

  Deno.test(`${name}: every turn clears and scores as an oracle does, also when new balls land`, () => {
    const cleared = { byMove: 0, byLanding: 0 };
    for (const { before, from, to, turn } of turns(15)) {
      let board = moved(before.board, from, to), gone = vanishing(board);
      const landed = turn.phases.find(({ type }) => type === "land")?.balls ?? [];
      if (gone.length > 0) cleared.byMove++;
      else {
        assert.equal(landed.length, before.next.length);
        board = withPieces(board, landed);
        gone = vanishing(board);
        if (gone.length > 0) cleared.byLanding++;
      }
      board = emptied(board, gone);
      assert.equal(turn.points, gone.length && points(gone.length));
      if (filledCells(board).length > 0) assert.deepEqual(turn.position.board, board);
      assert.equal(turn.over, emptyCells(board).length === 0);
    }
    assert.ok(cleared.byMove > 10 && cleared.byLanding > 3, JSON.stringify(cleared));
  });

  Deno.test(`${name}: a hint is legal, clears whenever a move can, and gives a true reason`, () => {
    const given = new Set<string>();
    for (const { before } of turns(8)) {
      const { board, next, landing } = before, { from, to, reason } = TASKS[ruleset.hintTask](before)!;
      assert.ok(reach(board, from).has(to));
      const after = moved(board, from, to), previewed = landing!.map((cell, i): Piece => [cell, next[i]]);
      const now = builtAt(after, to),
        soon = landing!.includes(to) ? now : builtAt(withPieces(after, previewed), to);
      const truths: Record<string, boolean> = {
        completes: now >= size,
        awaitsLast: soon >= size,
        allButOne: now === size - 1,
        joins: now > 1,
        meets: soon > 1,
        aside: true,
      };
      assert.equal(reason, SHAPE_REASONS.find((reason) => truths[reason]));
      given.add(reason);
      if (reason === "completes" || filledCells(board).length % 5 > 0) continue;
      for (const ball of filledCells(board)) {
        for (const cell of reach(board, ball).keys()) {
          assert.ok(builtAt(moved(board, ball, cell), cell) < size);
        }
      }
    }
    assert.ok(given.size >= 4, [...given].join());
  });

  Deno.test(`${name}: a row of five stays, and a shape does not wrap round the edge`, () => {
    const board = parsePosition(`1111....1/........./........./222....22/222....22${"/.........".repeat(4)}`);
    const split = emptied(board, [28, 34, 37, 43]);
    const turn = playTurn(ruleset, positionFor(ruleset, split, 7, Random.fromSeed("edge")), 8, 4)!;
    assert.deepEqual(turn.phases.map(({ type }) => type), ["land"]);
    assert.deepEqual(BLOCKS.vanishing(board), []);
  });

  Deno.test(`${name}: no opening holds anything that would vanish, even one of 40 balls in two colours`, () => {
    for (let seed = 0; seed < 30; seed++) {
      const { board } = openingPosition(
        { ...ruleset, openingBalls: () => 40 },
        9,
        2,
        Random.fromSeed(`${seed}`),
      );
      assert.deepEqual([filledCells(board).length, vanishing(board)], [40, []]);
    }
  });

  Deno.test(`${name}: following the hints lasts at least three times as long as random play`, () => {
    const goal = 3 * medianOf(turnsLasted(ruleset, atRandom, 11));
    assert.equal(medianOf(turnsLasted(ruleset, byHints(ruleset), 11, goal)), goal);
  });
}
