import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readNotation } from "../../../core/base/notation.ts";
import { formatPosition, parsePosition } from "../../../core/base/position.ts";
import { STONE_MARKS } from "../../../core/link/stones.ts";
import { refusalOf } from "../../support/refusal.ts";

Deno.test("a position gives its rows, columns and kinds", () => {
  assert.deepEqual(parsePosition("12.z/a..."), {
    rows: 2,
    cols: 4,
    cells: Uint8Array.of(1, 2, 0, 35, 10, 0, 0, 0),
  });
});

Deno.test("a position typed as people type it is the same position", () => {
  const fullWidth = (text: string) =>
    text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
  const rows = fc.integer({ min: 1, max: 8 }).chain((cols) =>
    fc.array(fc.array(fc.constantFrom(..."..12389amz"), { minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 6,
    })
  );
  const style = fc.record({
    between: fc.constantFrom("", " ", "\t", ",", ", ", ";", "，", "；", "、", "\u3000", "\u00a0"),
    rowEnd: fc.constantFrom("/", " / ", "\n", "\r\n", "\r", "\n\n", "/\n", "\n \n"),
    empty: fc.constantFrom(".", "0", "。"),
    start: fc.constantFrom("", "\ufeff", "\n\n", "  "),
    dress: fc.constantFrom((text: string) => text, (text: string) => text.toUpperCase(), fullWidth),
  });
  fc.assert(
    fc.property(rows, style, (rows, { between, rowEnd, empty, start, dress }) => {
      const typed = start +
        dress(rows.map((row) => row.join(between).replaceAll(".", empty) + rowEnd).join(""));
      assert.deepEqual(readNotation(typed), rows.map((row) => row.join("")).join("/"));
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("a stored position reads as itself when it is posted again", () => {
  const rows = fc.integer({ min: 1, max: 5 }).chain((cols) =>
    fc.array(fc.string({ unit: fc.constantFrom(..."..#123aelnou"), minLength: cols, maxLength: cols }), {
      minLength: 1,
      maxLength: 4,
    })
  );
  fc.assert(
    fc.property(rows.map((rows) => rows.join("/")), (stored) => {
      assert.equal(readNotation(stored), stored);
      assert.equal(formatPosition(parsePosition(stored, STONE_MARKS), STONE_MARKS), stored);
    }),
    { seed: 1, numRuns: 1000, examples: [["nan/nan"], ["null/none"], ["12/21"], ["1.1/1.1"]] },
  );
});

Deno.test("a faulty position is refused with its cause and its row", () => {
  const refused = (text: string) => refusalOf(() => parsePosition(readNotation(text)));
  assert.deepEqual(refused(" ,/ "), { field: "board", cause: "noCells" });
  assert.deepEqual(refused("12\n\n1😀"), { field: "board", cause: "character", row: 3, character: "😀" });
  assert.deepEqual(refused("12/21/1"), { field: "board", cause: "ragged", row: 3, found: 1, expected: 2 });
});
