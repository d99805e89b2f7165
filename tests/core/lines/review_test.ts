import assert from "node:assert/strict";
import { type Board, EMPTY, emptyBoard, filledCells, without } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { advise } from "../../../core/lines/advisor/advise.ts";
import type { Move } from "../../../core/lines/advisor/moves.ts";
import { cellsInLines } from "../../../core/lines/clearing.ts";
import { type Fault, faultOf, FAULTS, isFatal } from "../../../core/lines/review/faults.ts";
import { type Judged, judgeTurn, safetyOf } from "../../../core/lines/review/judge_turn.ts";
import { summarise, type Summary } from "../../../core/lines/review/summarise.ts";
import { reach } from "../../../core/lines/route.ts";
import { drawColors, ON_SHOWN_CELLS } from "../../../core/lines/arrival.ts";
import { type Position, type VisiblePosition } from "../../../core/lines/position.ts";
import { CLASSIC, LINES_98 } from "../../../core/lines/ruleset.ts";
import { playTurn } from "../../../core/lines/turn.ts";
import { oneMoveRule } from "../../bench/lines/one_move_rule.ts";
import { randomPlay } from "../../bench/lines/random_play.ts";
import { nameOf, open, type Played, playGame, rulesetOf, sideOf } from "../../bench/lines/self_play.ts";

/** A 7 × 7 board that begins with these rows. */
function typed(...rows: string[]): Board {
  const board = emptyBoard(7, 7);
  board.cells.set(Array.from(rows.join(""), (mark) => mark === "." ? EMPTY : Number(mark)));
  return board;
}

const seen = (...rows: string[]): VisiblePosition => ({ board: typed(...rows), next: [5, 6, 7] });

/** Reads "10>04" as a move from row 1, column 0 to row 0, column 4. */
function move(text: string): Move {
  const [from, to] = text.split(">").map((cell) => parseInt(cell, 7));
  return { from, to };
}

const review = (turns: Played[]): Summary =>
  summarise(turns.map(({ position, move }) => judgeTurn(position, move)));

const LAST_CHANCE = seen("1111.23", "2345167", "4567234", "6723456", "2345672", "456723.", "6723456");

for (const size of [10, 9, "98"] as const) {
  Deno.test(`on ${nameOf(size)}, hints score at least 95, the one-move rule less, and chance at most 50`, () => {
    const anyMove = randomPlay(Random.fromSeed("review"));
    const opening = open(size, 7, "review");
    // From a board a third full, where moves begin to matter.
    const { position } = playGame(size, anyMove, opening, 11).at(-1)!;
    const hinted = review(playGame(size, advise, position, 20));
    assert.ok(hinted.accuracy >= 95);
    assert.deepEqual(hinted.moments, []);
    const ruled = review(playGame(size, oneMoveRule(sideOf(size)), position, 30)).accuracy;
    const chanced = review(playGame(size, anyMove, opening, 100)).accuracy;
    assert.ok(chanced <= 50 && chanced < ruled && ruled <= 90, `random ${chanced}, rule ${ruled}`);
  });
}

for (const size of [7, 8, 11, 12]) {
  Deno.test(`a careless game on ${nameOf(size)} has three moments, each with another legal move`, () => {
    const turns = playGame(size, randomPlay(Random.fromSeed("careless")), open(size, 5, "careless"), 30);
    const { accuracy, safety, moments } = review(turns);
    assert.ok(accuracy <= 50);
    assert.equal(safety.length, turns.length);
    assert.equal(moments.length, 3);
    for (const { index, made, better } of moments) {
      assert.deepEqual(made, turns[index].move);
      assert.notDeepEqual(better, made);
      assert.ok(playTurn(rulesetOf(size), turns[index].position, better.from, better.to));
    }
  });
}

Deno.test("the judge knows nothing that the player did not see", () => {
  for (
    const { position, move } of playGame(
      "98",
      randomPlay(Random.fromSeed("blind")),
      open("98", 7, "blind"),
      8,
    )
  ) {
    const { board, next, landing } = position;
    assert.deepEqual(judgeTurn({ board, next, landing }, move), judgeTurn(position, move));
  }
});

Deno.test("a move that cannot be made is refused", () => {
  for (const text of ["04>56", "00>04", "14>56", "14>100"]) {
    assert.throws(() => judgeTurn(LAST_CHANCE, move(text)), RangeError);
  }
});

Deno.test("ending a game that a line would have saved is the first moment", () => {
  const costly = judgeTurn(seen("1111...", "......1"), move("00>66"));
  const fatal = judgeTurn(LAST_CHANCE, move("05>04"));
  const quiet: Judged = { safety: 50, slip: null };
  const { moments } = summarise([costly, quiet, quiet, fatal]);
  assert.deepEqual(moments.map(({ index, reason }) => [index, reason]), [[3, "fatal"], [0, "missedLine"]]);
  assert.deepEqual(moments[0].better, move("14>04"));
});

Deno.test("no move is blamed when all of them end the game", () => {
  const doomed = seen("1211.23", "2345167", "4567234", "6723456", "2345672", "456723.", "6723456");
  for (const text of ["03>04", "05>04", "14>04", "55>56"]) {
    assert.equal(judgeTurn(doomed, move(text)).slip, null);
  }
});

Deno.test("a move is fatal exactly when the game ends, and the hint avoids that if it can", () => {
  const met = new Set<string>();
  for (let seed = 0; seed < 120; seed++) {
    const random = Random.fromSeed(`fatal ${seed}`);
    const full = { ...emptyBoard(7, 7), cells: Uint8Array.from(drawColors(49, 3, random)) };
    const is98 = seed % 3 > 0;
    // Under the classic rules, three balls in three cells may make a line by chance.
    const gaps = random.shuffled(filledCells(full)).slice(0, 1 + random.below(is98 ? 3 : 2));
    const board = without(full, gaps);
    if (cellsInLines(board).length > 0) continue;
    const preview = is98 ? ON_SHOWN_CELLS.preview(board, 3, random) : { next: [1, 2, 3] };
    const position: Position = { board, colors: 3, ...preview, random: random.state };
    const moves = filledCells(board).flatMap((from) =>
      [...reach(board, from).keys()].map((to) => ({ from, to }))
    );
    for (const { from, to } of moves) {
      const { over, phases } = playTurn(is98 ? LINES_98 : CLASSIC, position, from, to)!;
      assert.equal(isFatal(position, { from, to }), over);
      met.add(over ? "ended" : `saved by ${phases[0].type}`);
    }
    const hint = advise(board, position.next, position.landing)!;
    assert.equal(isFatal(position, hint), moves.every((move) => isFatal(position, move)));
  }
  assert.deepEqual([...met].sort(), ["ended", "saved by burst", "saved by land"]);
});

const EXAMPLES: Record<Fault, [VisiblePosition, made: string, better: string]> = {
  fatal: [LAST_CHANCE, "05>04", "14>04"],
  missedLine: [seen("1111...", "......1"), "16>66", "16>04"],
  shortLine: [seen(".1111.1", ".......", "1......"), "20>00", "20>05"],
  missedLanding: [{ ...seen("555....", "......5"), landing: [4, 30, 40] }, "16>66", "16>03"],
  blockedLine: [seen("111....", "......2"), "16>03", "16>66"],
  brokeLine: [seen("111....", "......2"), "00>66", "16>66"],
  missedFour: [seen("11.1...", "......1"), "16>66", "16>04"],
  missedThree: [seen("11.....", "......1"), "16>66", "16>02"],
  missedUnblock: [seen("11211..", "......3"), "16>66", "02>66"],
  lostSpace: [seen("..1....", "..2....", "34.....", "......5"), "36>66", "02>66"],
  weaker: [seen("1......", "......1"), "16>66", "16>01"],
};

for (const fault of FAULTS) {
  Deno.test(`the fault "${fault}" is found, and not with the moves exchanged`, () => {
    const [position, made, better] = EXAMPLES[fault];
    assert.equal(faultOf(position, move(made), move(better)), fault);
    assert.equal(faultOf(position, move(better), move(made)), "weaker");
  });
}

Deno.test("safety is the share of empty cells, and those cut off count half", () => {
  assert.equal(safetyOf(typed()), 100);
  assert.equal(safetyOf(typed(".......", "1234567")), Math.round(100 * (35 + 7 / 2) / 49));
  assert.equal(safetyOf(typed("1234567".repeat(7))), 0);
});

Deno.test("moments are the costliest notable turns, apart from each other, and less so on a lost board", () => {
  const turn = (cost: number, safety = 50): Judged => ({
    safety,
    slip: { made: move("00>01"), better: move("00>02"), reason: "weaker", cost },
  });
  const indexes = (turns: Judged[]): number[] => summarise(turns).moments.map(({ index }) => index);
  assert.deepEqual(indexes([40, 90, 80, 1, 1, 30, 1, 1, 60, 1, 1, 20].map((cost) => turn(cost))), [1, 8, 5]);
  assert.deepEqual(indexes([turn(5), turn(9)]), []);
  assert.deepEqual(indexes([turn(50), turn(1), turn(1), turn(200, 3)]), [0, 3]);
});

Deno.test("a game without turns has an empty review", () => {
  assert.deepEqual(summarise([]), { accuracy: 100, safety: [], moments: [] });
});
