import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fromJson, toJson } from "../../core/store/json.ts";
import { applyDifference, changedFields, difference, type Fields } from "../../core/store/difference.ts";
import { applyScript, editScript } from "../../core/store/edit_script.ts";
import { DamagedRecord } from "../../core/store/table.ts";

const SEEDED = { seed: 1, numRuns: 400 };

/** Few names and few values, so that two random states have much in common. */
const name = fc.constantFrom("a", "b", "c", "d");
const numbers = fc.oneof(
  fc.uint8Array({ max: 2, maxLength: 30, size: "max" }),
  fc.uint16Array(),
  fc.uint32Array(),
);
const { state } = fc.letrec<{ state: Fields; value: unknown }>((tie) => ({
  state: fc.dictionary(name, tie("value"), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "", "a", true),
    numbers,
    fc.array(tie("value"), { maxLength: 2 }),
    tie("state"),
  ),
}));

Deno.test("a difference holds only what changed", () => {
  const cells = Uint8Array.of(7, 3, 9, 4, 2, 8, 5, 1, 6, 3, 7);
  const before = { level: 1, pairs: 0, hint: { cell: 5 }, board: { rows: 1, cells } };
  const after = { level: 1, pairs: 1, board: { rows: 1, cells: cells.with(5, 0) } };
  assert.deepEqual(difference(before, after), {
    pairs: 1,
    hint: [],
    // Keep five, put one 0, keep five.
    board: { cells: Uint8Array.of(25, 7, 0, 25) },
  });
});

Deno.test("a difference turns any state into any other, also after an export, and changes neither", () => {
  fc.assert(
    fc.property(state, state, (before, after) => {
      const copies = structuredClone([before, after]);
      const changes = fromJson(toJson(difference(before, after))) as Fields;
      assert.deepEqual(applyDifference(before, changes), after);
      assert.deepEqual([before, after], copies);
      assert.deepEqual(difference(after, copies[1]), {});
    }),
    SEEDED,
  );
});

Deno.test("a difference from a stand-in applies to the real state, if it is told where the two differ", () => {
  fc.assert(
    fc.property(state, state, state, (real, drift, after) => {
      const standIn = { ...real, ...drift };
      assert.deepEqual(
        applyDifference(real, difference(standIn, after, changedFields(real, standIn))),
        after,
      );
    }),
    SEEDED,
  );
});

Deno.test("an edit script rebuilds a long array after any removals, insertions and runs", () => {
  const run = fc.tuple(fc.nat(300), fc.nat(300), fc.nat(2))
    .map(([length, first, increment]) => Array.from({ length }, (_, i) => first + i * increment));
  const splice = fc.tuple(fc.nat(900), fc.nat(6), fc.oneof(fc.constant([]), fc.array(fc.nat(300)), run));
  const type = fc.constantFrom(Uint8Array, Uint16Array);
  fc.assert(
    fc.property(fc.array(run, { maxLength: 4 }), fc.array(splice), type, type, (runs, splices, Old, New) => {
      const before = new Old(runs.flat());
      const after = new New(
        splices.reduce((list, [at, n, add]) => list.toSpliced(at, n, ...add), [...before]),
      );
      assert.deepEqual(applyScript(before, editScript(before, after)), after);
    }),
    SEEDED,
  );
});

Deno.test("a malformed edit script is damage", () => {
  const scripts = {
    keepsTooMany: [20],
    putsTooFew: [17, 1],
    fillsWithNothing: [8],
    fillsMemory: [4e9 + 3, 1],
  };
  for (const [name, script] of Object.entries(scripts)) {
    assert.throws(() => applyScript(Uint8Array.of(1, 2, 3), new Uint32Array(script)), DamagedRecord, name);
  }
});
