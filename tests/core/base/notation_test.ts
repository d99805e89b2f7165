import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Doubt } from "../../../core/base/doubt.ts";
import { readNotation } from "../../../core/base/notation.ts";
import { Refusal } from "../../../core/base/refusal.ts";

/** The position, or the reason why there is none. */
function outcome(text: string) {
  try {
    return readNotation(text);
  } catch (error) {
    if (error instanceof Refusal || error instanceof Doubt) return error.reason;
    throw error;
  }
}

const READINGS: Record<string, string[]> = {
  "1.1": [
    "1,,1",
    "1.0,0.0,1.0",
    "1 -1 1",
    "1-1",
    "1_1",
    "101",
    "1;;1",
    "[1, null, 1]",
    "1,−1,1",
    "1,0\t\t1,0",
  ],
  "1.2/21.": [
    "1\t\t2\n2\t1\t",
    "1,,2\n2,1,",
    "1,0,2,\n2,1,0,",
    ",,,\n,1,0,2\n,2,1,0\n,,,",
    "1.0,NaN,2.0\n2,1,",
  ],
  "12/../21": ["1,2\n,\n2,1", "1\t2\n\t\n2\t1", "1,2;,;2,1", "12/--/21", "|1|2|\n|---|---|\n| | |\n|2|1|"],
  "ac/ca": ["10 12\n12 10", "A,C\nc,a", '[["10","12"],["12","10"]]', "１０，１２\n１２，１０"],
  "a./.a": ["10,\n,10"],
  "1./1.": ["10\n10", "1,\n1,"],
  "a/a": ["[[10],[10]]", '[["10"],["10"]]', "[10],\n[10]", "10.0\n10.0"],
  "1/1": ["[[1.0],[1.0]]", "1.0\n1.0", "1.0e+00\n1.0e+00", "[[01],[01]]"],
  "./1/1": ["[[-1],[1],[1]]", "-1\n1\n1", "[[null],[1],[1]]", "NaN\n1.0\n1.0"],
  "1#1": ["1#1", "1,#,1", "1 ＃ 1"],
  "12.1/3.23": [
    "12.1,\n3.23,",
    "\t12.1\n\t3.23",
    '["12.1", "3.23"]',
    '[\n "12.1",\n "3.23"\n]',
    "12。1／3。23",
  ],
  "12/21": [
    "01 02\n02 01",
    "[[1,2],[2,1]]",
    '"1","2"\n"2","1"',
    "1 2; 2 1",
    "1,2/2,1",
    "[1, 2; 2, 1]",
    "1 2;\n2 1;",
    "1, 2,\n2, 1",
    "1,0;2,0\n2,0;1,0",
    "sep=;\r\n1;2\r\n2;1\r\n",
    "[[1 2]\n [2 1]]",
    "[1, 2],\n[2, 1],",
    "board = {{1, 2,}, {2, 1,},};",
    '{"board": [[1, 2], [2, 1]]}',
    '"12/21"',
    '"12\n21"',
    "“1,2”\n“2,1”",
    "```text\n12\n21\n```",
    "| 1 | 2 |\n|:-:|:-:|\n| 2 | 1 |",
    "|   |   |\n| - | - |\n| 1 | 2 |\n| 2 | 1 |",
    "+---+---+\n| 1 | 2 |\n+---+---+\n| 2 | 1 |\n+---+---+",
    "\ufeff\n12\n\t\n2\u200b1/\n",
    "1,2\n2 1",
  ],
};

Deno.test("pasted positions read as they were meant", () => {
  for (const [position, texts] of Object.entries(READINGS)) {
    for (const text of texts) assert.deepEqual(outcome(text), position, text);
  }
});

Deno.test("what is wrong or in doubt is refused, by the line on which it was typed", () => {
  const refusals: [string, object][] = [
    [" ,/ ", { cause: "noCells" }],
    ["[]", { cause: "noCells" }],
    ["12\n\n1😀", { cause: "character", row: 3, character: "😀" }],
    ["12/2?", { cause: "character", row: 2, character: "?" }],
    ["12/21/1", { cause: "ragged", row: 3, found: 1, expected: 2 }],
    ["1,2\n\n2,1,3", { cause: "ragged", row: 3, found: 3, expected: 2 }],
    ["1,2,3\n1,2\n3,2,1", { cause: "ragged", row: 2, found: 2, expected: 3 }],
    ["\n12\n21\n1", { cause: "uneven", line: 4, found: 1, other: 2, expected: 2 }],
    ["Board\n12\n21", { cause: "uneven", line: 1, found: 5, other: 2, expected: 2 }],
    ["My board\n12\n21", { cause: "notACell", line: 1, text: "My" }],
    ["第一关,\n1,2\n2,1", { cause: "notACell", line: 1, text: "第一关" }],
    ["1,2\n\n36,1", { cause: "notAKind", line: 3, text: "36", max: 35 }],
    ["1,N/A,1", { cause: "notACell", line: 1, text: "N/A" }],
    ["1,2\n1/2,1", { cause: "notACell", line: 2, text: "1/2" }],
    ["1.5,1", { cause: "notAKind", line: 1, text: "1.5", max: 35 }],
    ["1 -2 1", { cause: "notAKind", line: 1, text: "-2", max: 35 }],
    ["[[36],[36]]", { cause: "notAKind", line: 1, text: "36", max: 35 }],
    [`1,${"x".repeat(99)}`, { cause: "notACell", line: 1, text: `${"x".repeat(20)}…` }],
    ["[[1,2],\n3,\n[2,1]]", { cause: "notACell", line: 2, text: "3" }],
    ["12,\n21,", { cause: "oneOrMany", line: 1, text: "12" }],
    ['["12","21"]', { cause: "oneOrMany", line: 1, text: "12" }],
    ["1,0;1,0", { cause: "semicolons", line: 1 }],
    ["1,5;2,5\n2,5;1,5", { cause: "semicolons", line: 1 }],
    ["1 -1 1\n0 -1 0", { cause: "zero", line: 2 }],
    ["A,B,C\n1,2,3\n3,2,1", { cause: "headings", line: 1 }],
    [",0,1\n0,1,2\n1,2,1", { cause: "headings", line: 1 }],
    ["|1|2|3|\n|---|---|---|\n|3|2|1|", { cause: "headings", line: 1 }],
    ["|1|-|\n|-|-|\n|-|1|", { cause: "dashes", line: 2 }],
    ["[[1,2],\n[2,1]", { cause: "brackets", line: 2 }],
    ["[[1,2],[2,1]]\n[[3,4],[4,3]]", { cause: "brackets", line: 2 }],
  ];
  for (const [text, reason] of refusals) assert.deepEqual(outcome(text), reason, text);
});

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
const dress = fc.constantFrom(
  (text: string) => text,
  (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`,
  (text: string) => text.toUpperCase(),
  fullWidth,
);

/** Rows of symbols. The first cell is a kind with which no labels begin. */
const boards = (minSide: number) =>
  fc.integer({ min: minSide, max: 8 }).chain((cols) =>
    fc.array(fc.array(fc.constantFrom(..."...12389amz#"), { minLength: cols, maxLength: cols }), {
      minLength: minSide,
      maxLength: 6,
    })
  ).map((rows) => rows.with(0, rows[0].with(0, "7")));
const plainOf = (rows: string[][]) => rows.map((row) => row.join("")).join("/");

Deno.test("plain notation stands as it is", () => {
  const rowEnd = fc.constantFrom("/", " / ", "\n", "\r", "\n\n", "/\n", "\n \n");
  fc.assert(
    fc.property(boards(1), rowEnd, fc.constantFrom(".", "0", "。"), dress, (rows, rowEnd, empty, dress) => {
      const typed = dress(plainOf(rows).replaceAll("/", rowEnd).replaceAll(".", empty));
      assert.deepEqual(outcome(typed), plainOf(rows), typed);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("any board survives any way of writing it as a table", () => {
  const joined = (between: string, rowEnd = "\n") => (rows: string[][]) =>
    rows.map((row) => row.join(between)).join(rowEnd);
  const quoted = (rows: string[][]) => joined(",")(rows.map((row) => row.map((field) => `"${field}"`)));
  const markdown = (rows: string[][]) =>
    [rows[0], rows[0].map(() => "---"), ...rows.slice(1)].map((row) => `| ${row.join(" | ")} |`).join("\n");
  const json = (indent: number) => (rows: string[][]) => JSON.stringify(rows, null, indent);
  const keepsBlanks = [...[",", ", ", ";", "\t"].map((s) => joined(s)), quoted, markdown, json(0), json(2)];
  const layout = fc.oneof(
    fc.tuple(fc.constantFrom(...keepsBlanks), fc.constantFrom("", "0", "-1", ".", "-", "0.0", "null")),
    fc.tuple(
      fc.constantFrom(joined(" "), joined("  ", " / "), joined(" ", "; ")),
      fc.constantFrom("0", "-1", "."),
    ),
  );
  const spelling = fc.constantFrom(
    (kind: number) => kind.toString(36),
    (kind: number) => `${kind}`,
    (kind: number) => `${kind}`.padStart(2, "0"),
    (kind: number) => kind.toFixed(1),
    (kind: number) => kind.toExponential(3),
  );
  fc.assert(
    fc.property(boards(2), layout, spelling, dress, (rows, [write, empty], spell, dress) => {
      const field = (symbol: string) =>
        symbol === "." ? empty : symbol === "#" ? "#" : spell(parseInt(symbol, 36));
      const typed = dress(write(rows.map((row) => row.map(field))));
      const read = outcome(typed);
      // A single column of two-digit kinds among blanks could as well be rows of two cells.
      if (empty === "" && Object(read).cause === "oneOrMany") return;
      assert.deepEqual(read, plainOf(rows), typed);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

Deno.test("any text is refused, or gives a rectangle that reads as itself", () => {
  const unit = fc.constantFrom(..."0112a#.-,,;|/ \t\n\n[]{}\"'=:\u0344连");
  let read = 0;
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
      const position = outcome(text);
      if (typeof position !== "string") return;
      read++;
      assert.match(position, /^[1-9a-z.#]+(\/[1-9a-z.#]+)*$/);
      assert.equal(new Set(position.split("/").map(({ length }) => length)).size, 1);
      assert.equal(readNotation(position), position);
    }),
    { seed: 1, numRuns: 5000 },
  );
  assert.ok(read > 250);
});
