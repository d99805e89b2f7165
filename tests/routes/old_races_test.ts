import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { importLines } from "../../core/admin/import.ts";
import { sweep } from "../../core/play/site.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

/**
 * An export of 0.2.0. Ann beat Bo three times: once when both cleared, once with a single pair, and once when Bo
 * resigned. Cy lost twice to a computer, and cleared the board the second time.
 */
const FIXTURE = new URL("../fixtures/format-2-races.jsonl.gz", import.meta.url);
const LINES = gunzipSync(Deno.readFileSync(FIXTURE)).toString().trimEnd().split("\n");

Deno.test("races that format 2 stored get their places, and are won by them", async () => {
  using site = await openTestSite();
  site.clock.now += 3_600_000;
  await importLines(site.site, () => LINES);
  await Promise.all([sweep(site.site), sweep(site.instance().site)]);

  const records = await Promise.all(["ann", "bo", "cy"].map(async (name) => {
    const visitor = site.visitor();
    visitor.cookies.set("player", name.padEnd(22, "0"));
    const { totals, history } = JSON.parse((await visitor.get("/me/export")).html);
    return [totals["link-race"].won, history.map(({ place }: { place?: number }) => place)];
  }));
  assert.deepEqual(records, [[3, [1, 1, 1]], [0, [2, 2, 2]], [0, [2, undefined]]]);
  assert.deepEqual([await dump(site.kv, "lane"), await dump(site.kv, "unplaced-game")], [[], []]);
});
