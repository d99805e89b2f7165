import assert from "node:assert/strict";
import { type Board, EMPTY, emptyBoard, emptyCells, filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { reach } from "../../../core/lines/route.ts";
import { openingPosition, type Position } from "../../../core/lines/position.ts";
import { CLASSIC, LINES_98, type Ruleset } from "../../../core/lines/ruleset.ts";
import { playTurn, type Turn } from "../../../core/lines/turn.ts";
import { randomPlay } from "../../bench/lines/random_play.ts";

const at = (row: number, col: number): number => row * 9 + col;

/** A position of Lines 98 whose board begins with these rows. */
function typed(rows: string[], next: number[], landing: number[], seed = "98"): Position {
  const board = emptyBoard(9, 9);
  board.cells.set(Array.from(rows.join(""), (mark) => mark === "." ? EMPTY : Number(mark)));
  return { board, colors: 7, next, landing, random: Random.fromSeed(seed).state };
}

/** Full rows that make no line and hold no 1. */
const packed = (count: number): string[] =>
  Array.from({ length: count }, (_, row) => "234567234567234".slice(row * 2 % 6).slice(0, 9));

/** Plays at random to the end, often onto a landing cell, and gives each turn with what came before it. */
function* game(
  ruleset: Ruleset,
  position: Position,
  seed: string,
): Generator<[Position, number, number, Turn]> {
  const random = Random.fromSeed(seed);
  for (let turns = 0; turns < 150; turns++) {
    const { from, to: anywhere } = randomPlay(random)(position.board)!;
    const aim = position.landing?.[random.below(6)] ?? anywhere;
    const to = reach(position.board, from).has(aim) ? aim : anywhere;
    const turn = playTurn(ruleset, position, from, to)!;
    yield [position, from, to, turn];
    if (turn.over) return;
    position = turn.position;
  }
}

/** The oracle for lines: tries five cells from every cell in every direction. Empties them, and counts them. */
function sweep(cells: Board["cells"]): number {
  const gone = new Set<number>();
  for (let cell = 0; cell < 81; cell++) {
    for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
      const five = [0, 1, 2, 3, 4].map((i) => [Math.floor(cell / 9) + i * down, cell % 9 + i * right]);
      const alike = five.every(([row, col]) => col >= 0 && col < 9 && cells[at(row, col)] === cells[cell]);
      if (alike && cells[cell] !== EMPTY) five.forEach(([row, col]) => gone.add(at(row, col)));
    }
  }
  for (const cell of gone) cells[cell] = EMPTY;
  return gone.size;
}

Deno.test("Lines 98 opens on 9 × 9 with three balls, and three more previewed on empty cells", () => {
  for (let seed = 0; seed < 50; seed++) {
    const { board, colors, next, landing } = openingPosition(LINES_98, 9, 7, Random.fromSeed(`open ${seed}`));
    assert.deepEqual([board.rows, board.cols, colors, filledCells(board).length, next.length], [
      9,
      9,
      7,
      3,
      3,
    ]);
    assert.equal(new Set(landing!.filter((cell) => board.cells[cell] === EMPTY)).size, 3);
  }
});

Deno.test("every turn of Lines 98 agrees with an oracle of the rules", () => {
  const met = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    // With two or three colours, random moves and landings make lines too.
    const opening = {
      ...openingPosition(LINES_98, 9, 7, Random.fromSeed(`oracle ${seed}`)),
      colors: [2, 3, 3, 7][seed % 4],
    };
    for (const [before, from, to, turn] of game(LINES_98, opening, `moves ${seed}`)) {
      const { board, next, landing } = turn.position;
      const cells = before.board.cells.slice();
      [cells[from], cells[to]] = [EMPTY, cells[from]];
      let gone = sweep(cells);
      if (gone > 0) {
        met.add("cleared");
        assert.deepEqual([next, landing, turn.position.random], [before.next, before.landing, before.random]);
      } else {
        before.landing!.forEach((cell, i) => cell !== to && (cells[cell] = before.next[i]));
        const { balls } = turn.phases[0];
        assert.equal(balls.length, before.next.length);
        if (before.landing!.includes(to)) {
          met.add("displaced");
          const [cell, color] = balls.at(-1)!;
          assert.deepEqual([cells[cell], color], [EMPTY, before.next[before.landing!.indexOf(to)]]);
          cells[cell] = color;
        }
        gone = sweep(cells);
        if (gone > 0) met.add("cleared by a landing");
        const room = Math.min(3, emptyCells(board).length);
        if (room === 1 || room === 2) met.add("short preview");
        assert.equal(next.length, room);
      }
      assert.deepEqual(board.cells, cells);
      assert.equal(turn.points, gone === 0 ? 0 : gone * (gone - 4));
      assert.equal(turn.over, !cells.includes(EMPTY));
      assert.equal(landing!.length, next.length);
      assert.equal(new Set(landing!.filter((cell) => cells[cell] === EMPTY)).size, next.length);
    }
  }
  assert.deepEqual([...met].sort(), ["cleared", "cleared by a landing", "displaced", "short preview"]);
});

Deno.test("a ball may cross a landing cell, and clear a line on one", () => {
  const position = typed(["1111..1.2", "....33..."], [4, 5, 6], [at(0, 4), at(0, 5), at(8, 8)]);
  const turn = playTurn(LINES_98, position, at(0, 6), at(0, 4))!;
  assert.deepEqual(turn.route, [at(0, 6), at(0, 5), at(0, 4)]);
  assert.deepEqual([turn.points, turn.position.landing], [5, position.landing]);
});

Deno.test("a displaced ball can land on any free cell, the one just left too", () => {
  const landed = new Set<number>();
  for (let seed = 0; seed < 40; seed++) {
    const position = typed(["1.....234", ...packed(8)], [5, 6, 7], [1, 2, 3], `displaced ${seed}`);
    landed.add(playTurn(LINES_98, position, 0, 1)!.phases[0].balls[2][0]);
  }
  assert.deepEqual([...landed].sort(), [0, 4, 5]);
});

Deno.test("a board left empty gets the previewed balls on their cells", () => {
  const turn = playTurn(LINES_98, typed(["1111....1"], [2, 3, 4], [4, 40, 80]), 8, 4)!;
  assert.deepEqual(turn.phases[1], { type: "land", balls: [[4, 2], [40, 3], [80, 4]], points: 0 });
  assert.equal(turn.position.landing!.filter((cell) => turn.position.board.cells[cell] === EMPTY).length, 3);
});

Deno.test("a board that a landing empties gets three more", () => {
  const turn = playTurn(LINES_98, typed(["1.......1"], [1, 1, 1], [2, 3, 4]), 8, 1)!;
  assert.deepEqual(turn.phases.map(({ type }) => type), ["land", "burst", "land"]);
  assert.equal(filledCells(turn.position.board).length, 3);
});

Deno.test("the last cell ends the game, unless the ball that fills it makes a line", () => {
  const rows = ["1111.2345", ...packed(8)];
  assert.equal(playTurn(LINES_98, typed(rows, [1], [4]), 5, 4)!.over, true);
  const saved = playTurn(LINES_98, typed(["1111.2.45", ...packed(8)], [1, 7], [4, 6]), 5, 6)!;
  assert.deepEqual([saved.over, saved.points, saved.position.next.length], [false, 5, 3]);
});

for (const [name, ruleset] of Object.entries({ "classic Lines": CLASSIC, "Lines 98": LINES_98 })) {
  Deno.test(`in ${name}, players on one seed get the same run of colours whatever they do`, () => {
    const opening = { ...openingPosition(ruleset, 9, 7, Random.fromSeed("race")), colors: 3 };
    const first = new Map<number, Position>();
    let short = 0;
    for (let player = 0; player < 25; player++) {
      let landings = 0;
      for (const [, , , { position, phases }] of game(ruleset, opening, `player ${player}`)) {
        landings += phases.filter(({ type }) => type === "land").length;
        if (!first.has(landings)) first.set(landings, position);
        const other = first.get(landings)!;
        assert.deepEqual(position.random, other.random);
        assert.deepEqual(
          position.next.slice(0, other.next.length),
          other.next.slice(0, position.next.length),
        );
        if (position.next.length === 1 || position.next.length === 2) short++;
      }
    }
    assert.equal(short > 0, name === "Lines 98");
  });
}

Deno.test("a classic position never gains landing cells", () => {
  for (
    const [, , , turn] of game(CLASSIC, openingPosition(CLASSIC, 9, 7, Random.fromSeed("classic")), "moves")
  ) {
    assert.ok(!("landing" in turn.position));
  }
});

Deno.test("a turn takes what vanishes, its points and the arrival of balls from its ruleset alone", () => {
  const position = typed(["1111....1", "2"], [5, 6, 7], [at(5, 0), at(6, 0), at(7, 0)]);
  assert.equal(playTurn(LINES_98, position, 8, 4)!.points, 5);
  assert.equal(playTurn({ ...LINES_98, points: CLASSIC.points }, position, 8, 4)!.points, 10);

  const kept = playTurn({ ...LINES_98, vanishing: () => [] }, position, 8, 4)!;
  assert.deepEqual(kept.phases, [{ type: "land", balls: [[45, 5], [54, 6], [63, 7]], points: 0 }]);
  assert.ok(!("landing" in playTurn({ ...LINES_98, arrival: CLASSIC.arrival }, position, 8, 7)!.position));
});
