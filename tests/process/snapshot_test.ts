/** Exports that are taken while the database changes, on a file and over KV Connect. */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { TABLES } from "../../core/admin/records.ts";
import { Random } from "../../core/base/random.ts";
import { openSite, sweep } from "../../core/play/site.ts";
import { SNAPSHOT_LEASE_MS, takeSnapshot } from "../../core/store/snapshot.ts";
import { Store } from "../../core/store/store.ts";
import { createApp } from "../../routes/app.ts";
import { winLink } from "../support/autoplay.ts";
import { accept, challenge, SMALL_LINK } from "../support/challenges.ts";
import { inTime } from "../support/deadline.ts";
import { Faults, PATIENT } from "../support/faults.ts";
import { startKvConnect } from "../support/kv_connect.ts";
import { clearBoard } from "../support/moves.ts";
import { beginAGame, linkDevice } from "../support/players.ts";
import { startRace } from "../support/rooms.ts";
import { scratchFolder } from "../support/server.ts";
import { NOON, openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { Visitor } from "../support/visitor.ts";

/** Each opens one database twice, as the server and the admin command do. */
const STORES = {
  "a file": async (cleanUp: AsyncDisposableStack) => {
    const path = cleanUp.use(scratchFolder()).file("lian.sqlite3");
    return [cleanUp.use(await Deno.openKv(path)), cleanUp.use(await Deno.openKv(path))];
  },
  "KV Connect": async (cleanUp: AsyncDisposableStack) => {
    const { url, env } = cleanUp.use(startKvConnect());
    Deno.env.set("DENO_KV_ACCESS_TOKEN", env.DENO_KV_ACCESS_TOKEN);
    return [cleanUp.use(await Deno.openKv(url)), cleanUp.use(await Deno.openKv(url))];
  },
};

/** Plays on `kv`, and yields wherever an export may come between two requests. */
async function* busySite(kv: Deno.Kv) {
  const clock = { now: NOON }, site = openSite(kv, () => clock.now, PATIENT);
  const app = createApp(site, { rateLimits: null });
  const visitor = () => new Visitor((path, init) => app.request(path, init));

  const { url, people: [ann, bo], games } = await startRace({ visitor, clock }, ["Ann", "Bo"]);
  const ranked = [await ann.create({ game: "link" }), await bo.create({ game: "link" })];
  const challenged = await ann.start(SMALL_LINK);
  await clearBoard(challenged);
  const attempt = await accept(bo, await challenge(challenged), "Bo");
  await beginAGame(bo);
  yield;
  for (const game of [...games, attempt]) {
    clock.now += 1000;
    yield await clearBoard(game);
  }
  yield await ann.get(url);
  for (const game of ranked) yield await winLink(site, game.id);
  yield await linkDevice(ann, bo);
  yield await ann.post("/me/delete", (await ann.post("/me/delete", {})).hiddenFields("form"));
}

/** Everything that an export holds, and the lists of games to continue. */
async function stateOf(kv: Deno.Kv) {
  const names = [...TABLES.map(({ name }) => name), "unfinished"], all = await dump(kv);
  const games = new Set(all.filter(({ key }) => key[0] === "game").map(({ key }) => key[1]));
  // The log of a deleted game waits for the sweep, and nothing can read it.
  return all.filter(({ key }) => names.includes(`${key[0]}`) && (key[0] !== "log" || games.has(key[1])));
}

const ACCOUNTS = [{ name: "left", schema: v.number() }, { name: "right", schema: v.number() }];
const TOTAL = 900;

/** Moves all of one account into another, and deletes the first. The sum of all accounts stays the same. */
function transfer(store: Store, random: Random) {
  const [from, to] = [0, 1].map(() => [ACCOUNTS[random.below(2)], [random.below(TOTAL / 2)]] as const);
  return store.transact("transfer", async (tx) => {
    const amount = await tx.get(...from) ?? 0;
    tx.delete(...from);
    tx.set(...to, (await tx.get(...to) ?? 0) + amount);
  });
}

async function openAccounts(kv: Deno.Kv) {
  const operation = kv.atomic();
  for (const { name } of ACCOUNTS) for (let i = 0; i < TOTAL / 2; i++) operation.set([name, i], 1);
  await operation.commit();
}

async function totalInSnapshot(store: Store, clock = () => NOON) {
  using copy = await Deno.openKv(":memory:");
  await takeSnapshot(store, ACCOUNTS, copy, clock);
  return (await dump(copy)).reduce((sum, { value }) => sum + Number(value), 0);
}

const leftovers = async (kv: Deno.Kv) =>
  (await dump(kv))
    .filter(({ key }) => key[0] === "journal" || key[0] === "snapshot");

for (const [name, open] of Object.entries(STORES)) {
  // The export makes about 25 calls. Play goes one step on before every call, or every second or third.
  for (const callsPerStep of [1, 2, 3]) {
    Deno.test(`on ${name}, an export across a race, a challenge, a merge and an erasure restores to a real state (${callsPerStep})`, async () => {
      await using cleanUp = new AsyncDisposableStack();
      const [served, administered] = await open(cleanUp), play = busySite(served), faults = new Faults();
      await play.next();
      const states = [await stateOf(served)];
      faults.choose = async () => {
        if (faults.calls % callsPerStep === 0 && !(await play.next()).done) {
          states.push(await stateOf(served));
        }
        return undefined;
      };
      const admin = openSite(faults.wrap(administered), () => NOON, PATIENT);
      const lines = await Array.fromAsync(exportLines(admin, assert.fail));
      assert.ok(states.length > 6, "Play went on meanwhile");

      using copy = await openTestSite();
      await importLines(copy.site, () => lines);
      const restored = await stateOf(copy.kv);
      assert.deepEqual(restored, states.find((state) => isDeepStrictEqual(state, restored)) ?? states.at(-1));
      assert.deepEqual(await leftovers(served), []);
    });
  }

  Deno.test(`on ${name}, snapshots of any tables are consistent while several instances write without a pause`, async () => {
    await using cleanUp = new AsyncDisposableStack();
    const [served, administered] = await open(cleanUp);
    await openAccounts(served);
    let done = false, transfers = 0;
    const writers = Promise.all(["a", "b", "c"].map(async (seed) => {
      const store = new Store(served, PATIENT), random = Random.fromSeed(seed);
      for (; !done; transfers++) await transfer(store, random);
    }));
    const totals = [];
    while (totals.length < 4 || transfers < 100) {
      totals.push(await totalInSnapshot(new Store(administered, PATIENT)));
    }
    done = true;
    await writers;
    assert.deepEqual(new Set(totals), new Set([TOTAL]));
  });
}

/** A snapshot that stands still once `isTime`, until the function that this gives is called. */
async function stalledSnapshot(kv: Deno.Kv, isTime: () => Promise<boolean>) {
  const faults = new Faults(),
    stalled = Promise.withResolvers<void>(),
    resumed = Promise.withResolvers<undefined>();
  faults.choose = async () => {
    if (!await isTime()) return;
    stalled.resolve();
    return resumed.promise;
  };
  const total = totalInSnapshot(new Store(faults.wrap(kv), PATIENT));
  await inTime("the stall began", stalled.promise);
  return () => (resumed.resolve(undefined), total);
}

for (const recording of [true, false]) {
  const stage = recording ? "copies the tables" : "applies its journal";
  const stall = (kv: Deno.Kv) =>
    stalledSnapshot(kv, async () => Object((await kv.get(["snapshot"])).value).recording === recording);

  Deno.test(`a snapshot that dies while it ${stage} is swept away, and fails if it comes back`, async () => {
    using test = await openTestSite();
    await openAccounts(test.kv);
    const resume = await stall(test.kv);
    await transfer(test.site.store, Random.fromSeed("a"));
    const keys = async () => (await leftovers(test.kv)).map(({ key }) => key.join()), before = await keys();
    assert.equal(before.length, recording ? 3 : 1);
    // The sweep's own writes are journalled too, so it may add keys. It must delete none.
    await sweep(test.site);
    const after = await keys();
    assert.deepEqual(before.filter((key) => !after.includes(key)), []);
    test.clock.now += SNAPSHOT_LEASE_MS + 1;
    await sweep(test.site);
    await transfer(test.site.store, Random.fromSeed("b"));
    assert.deepEqual(await leftovers(test.kv), []);
    await assert.rejects(resume(), /stood still/);
  });

  Deno.test(`a second snapshot takes over from one that ${stage}`, async () => {
    using test = await openTestSite();
    await openAccounts(test.kv);
    const resume = await stall(test.kv);
    await transfer(test.site.store, Random.fromSeed("a"));
    assert.equal(await totalInSnapshot(test.site.store), TOTAL);
    await assert.rejects(resume(), /Another export/);
    assert.deepEqual(await leftovers(test.kv), []);
  });
}

Deno.test("a snapshot that takes longer than its lease outlives the sweeps", async () => {
  using test = await openTestSite();
  await openAccounts(test.kv);
  const faults = new Faults(), random = Random.fromSeed("slow");
  faults.choose = async () => {
    test.clock.now += SNAPSHOT_LEASE_MS / 16;
    await transfer(test.site.store, random);
    return void await sweep(test.site);
  };
  assert.equal(await totalInSnapshot(new Store(faults.wrap(test.kv), PATIENT), () => test.clock.now), TOTAL);
  assert.ok(test.clock.now > NOON + SNAPSHOT_LEASE_MS);
});
