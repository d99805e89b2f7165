import type { Facts } from "../../core/base/puzzle.ts";

/** Where attempts are counted they are the result. Every win there has the same score, so none is shown. */
export function isScored({ facts }: { readonly facts: Facts }): boolean {
  return !("attempts" in facts);
}
