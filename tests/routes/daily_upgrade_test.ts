import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { reviveLink } from "../../core/link/state.ts";
import { sweep } from "../../core/play/site.ts";
import { fromJson } from "../../core/store/json.ts";
import format1 from "../fixtures/format-1.jsonl" with { type: "text" };
import format2 from "../fixtures/format-2.jsonl" with { type: "text" };
import { LINK, moveTo, setTime } from "../support/dailies.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import type { Form } from "../support/visitor.ts";

/** Both fixtures were made on 15 January 2027. */
const FIXTURES = [format1, format2].map((text) => text.trimEnd().split("\n"));

type Instance = Pick<TestSite, "visitor">;

async function dealOf(instance: Instance, form: Form = LINK) {
  return (await (await moveTo(instance.visitor(), "Pacific/Kiritimati")).start(form)).page;
}

const dealOn = (instance: Instance, day: string) => dealOf(instance, { ...LINK, day });
const isOldBoard = async (instance: Instance, day: string) =>
  (await dealOn(instance, day)).data("cols") === "16";

async function openWith(lines: string[], time: string) {
  const test = await openTestSite();
  setTime(test, time);
  await importLines(test.site, () => lines);
  return test;
}

for (const [index, lines] of FIXTURES.entries()) {
  Deno.test(`the daily Link of format ${index + 1}'s fixture is dealt again as it was`, async () => {
    using test = await openWith(lines, "2027-01-15T13:00Z");
    // deno-lint-ignore no-explicit-any
    const records = lines.map((line) => fromJson(line) as any).map((row) => row.record ?? row.value);
    const played = records.find((game) => game?.puzzle === "link" && game.day);
    const { cells } = reviveLink(played.state).board, again = (await dealOn(test, "2027-01-15")).board.cells;
    assert.ok(cells.filter(Boolean).length > 150);
    assert.deepEqual(again.map((kind, cell) => cells[cell] && kind), cells);
  });
}

Deno.test("the daily endgame of the day of the upgrade is the one that 0.2.0 dealt", async () => {
  using test = await openWith(FIXTURES[1], "2027-01-15T13:00Z");
  const { position } = await dealOf(test, { game: "link", mode: "endgame-daily", day: "2027-01-15" });
  assert.equal(position, "9i71g1/44bd2f/73c869/25ah6e/e35acf/gdbi8h");
});

Deno.test("shapes begin with the first date that had begun nowhere at the upgrade, though nobody played", async () => {
  // 19 January begins at 10:00 UTC on the 18th, in Kiritimati.
  for (
    const [upgrade, expected] of [["09:59", [true, false, false]], ["10:00", [true, true, false]]] as const
  ) {
    using test = await openWith(FIXTURES[1], `2027-01-18T${upgrade}Z`);
    await sweep(test.site);
    setTime(test, "2027-01-22T12:00Z");
    const restarted = test.instance();
    await sweep(restarted.site);
    using copy = await openWith(
      await Array.fromAsync(exportLines(test.site, assert.fail)),
      "2027-01-22T12:00Z",
    );

    for (const instance of [restarted, copy]) {
      const days = ["2027-01-18", "2027-01-19", "2027-01-20"];
      const outlines = (await instance.visitor().get("/daily/archive")).all("[data-day] svg").slice(1, 4)
        .reverse();
      assert.deepEqual(outlines.map((svg) => svg.getAttribute("viewBox") === "0 0 16 10"), expected);
      assert.deepEqual(await Promise.all(days.map((day) => isOldBoard(instance, day))), expected);
    }
  }
});

Deno.test("two instances that are asked before any sweep agree, also if the old site has only games", async () => {
  using test = await openWith(FIXTURES[1], "2027-03-03T12:00Z");
  await test.kv.delete(["seed", 20833]);
  const [first, second] = await Promise.all([dealOf(test), dealOf(test.instance())]);
  assert.deepEqual([first.data("cols"), first.position], ["16", second.position]);
  setTime(test, "2027-03-04T12:00Z");
  assert.equal(await isOldBoard(test.instance(), "2027-03-05"), false);
});

Deno.test("a new site has shapes from its first day, and an old export that comes later does not end them", async () => {
  using test = await openTestSite();
  setTime(test, "2027-01-20T12:00Z");
  await test.visitor().create({ game: "lines" });
  await sweep(test.site);
  assert.equal(await isOldBoard(test, "2027-01-20"), false);
  await importLines(test.site, () => FIXTURES[1]);
  const days = ["2027-01-15", "2027-01-19", "2027-01-21"];
  assert.deepEqual(await Promise.all(days.map((day) => isOldBoard(test, day))), [true, false, false]);
});
