/** What may be stored, and how the site bears a store that fails. */
import assert from "node:assert/strict";
import { serialize } from "node:v8";
import { digestOf } from "../../core/base/ids.ts";
import { MAX_SHUFFLES } from "../../core/link/game.ts";
import { play } from "../../core/play/click.ts";
import { Database } from "../../core/store/database.ts";
import { Faults } from "../support/faults.ts";
import { clearBoard, removeAPair } from "../support/moves.ts";
import { dataOf } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";

const TIMED = { game: "link", rows: 4, cols: 6, seconds: 60, seed: "storage" };
const TWO_TRIES = { callMs: 60_000, totalMs: 60_000, attempts: 2 };

Deno.test("only checked values are stored, however a field is padded", async () => {
  using site = await openTestSite();
  const padded: Record<string, string>[] = [
    { game: "link", board: "11", rows: "9".repeat(16_000) },
    { game: "link", board: "11".padEnd(5000) },
    { game: "link", rows: "4".padEnd(15_000), cols: "4" },
    { game: "lines", seed: "e".padEnd(2500, "\u0301") },
    { game: "lines", seed: "e".padEnd(15_000) },
    { game: "lines", seed: "\ufdfa".repeat(64) },
  ];
  for (const form of padded) {
    const { code, response } = await site.visitor().post("/games", form);
    if (code !== 400) assert.equal((await site.visitor().get(response.headers.get("location")!)).code, 200);
  }
  const sizes = (await dump(site.kv)).map(({ value }) => serialize(value).length);
  assert.ok(sizes.length > 0 && Math.max(...sizes) < 2000, `${sizes}`);
});

Deno.test("a name that is a train of letters is refused, one that shows nothing is none, and emoji stay joined", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link" });
  await clearBoard(game);
  async function listedAs(name: string) {
    if ((await game.visitor.post(game.url, { do: "name", name })).code === 400) return null;
    return (await dataOf(game.visitor)).leaderboards[0].name;
  }
  for (const name of ["\u1100".repeat(399), "\u1100".repeat(16), "a".padEnd(300, "\u0301")]) {
    assert.equal(await listedAs(name), null);
  }
  for (const name of ["\u3164", "\u2800", "\u2060", "\u200d", "\u200d\u3164\ufe0f"]) {
    assert.equal(await listedAs("👩‍👩‍👧‍👦 小明"), "👩‍👩‍👧‍👦 小明");
    assert.equal(await listedAs(name), "");
  }
});

Deno.test("a game can be shuffled only so often", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link", board: "1122" });
  for (let i = 0; i < 2; i++) {
    await play(site.site, game.id, Array(MAX_SHUFFLES / 2).fill({ type: "shuffle" }));
  }
  await game.reload();
  assert.equal((await game.press("shuffle")).data("notice"), "noShuffles");
  assert.equal((await dump(site.kv, "log", game.id)).length, 1 + MAX_SHUFFLES);
});

Deno.test("a player's record of a later release is left as it is, under either key", async () => {
  for (const keyOf of [digestOf, (secret: string) => secret]) {
    using site = await openTestSite();
    const visitor = site.visitor();
    await visitor.create({ game: "lines" });
    const key = ["player", keyOf(visitor.cookies.get("player")!)], later = { format: 99, name: "Ann" };
    await site.kv.set(key, later);
    const game = await visitor.start({ game: "link", mode: "daily" });
    assert.equal((await clearBoard(game)).status, "won");
    await game.send({ do: "name", name: "Bo" });
    await visitor.post("/settings", { name: "Cy" });
    assert.deepEqual((await site.kv.get(key)).value, later);
  }
});

Deno.test("while the disk takes no writes /healthz is 503, and the lists open though a game has timed out", async () => {
  const faults = new Faults();
  using site = await openTestSite({ wrap: faults.wrap, retryPolicy: TWO_TRIES });
  const visitor = site.visitor();
  for (const form of [TIMED, { game: "link", mode: "daily" }]) await removeAPair(await visitor.start(form));
  site.clock.now += 3_600_000;
  faults.choose = (call) => call === "commit" ? "locked" : undefined;
  const codes = () =>
    Promise.all(["/healthz", "/", "/daily"].map(async (path) => (await visitor.get(path)).code));
  assert.deepEqual(await codes(), [503, 200, 200]);
  faults.choose = () => undefined;
  assert.deepEqual(await codes(), [200, 200, 200]);
});

Deno.test("while earlier calls hang, new ones fail at once and are never made; any answer ends that", async () => {
  using kv = await Deno.openKv(":memory:");
  const faults = new Faults(), outage = Promise.withResolvers<undefined>();
  const database = new Database(faults.wrap(kv), { callMs: 5, totalMs: 60_000, attempts: 24 });
  const write = (name: string) => database.commit({ checks: [], writes: [{ key: [name], value: 1 }] });
  faults.choose = () => outage.promise;
  for (let i = 0; i < 4; i++) await assert.rejects(database.get(["a"]), /no answer in 5 ms/);

  const burst = Array.from({ length: 50 }, () => [database.retry(() => write("late")), database.get(["a"])])
    .flat();
  assert.ok((await Promise.allSettled(burst)).every(({ status }) => status === "rejected"));
  assert.ok(faults.calls < 20, `${faults.calls} calls`);

  outage.resolve(undefined);
  await new Promise((resume) => setTimeout(resume));
  await faults.settle();
  await new Promise((resume) => setTimeout(resume));
  await write("after").catch((error) => assert.match(error.message, /no answer in 5 ms/));
  await faults.settle();
  assert.deepEqual((await dump(kv)).map(({ key }) => key[0]), ["after"]);
});

Deno.test("over https every cookie is Secure, a practice board's too", async () => {
  using site = await openTestSite();
  const forms = {
    "/help/link": { cell: "0.1" },
    "/games": { game: "lines" },
    "/settings": { theme: "dark" },
  };
  for (const [path, form] of Object.entries(forms)) {
    const headers = { "x-forwarded-proto": "https", "idempotency-key": "a" };
    const cookies = (await site.visitor().post(path, form, headers)).response.headers.getSetCookie();
    assert.ok(cookies.length > 0 && cookies.every((cookie) => /; Secure/.test(cookie)), path);
  }
});
