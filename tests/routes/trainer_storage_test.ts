import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { KEPT } from "../../core/lines_trainer/deck.ts";
import { sweep } from "../../core/play/site.ts";
import { dataOf, linkDevice } from "../support/players.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { answer, reviewBadGame, TRAIN, train } from "../support/trainer.ts";

const exported = ({ site }: TestSite) => Array.fromAsync(exportLines(site, assert.fail));

/** The decks, and the exercises. */
const rowsOf = ({ kv }: TestSite) => Promise.all([dump(kv, "trainer-deck"), dump(kv, "trainer-exercise")]);

const countsOf = async (test: TestSite) => (await rowsOf(test)).map(({ length }) => length);

Deno.test("a backup in mid-exercise restores the deck and the selected ball", async () => {
  using source = await openTestSite(), copy = await openTestSite();
  const visitor = source.visitor();
  await reviewBadGame(visitor, { mode: "98" });
  await train(visitor, "wrong");
  const open = await visitor.create(TRAIN), [ball] = open.page.cells("[data-kind]");
  await open.click(ball);
  const lines = await exported(source), restored = copy.visitor();
  await importLines(copy.site, () => lines);
  assert.deepEqual(await rowsOf(copy), await rowsOf(source));
  restored.cookies.set("player", visitor.cookies.get("player")!);
  const again = await restored.create(TRAIN);
  assert.deepEqual([again.url, again.page.selected], [open.url, [ball]]);
  assert.ok(!JSON.stringify(await dataOf(visitor)).includes(open.id));
});

Deno.test("only the latest exercises are kept, and an older backup brings no others back", async () => {
  using test = await openTestSite();
  const visitor = test.visitor(), first = await train(visitor, "right"), lines = await exported(test);
  for (let i = 0; i < KEPT.exercises; i++) await train(visitor, "right");
  await importLines(test.site, () => lines);
  assert.deepEqual([await countsOf(test), (await visitor.get(first.url)).code], [[1, KEPT.exercises], 404]);
});

Deno.test("a merge unites two decks, and a position that both had open is scheduled once", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), bob = test.visitor();
  await train(ann, "wrong");
  await train(bob, "right");
  const open = [await ann.create(TRAIN), await bob.create(TRAIN)], { moments } = await reviewBadGame(bob);
  await linkDevice(ann, bob);
  assert.deepEqual((await dataOf(ann)).trainer.solvedInSet, [1]);

  for (const exercise of open) assert.match((await answer(exercise, "wrong")).text("#answer"), /tomorrow/);
  const { unsolved } = (await dataOf(bob)).trainer;
  assert.deepEqual(unsolved.map(({ misses }: { misses: number }) => misses), [...moments.map(() => 0), 1]);
  assert.equal((await ann.create(TRAIN)).page.position, moments[0]);
  assert.deepEqual(await countsOf(test), [1, 5]);
});

Deno.test("erasing deletes the decks and exercises of every merged id, and a backup does not bring them back", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), bob = test.visitor();
  await train(ann, "wrong");
  const open = await bob.create(TRAIN);
  await linkDevice(ann, bob);
  const lines = await exported(test);
  assert.deepEqual(await countsOf(test), [2, 2]);
  await ann.post("/me/delete", { confirm: "on" });
  assert.deepEqual([await countsOf(test), (await bob.get(open.url)).code], [[0, 0], 404]);
  await importLines(test.site, () => lines);
  assert.deepEqual(await countsOf(test), [0, 0]);
});

Deno.test("training keeps a player alive, and the sweep deletes the deck with a player who has expired", async () => {
  using test = await openTestSite();
  const visitor = test.visitor(), counts = [];
  await train(visitor, "wrong");
  test.clock.now += 300 * DAY_MS;
  await visitor.create(TRAIN);
  for (const days of [399, 2]) {
    test.clock.now += days * DAY_MS;
    await sweep(test.site);
    counts.push(await countsOf(test));
  }
  assert.deepEqual(counts, [[1, 2], [0, 0]]);
});
