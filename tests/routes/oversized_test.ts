import assert from "node:assert/strict";
import * as v from "valibot";
import { CommitTooLarge } from "../../core/store/groups.ts";
import { Store } from "../../core/store/store.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { Faults, PATIENT } from "../support/faults.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { HTMX } from "../support/visitor.ts";

const NOTES = { name: "note", schema: v.string() };
const TOO_LARGE = "x".repeat(70_000);

Deno.test("a value that is too large is tried once, and fails no commit that was grouped with it", async () => {
  using kv = await Deno.openKv(":memory:");
  const store = new Store(kv, PATIENT), attempts: number[] = [];
  const results = await Promise.allSettled(
    ["a", "b", TOO_LARGE, "d"].map((text, i) =>
      store.transact(`${i}`, (tx) => {
        attempts.push(tx.attempt);
        tx.assume(NOTES, [i], { value: null, version: null });
        tx.set(NOTES, [i], text);
      })
    ),
  );
  assert.ok(results[2].status === "rejected" && results[2].reason instanceof CommitTooLarge);
  assert.deepEqual(attempts, [0, 0, 0, 0]);
  assert.deepEqual((await dump(kv)).map(({ value }) => value), ["a", "b", "d"]);
});

Deno.test("a click that is too large to store gets a message, and the page is not asked to repeat it", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap });
  const game = await test.visitor().start({ game: "link", board: "1122" });
  let commits = 0;
  faults.choose = async (call) => {
    // KV's own refusal is thrown in place of the click's commit.
    if (call === "commit" && ++commits) await test.kv.set(["note"], TOO_LARGE);
    return undefined;
  };
  const { code, response, html } = await game.visitor.post(game.url, game.page.clicking(0, 1), HTMX);
  assert.deepEqual([code, commits], [500, 1]);
  assert.deepEqual([response.headers.get("HX-Retarget"), response.headers.get("Retry-After")], [
    "#alert",
    null,
  ]);
  assert.ok(html.includes(CATALOGUES.en.errors.tooLarge[1]));
});
