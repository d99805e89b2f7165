import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { statsAsJson, statsAsText } from "../../core/admin/stats.ts";
import { digestOf } from "../../core/base/ids.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { MATCH_ENDED } from "../../core/match/advance.ts";
import type { EndedMatch } from "../../core/match/records.ts";
import { saveFigures } from "../../core/owner/figures.ts";
import { countRace } from "../../core/owner/races.ts";
import type { Stats } from "../../core/owner/summary.ts";
import { type Site, sweep } from "../../core/play/site.ts";
import { axisTop } from "../../views/owner/chart.tsx";
import { FAULTS, Faults, PATIENT, policyFor } from "../support/faults.ts";
import { clearBoard } from "../support/moves.ts";
import { ADMIN_TOKEN, BEARER } from "../support/owner.ts";
import { startRace, statusOf, TINY } from "../support/rooms.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { HTMX } from "../support/visitor.ts";

/** What an instance that has just started reads, after these have saved. */
async function storedStats(test: TestSite, ...sites: Site[]): Promise<Stats> {
  for (const site of sites) await saveFigures(site);
  return JSON.parse(await statsAsJson(test.instance().site));
}

const storedFigures = (test: TestSite) => Array.fromAsync(test.kv.list({ prefix: ["figures"] }));

Deno.test("figures add up across instances and restarts, and count a player once a day", async () => {
  using test = await openTestSite();
  const other = test.instance(), ana = test.visitor(), anaElsewhere = other.visitor();
  await clearBoard(await ana.start(TINY));
  anaElsewhere.cookies.set("player", ana.cookies.get("player")!);
  const lines = await anaElsewhere.start({ game: "lines" });
  await other.visitor().create(TINY);

  const { today } = await storedStats(test, test.site, other.site, test.site);
  assert.deepEqual([today.players, today.newPlayers, today.games, today.finished], [2, 2, 3, 1]);
  assert.deepEqual(today.gamesByMode, { "link-basic": 2, "lines-classic": 1 });

  test.clock.now += DAY_MS;
  await lines.press("resign");
  await ana.create(TINY);
  await test.visitor().create(TINY);
  const next = await storedStats(test, test.site, other.site);
  assert.deepEqual([next.today.newPlayers, next.today.returningPlayers], [1, 1]);
  assert.deepEqual(next.today.finishedByMode, { "lines-classic": 1 });
  assert.deepEqual(next.days.at(-2), today);
  assert.deepEqual([next.days.length, next.week.games], [90, 5]);
  assert.match(await statsAsText(test.site), /^Today +2 +1 +2 +1 +0 +0$/m);
});

Deno.test("a game whose time ran out unwatched is finished once, on the day of its deadline", async () => {
  using test = await openTestSite();
  const other = test.instance(), game = await test.visitor().start(TINY);
  test.clock.now += 2 * DAY_MS;
  await Promise.all([game.reload(), other.visitor().get(game.url)]);
  const { days, all } = await storedStats(test, test.site, other.site);
  assert.deepEqual([days.at(-3)!.finished, all.finished, all.players], [1, 1, 1]);
});

Deno.test("a race counts once, however often and wherever its end is announced", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap });
  const other = test.instance(), { url, people, games } = await startRace(test, ["Ana", "Bo"]);
  for (const game of games) await clearBoard(game);
  assert.equal(statusOf(await people[0].get(url)), "done");
  const [{ value: match }] = await Array.fromAsync(test.kv.list<EndedMatch>({ prefix: ["match"] }));
  await MATCH_ENDED.publish(other.site, match);
  const { today } = await storedStats(test, test.site, other.site);
  assert.deepEqual([today.races, today.players, today.games, today.finished], [1, 2, 2, 2]);

  faults.onNextCommit("appliedButThrows");
  await Promise.all([test.site, other.site].map((site) => countRace(site, { ...match, id: "another" })));
  assert.equal((await storedStats(test, test.site, other.site)).today.races, 2);

  test.clock.now += 90 * DAY_MS;
  await sweep(test.site);
  assert.deepEqual(await Array.fromAsync(test.kv.list({ prefix: ["figures-race"] })), []);
});

for (const fault of FAULTS) {
  Deno.test(`figures are exact when a commit meets the fault ${fault}`, async () => {
    const faults = new Faults();
    using test = await openTestSite({ wrap: faults.wrap, retryPolicy: policyFor(fault) });
    faults.onNextCommit(fault);
    const game = await test.visitor().create({ game: "lines" });
    faults.onNextCommit(fault);
    await game.press("resign");
    faults.onNextCommit(fault);
    const { today } = await storedStats(test, test.site);
    assert.deepEqual([today.players, today.games, today.finished], [1, 1, 1]);
    await faults.settle();
  });
}

Deno.test("a failed save is made up for, and an outage shows on the page meanwhile", async () => {
  const faults = new Faults(), retryPolicy = { ...PATIENT, attempts: 1 };
  using test = await openTestSite({ wrap: faults.wrap, retryPolicy, adminToken: ADMIN_TOKEN });
  const game = await test.visitor().create({ game: "lines" });
  faults.choose = (call) => call === "commit" ? "locked" : undefined;
  assert.equal((await game.visitor.post(game.url, { do: "resign" }, HTMX)).code, 503);
  await assert.rejects(saveFigures(test.site));
  assert.equal((await test.visitor().get("/admin", BEARER)).find("#today-errors").textContent, "1");

  faults.choose = () => undefined;
  const { today } = await storedStats(test, test.site);
  assert.deepEqual([today.games, today.finished, today.errorsByRoute], [1, 0, { "503 POST /g/:id": 1 }]);
});

Deno.test("languages count the pages of players, and refusals count apart from errors", async () => {
  const rateLimits = { creating: { burst: 1, perSecond: 0.001 } };
  using test = await openTestSite({ rateLimits, adminToken: ADMIN_TOKEN });
  const player = test.visitor(), game = await player.create(TINY);
  await player.get("/help", { "accept-language": "zh" });
  await player.get(game.url, HTMX);
  await player.get("/admin", BEARER);
  await player.get("/manifest.webmanifest");
  await test.visitor().get("/");
  assert.equal((await player.post("/games", TINY)).code, 429);
  const { today } = await storedStats(test, test.site);
  assert.deepEqual([today.pagesByLanguage, today.limited, today.errors], [{ "en": 1, "zh-CN": 1 }, 1, 0]);
});

Deno.test("play writes no figures, and neither they nor the owner's pages name a player, game or address", async () => {
  using test = await openTestSite({ adminToken: ADMIN_TOKEN, trustedProxies: 1 });
  const player = test.visitor(), game = await player.start(TINY);
  await player.get(game.url, { "x-forwarded-for": "192.0.2.7" });
  await player.get(`${game.url}/nothing`);
  await player.request(game.url, { method: "PURGE" }, {});
  await player.post(game.url, {}, { origin: "https://other.example" });
  await clearBoard(game);
  assert.deepEqual(await storedFigures(test), []);

  await saveFigures(test.site, 5_000_000);
  const page = await test.visitor().get("/admin", BEARER),
    metrics = await test.visitor().get("/metrics", BEARER);
  assert.equal(page.find("#today-games").textContent, "1");
  assert.match(page.html, /It now takes 5 MB/);
  assert.match(metrics.html, /^lian_games_finished_total\{mode="link-basic"\} 1$/m);
  assert.match(metrics.html, /_count\{method="POST",route="\/g\/:id",status="403"\} 1$/m);
  const all = page.html + metrics.html + JSON.stringify(await storedFigures(test));
  const cookie = player.cookies.get("player")!;
  for (const secret of [game.id, cookie, digestOf(cookie), "192.0.2", "nothing", "PURGE", ADMIN_TOKEN]) {
    assert.ok(!all.includes(secret), secret);
  }
});

Deno.test("figures are exported, and are swept after 90 days", async () => {
  using test = await openTestSite();
  using restored = await openTestSite();
  await test.visitor().create(TINY);
  const stats = await storedStats(test, test.site);
  const lines = await Array.fromAsync(exportLines(test.site, assert.fail));
  for (const _time of [1, 2]) await importLines(restored.site, () => lines);
  assert.deepEqual(await storedStats(restored), stats);

  restored.clock.now += 89 * DAY_MS;
  await sweep(restored.site);
  assert.equal((await storedStats(restored)).days[0].games, 1);
  restored.clock.now += DAY_MS;
  await sweep(restored.site);
  assert.deepEqual(await storedFigures(restored), []);
});

Deno.test("/metrics needs the bearer token, and does not exist without one", async () => {
  using owned = await openTestSite({ adminToken: ADMIN_TOKEN });
  using unowned = await openTestSite();
  assert.equal((await unowned.visitor().get("/metrics", BEARER)).code, 404);
  assert.equal((await owned.visitor().get("/metrics")).code, 401);
  assert.equal((await owned.visitor().get("/metrics", { authorization: "Bearer wrong" })).code, 401);
  const { code, response } = await owned.visitor().get("/metrics", BEARER);
  assert.equal(code, 200);
  assert.match(response.headers.get("content-type")!, /^text\/plain; version=0\.0\.4/);
});

Deno.test("a chart's axis holds its highest value, with whole labels and little room to spare", () => {
  for (let value = 0; value < 20_000; value += value < 50 ? 0.5 : 7) {
    const top = axisTop(value);
    assert.ok(top >= value && top % 2 === 0 && top <= Math.max(2, 2 * value), `${value}: ${top}`);
  }
});
