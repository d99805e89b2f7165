import assert from "node:assert/strict";
import type { Visitor } from "./visitor.ts";

/** Give it to `openTestSite` as `adminToken`. The sites of tests/pages/ have it. */
export const ADMIN_TOKEN = "correct horse battery staple!";
export const BEARER = { authorization: `Bearer ${ADMIN_TOKEN}` };

/** A browser that has signed in to the owner's pages. */
export async function signedInOwner(site: { visitor(): Visitor }) {
  const owner = site.visitor();
  assert.equal((await owner.post("/admin/sign-in", { token: ADMIN_TOKEN })).code, 303);
  return owner;
}
