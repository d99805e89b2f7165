import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Shift, SHIFTS, slide } from "../../../core/link/shift.ts";
import { anyBoard, anyStonyBoard, boardOf, settled } from "../../support/link_oracle.ts";

/** What each shift makes of one board. Its sides are odd, so the first halves are the smaller. */
const BEFORE = ".1..2/3..4./..5../6...7/.8.9.";
const AFTER: Record<Shift, string> = {
  "none": BEFORE,
  "down": "...../...../...../31.42/68597",
  "left": "12.../34.../5..../67.../89...",
  "up": "31542/68.97/...../...../.....",
  "right": "...12/...34/....5/...67/...89",
  "split-rows": "31.42/...../...../...../68597",
  "split-cols": "1...2/3...4/....5/6...7/8...9",
  "join-rows": "...../31.42/68597/...../.....",
  "join-cols": ".12../.34../..5../.67../.89..",
  "shear-rows": "12.../34.../....5/...67/...89",
  "shear-cols": "..542/...97/...../31.../68...",
  "outward": "1...2/3...4/....5/6...7/8...9",
  "inward": ".12../.34../.65../.87../..9..",
};

Deno.test("the shifts are listed in the order of the levels", () => {
  assert.deepEqual(SHIFTS, Object.keys(AFTER));
});

for (const shift of SHIFTS) {
  Deno.test(`${shift} slides the worked example as the rules say`, () => {
    assert.deepEqual(slide(boardOf(BEFORE), shift).board, boardOf(AFTER[shift]));
  });

  Deno.test(`${shift} agrees with the oracle on where each tile goes, and leaves its input alone`, () => {
    fc.assert(
      fc.property(fc.oneof(anyBoard(9, 10, 5), anyStonyBoard(9, 10, 5)), (board) => {
        const before = [...board.cells];
        const tags = settled(before.map((kind, cell) => kind === 0 ? 0 : cell + 1), board, shift);
        const slid = slide(board, shift);
        assert.deepEqual([...slid.board.cells], settled(before, board, shift));
        assert.deepEqual([...slid.origins], tags.map((tag) => tag - 1));
        assert.deepEqual([...board.cells], before);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
}
