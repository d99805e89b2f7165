import assert from "node:assert/strict";
import * as v from "valibot";
import { Random } from "../../core/base/random.ts";
import type { FileKv } from "../../core/store/database.ts";
import { type Commit, CommitGroups, MAX_CHECKS } from "../../core/store/groups.ts";
import { JOURNAL, MARKER } from "../../core/store/journal.ts";
import { forServing } from "../../core/store/open.ts";
import { Store } from "../../core/store/store.ts";
import { PATIENT } from "../support/faults.ts";

/** Groups over a store whose every key is a counter, with the counter as its version. */
function openGroups() {
  const counters = new Map<unknown, number>(), sizes: number[] = [];
  const versionOf = (name: unknown) => `${counters.get(name) ?? 0}`;
  const groups = new CommitGroups(async ({ checks, writes }: Commit) => {
    sizes.push(checks.length);
    await Promise.resolve();
    if (checks.some(({ key, versionstamp }) => versionOf(key[0]) !== versionstamp)) return null;
    for (const { key, value } of writes) counters.set(key[0], Number(value));
    return "done";
  });
  const increment = (name: string) =>
    groups.commit({
      checks: [{ key: [name], versionstamp: versionOf(name) }],
      writes: [{ key: [name], value: Number(versionOf(name)) + 1 }],
    });
  return { counters, sizes, groups, increment };
}

Deno.test("commits that come together share a few, each within the limit of checks", async () => {
  const { sizes, increment } = openGroups();
  const versions = await Promise.all(Array.from({ length: 25 }, (_, i) => increment(`${i}`)));
  assert.deepEqual([new Set(versions), sizes], [new Set(["done"]), [1, MAX_CHECKS, MAX_CHECKS, 6]]);
});

Deno.test("a stale commit fails alone, and of rivals for one key exactly those that succeed count", async () => {
  const { counters, groups, increment } = openGroups(), random = Random.fromSeed("groups");
  const succeeded = new Map<unknown, number>();
  for (let round = 0; round < 50; round++) {
    const names = Array.from({ length: 20 }, () => `${random.below(12)}`);
    const first = names.slice(0, 10).map(increment);
    const stale = groups.commit({
      checks: [{ key: ["stale"], versionstamp: "9" }],
      writes: [{ key: ["stale"], value: 1 }],
    });
    const versions = await Promise.all([...first, ...names.slice(10).map(increment)]);
    assert.equal(await stale, null);
    const winners = names.filter((_, i) => versions[i] !== null);
    assert.deepEqual(winners.toSorted(), [...new Set(names)].sort());
    for (const name of winners) succeeded.set(name, (succeeded.get(name) ?? 0) + 1);
  }
  assert.deepEqual(counters, succeeded);
});

Deno.test("a file takes its largest groups, also with an export's journal", async () => {
  using kv = await Deno.openKv(":memory:");
  const served = forServing(kv, "lian.sqlite3") as FileKv, table = { name: "row", schema: v.number() };
  let commits = 0;
  const store = new Store({ ...served, atomic: () => (commits++, served.atomic()) }, PATIENT);
  const write = (row: number) =>
    store.transact(`${row}`, (tx) => {
      tx.assume(table, [row, 0], { value: null, version: null });
      for (const part of [0, 1, 2, 3]) tx.set(table, [row, part], row);
    });
  await kv.set([MARKER.name], { format: 3, id: "export", recording: true, expires: Infinity });
  // The store learns of the marker from this commit's conflict.
  await write(0);

  commits = 0;
  await Promise.all(Array.from({ length: 1 + 2 * served.groupLimits.checks }, (_, row) => write(1 + row)));
  assert.equal(commits, 3);
  const count = async (name: string) => (await Array.fromAsync(kv.list({ prefix: [name] }))).length;
  assert.deepEqual([await count("row"), await count(JOURNAL.name)], [4 * 194, 4 * 194]);
});
