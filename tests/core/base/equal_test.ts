import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { isEqual } from "../../../core/base/equal.ts";

/** Few names and numbers, so that two values are often equal. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, 1, "1", null),
    fc.array(fc.nat(1), { maxLength: 2 }).map((numbers) => new Uint8Array(numbers)),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("0", "a"), tie("value"), { noNullPrototype: true }),
  ),
}));

Deno.test("plain data is equal exactly when Node's deep comparison says so", () => {
  fc.assert(
    fc.property(value, value, (a, b) => {
      assert.equal(isEqual(a, b), isDeepStrictEqual(a, b));
      assert.ok(isEqual(a, structuredClone(a)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("a field that is undefined counts as absent", () => {
  assert.ok(isEqual({ a: undefined }, { b: undefined }));
  assert.ok(!isEqual({ a: undefined }, { a: null }));
});
