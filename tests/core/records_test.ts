import assert from "node:assert/strict";
import { serialize } from "node:v8";
import * as fc from "fast-check";
import { mostBytesOf } from "../../core/store/size.ts";

Deno.test("the estimate of a value's size is never below what V8 writes", () => {
  const part = fc.oneof(fc.jsonValue({ stringUnit: "grapheme" }), fc.uint8Array(), fc.uint32Array());
  fc.assert(
    fc.property(fc.dictionary(fc.string(), part), (value) => {
      assert.ok(mostBytesOf(value) >= serialize(value).length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
