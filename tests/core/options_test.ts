import assert from "node:assert/strict";
import { Random } from "../../core/base/random.ts";
import { levelRules } from "../../core/link/levels.ts";
import { allowOnly } from "../../core/base/fields.ts";
import type { LinkState } from "../../core/link/state.ts";
import { readParams } from "../../core/play/params.ts";
import { leaderboardOf, type PuzzleName, readMode, rulesOf } from "../../core/puzzles.ts";
import { fieldsOf, refusalOf } from "../support/refusal.ts";

type Fields = Record<string, string | number>;
function setupOf(puzzle: PuzzleName, form: Fields) {
  const fields = fieldsOf(form), mode = readMode(puzzle, fields);
  allowOnly(fields, ["mode", ...mode.fields]);
  return { puzzle, mode: mode.name, params: readParams(mode, fields) };
}
const link = (fields: Fields) => setupOf("link", fields);
const lines = (fields: Fields) => setupOf("lines", fields);
const opened = (fields: Fields) => rulesOf(link(fields)).open(Random.fromSeed("options")) as LinkState;

Deno.test("only a mode's preset game is played for a leaderboard", () => {
  const boards = (setup: typeof link | typeof lines, ...all: Fields[]) =>
    all.map((fields) => leaderboardOf(setup(fields)));
  assert.deepEqual(
    boards(link, {}, { rows: 10, cols: 16, kinds: 20, seconds: 300, shift: "none" }, {
      mode: "levels",
      level: 1,
    }, { mode: "daily" }),
    ["link-basic", "link-basic", "link-levels", "link-daily"],
  );
  assert.deepEqual(boards(lines, {}, { size: 9, colors: 7 }, { mode: "98" }, { mode: "daily" }), [
    "lines-10",
    "lines-9",
    "lines-98",
    "lines-daily",
  ]);
  const unranked = [
    ...boards(link, { seed: "a" }, { rows: 8 }, { kinds: 19 }, { seconds: 301 }, { shift: "up" }, {
      mode: "casual",
    }, { board: "11" }),
    ...boards(link, { mode: "levels", level: 2 }, { mode: "levels", practice: "on" }, {
      mode: "levels",
      seed: "a",
    }),
    ...boards(lines, { size: 8 }, { colors: 6 }, { seed: "a" }, { mode: "98", seed: "a" }, {
      board: `1${".".repeat(8)}${"/.........".repeat(8)}`,
    }),
  ];
  assert.deepEqual(new Set(unranked), new Set([null]));
});

Deno.test("case, spaces and full-width characters in a field make no difference", () => {
  assert.deepEqual(
    opened({ mode: " Casual", rows: "４", cols: " 06 ", shift: "ＤＯＷＮ" }),
    opened({ mode: "casual", rows: 4, cols: 6, shift: "down" }),
  );
});

Deno.test("a small board has one kind for each pair by default", () => {
  assert.equal(new Set(opened({ rows: 2, cols: 3 }).board.cells).size, 3);
});

Deno.test("a position overrides Link's mode and size", () => {
  const fields = { mode: "levels", rows: 4, cols: 4, board: "1.1" };
  const { board, countdown } = opened(fields), { mode } = link(fields);
  assert.deepEqual([mode, board.rows, board.cols, countdown], ["casual", 1, 3, null]);
});

Deno.test("levels add a kind and twelve seconds, and start the shifts again after thirteen", () => {
  assert.deepEqual([1, 13, 14, 25].map(levelRules), [
    { kinds: 16, seconds: 300, shift: "none" },
    { kinds: 28, seconds: 444, shift: "inward" },
    { kinds: 29, seconds: 456, shift: "none" },
    { kinds: 40, seconds: 588, shift: "outward" },
  ]);
});

const square = (top: string, rest = ".......") => [top, ...Array(6).fill(rest)].join("/");

const REFUSED: [typeof link | typeof lines, Fields, object][] = [
  [link, { rows: 17 }, { field: "rows", cause: "range", min: 2, max: 16 }],
  [link, { cols: "1e1" }, { field: "cols", cause: "range", min: 2, max: 30 }],
  [link, { seconds: 1.5 }, { field: "seconds", cause: "range", min: 1, max: 3600 }],
  [link, { rows: 2, cols: 2, kinds: 3 }, { field: "kinds", cause: "range", min: 1, max: 2 }],
  [link, { rows: 3, cols: 5 }, { field: "cols", cause: "oddCells", rows: 3, cols: 5 }],
  [link, { seed: "连".repeat(65) }, { field: "seed", cause: "length", max: 64 }],
  [link, { mode: "casual", seconds: 60 }, { field: "seconds", cause: "unusable" }],
  [link, { mode: "levels", rows: 10 }, { field: "rows", cause: "unusable" }],
  [link, { mode: "daily", seed: "a" }, { field: "seed", cause: "unusable" }],
  [link, { level: 2 }, { field: "level", cause: "unusable" }],
  [link, { board: ".." }, { field: "board", cause: "noPair" }],
  [link, { board: "1aa1a" }, { field: "board", cause: "oddKind", symbol: "a", count: 3 }],
  [link, { board: "11/".repeat(17) }, { field: "board", cause: "tooTall", found: 17, max: 16 }],
  [link, { board: "1".repeat(32) }, { field: "board", cause: "tooWide", row: 1, found: 32, max: 30 }],
  [lines, { size: 6 }, { field: "size", cause: "range", min: 7, max: 12 }],
  [lines, { mode: "basic" }, {
    field: "mode",
    cause: "choice",
    choices: ["classic", "98", "daily", "sprint", "sprint-98", "squares", "blocks"],
  }],
  [lines, { mode: "98", size: 9 }, { field: "size", cause: "unusable" }],
  [lines, { mode: "daily", size: 9 }, { field: "size", cause: "unusable" }],
  [lines, { board: "1../..." }, { field: "board", cause: "notSquare", rows: 2, cols: 3 }],
  [lines, { board: "1./.." }, { field: "board", cause: "side", found: 2, min: 7, max: 12 }],
  [lines, { board: square("1......"), size: 9 }, { field: "size", cause: "otherSize", found: 7 }],
  [lines, { board: square(".......", "6......"), colors: 5 }, {
    field: "board",
    cause: "color",
    row: 2,
    symbol: "6",
    colors: 5,
  }],
  [lines, { board: square(".......") }, { field: "board", cause: "noBall" }],
  [lines, { board: square("1234567", "1234567") }, { field: "board", cause: "noRoom" }],
  [lines, { board: square(".......", "..3....") }, {
    field: "board",
    cause: "finished",
    goal: "line",
    row: 2,
  }],
];

Deno.test("a bad field is refused with its name and its cause", () => {
  for (const [setup, fields, expected] of REFUSED) assert.deepEqual(refusalOf(() => setup(fields)), expected);
});
