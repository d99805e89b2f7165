import assert from "node:assert/strict";
import { type Board, EMPTY, emptyBoard, emptyCells, filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { reach } from "../../../core/lines/route.ts";
import { openTable, openTable98, playTurn, type Table, type Turn } from "../../../core/lines/turn.ts";
import { randomPlay } from "../../bench/lines/random_play.ts";

const at = (row: number, col: number): number => row * 9 + col;

/** A table of Lines 98 whose board begins with these rows. */
function typed(rows: string[], next: number[], landing: number[], seed = "98"): Table {
  const board = emptyBoard(9, 9);
  board.cells.set(Array.from(rows.join(""), (mark) => mark === "." ? EMPTY : Number(mark)));
  return { board, colors: 7, next, landing, random: Random.fromSeed(seed).state };
}

/** Full rows that make no line and hold no 1. */
const packed = (count: number): string[] =>
  Array.from({ length: count }, (_, row) => "234567234567234".slice(row * 2 % 6).slice(0, 9));

/** Plays at random to the end, often onto a landing cell, and gives each turn with what came before it. */
function* game(table: Table, seed: string): Generator<[Table, number, number, Turn]> {
  const random = Random.fromSeed(seed);
  for (let turns = 0; turns < 150; turns++) {
    const { from, to: anywhere } = randomPlay(random)(table.board)!;
    const aim = table.landing?.[random.below(6)] ?? anywhere;
    const to = reach(table.board, from).has(aim) ? aim : anywhere;
    const turn = playTurn(table, from, to)!;
    yield [table, from, to, turn];
    if (turn.over) return;
    table = turn.table;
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
    const { board, colors, next, landing } = openTable98(Random.fromSeed(`open ${seed}`));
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
    const opening = { ...openTable98(Random.fromSeed(`oracle ${seed}`)), colors: [2, 3, 3, 7][seed % 4] };
    for (const [before, from, to, turn] of game(opening, `moves ${seed}`)) {
      const { board, next, landing } = turn.table;
      const cells = before.board.cells.slice();
      [cells[from], cells[to]] = [EMPTY, cells[from]];
      let gone = sweep(cells);
      if (gone > 0) {
        met.add("cleared");
        assert.deepEqual([next, landing, turn.table.random], [before.next, before.landing, before.random]);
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
  const table = typed(["1111..1.2", "....33..."], [4, 5, 6], [at(0, 4), at(0, 5), at(8, 8)]);
  const turn = playTurn(table, at(0, 6), at(0, 4))!;
  assert.deepEqual(turn.route, [at(0, 6), at(0, 5), at(0, 4)]);
  assert.deepEqual([turn.points, turn.table.landing], [5, table.landing]);
});

Deno.test("a displaced ball can land on any free cell, the one just left too", () => {
  const landed = new Set<number>();
  for (let seed = 0; seed < 40; seed++) {
    const table = typed(["1.....234", ...packed(8)], [5, 6, 7], [1, 2, 3], `displaced ${seed}`);
    landed.add(playTurn(table, 0, 1)!.phases[0].balls[2][0]);
  }
  assert.deepEqual([...landed].sort(), [0, 4, 5]);
});

Deno.test("a board left empty gets the previewed balls on their cells", () => {
  const turn = playTurn(typed(["1111....1"], [2, 3, 4], [4, 40, 80]), 8, 4)!;
  assert.deepEqual(turn.phases[1], { type: "land", balls: [[4, 2], [40, 3], [80, 4]], points: 0 });
  assert.equal(turn.table.landing!.filter((cell) => turn.table.board.cells[cell] === EMPTY).length, 3);
});

Deno.test("a board that a landing empties gets three more", () => {
  const turn = playTurn(typed(["1.......1"], [1, 1, 1], [2, 3, 4]), 8, 1)!;
  assert.deepEqual(turn.phases.map(({ type }) => type), ["land", "burst", "land"]);
  assert.equal(filledCells(turn.table.board).length, 3);
});

Deno.test("the last cell ends the game, unless the ball that fills it makes a line", () => {
  const rows = ["1111.2345", ...packed(8)];
  assert.equal(playTurn(typed(rows, [1], [4]), 5, 4)!.over, true);
  const saved = playTurn(typed(["1111.2.45", ...packed(8)], [1, 7], [4, 6]), 5, 6)!;
  assert.deepEqual([saved.over, saved.points, saved.table.next.length], [false, 5, 3]);
});

const OPENINGS = {
  "classic Lines": (random: Random): Table => openTable(9, 7, random),
  "Lines 98": openTable98,
};

for (const [name, open] of Object.entries(OPENINGS)) {
  Deno.test(`in ${name}, players on one seed get the same run of colours whatever they do`, () => {
    const opening = { ...open(Random.fromSeed("race")), colors: 3 };
    const first = new Map<number, Table>();
    let short = 0;
    for (let player = 0; player < 25; player++) {
      let landings = 0;
      for (const [, , , { table, phases }] of game(opening, `player ${player}`)) {
        landings += phases.filter(({ type }) => type === "land").length;
        if (!first.has(landings)) first.set(landings, table);
        const other = first.get(landings)!;
        assert.deepEqual(table.random, other.random);
        assert.deepEqual(table.next.slice(0, other.next.length), other.next.slice(0, table.next.length));
        if (table.next.length === 1 || table.next.length === 2) short++;
      }
    }
    assert.equal(short > 0, name === "Lines 98");
  });
}

Deno.test("a classic table never gains landing cells", () => {
  for (const [, , , turn] of game(openTable(9, 7, Random.fromSeed("classic")), "moves")) {
    assert.ok(!("landing" in turn.table));
  }
});
