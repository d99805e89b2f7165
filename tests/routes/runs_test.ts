import assert from "node:assert/strict";
import { clicksOfAnyMove, formOf, viewAfter } from "../support/autoplay.ts";
import { Faults } from "../support/faults.ts";
import { beginAGame, dataOf, linkDevice } from "../support/players.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

const RUN = { game: "link", mode: "levels" };

const offeredTo = async (visitor: Visitor) =>
  (await visitor.get("/levels")).find(".run a.entry")?.getAttribute("href");

async function beginARun(test: TestSite, visitor: Visitor) {
  test.clock.now++;
  const run = await visitor.start(RUN);
  await run.send(formOf(clicksOfAnyMove(await viewAfter(test.site, run.id))));
  await run.press("pause");
  return run;
}

Deno.test("the map of levels takes as few reads with many unfinished games as with one", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap });
  const ann = test.visitor(), run = await beginARun(test, ann), reads = [];
  for (const more of [0, 60]) {
    for (let i = 0; i < more; i++) await beginAGame(ann);
    let calls = 0;
    faults.choose = () => void calls++;
    assert.equal(await offeredTo(ann), run.url);
    reads.push(calls);
  }
  assert.ok(reads[0] === reads[1] && reads[0] <= 10, `${reads}`);
});

Deno.test("the run before is offered once the latest ends or is discarded, also after a merge", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), phone = test.visitor();
  const runs = [await beginARun(test, ann), await beginARun(test, phone), await beginARun(test, ann)];
  for (let i = 0; i < 12; i++) await ann.create({ ...RUN, ...i % 2 && { practice: "on" } });
  await linkDevice(ann, phone);
  assert.equal(await offeredTo(phone), runs[2].url);
  await runs[2].press("resign");
  assert.equal(await offeredTo(ann), runs[1].url);
  await ann.post("/me/discard", { id: runs[1].id });
  assert.equal(await offeredTo(ann), runs[0].url);
});

Deno.test("a record with no list of runs, as earlier releases stored it, gets one", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), run = await beginARun(test, ann), key = ["player", (await dataOf(ann)).id];
  const record = async () => (await test.kv.get<Record<string, unknown>>(key)).value!;
  const { runs, ...released } = await record();
  await test.kv.set(key, released);
  assert.equal(await offeredTo(ann), run.url);
  assert.deepEqual((await record()).runs, runs);
});
