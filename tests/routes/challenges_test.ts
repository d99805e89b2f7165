import assert from "node:assert/strict";
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { DAY_MS } from "../../core/base/time.ts";
import type { Challenge, Result } from "../../core/challenges/records.ts";
import { sweep } from "../../core/play/site.ts";
import { accept, challenge, replayOf, SMALL_LINK } from "../support/challenges.ts";
import { FAULTS, Faults } from "../support/faults.ts";
import { ALMOST_A_LINE, anyMove, clearBoard, removeAPair } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

const rowsOf = (page: Page) =>
  page.all("[data-score]").map((
    row,
  ) => [row.querySelector("bdi").textContent, Number(row.getAttribute("data-score"))]);
const aidsOf = (page: Page) => page.all("[data-score]").map((row) => row.getAttribute("data-aids"));
const newsOf = async (visitor: Visitor) =>
  (await visitor.get("/challenges")).all("[data-news]").map((link) => link.getAttribute("data-news"));

/** Ann's challenge: a line of five, for 10 points. */
async function linesChallenge(ann: Visitor) {
  const game = await ann.start({ game: "lines", board: ALMOST_A_LINE });
  await game.click(48, 4);
  await game.press("resign");
  const url = await challenge(game);
  await ann.post(`${url}/name`, { name: "Ann" });
  return url;
}

Deno.test("a friend sees who challenges and what to beat, plays the same deal, and both see the table", async () => {
  using site = await openTestSite();
  const ann = site.visitor(),
    bob = site.visitor(),
    game = await ann.start(SMALL_LINK),
    deal = game.page.position;
  site.clock.now += 20_000;
  const { score } = await clearBoard(game), url = await challenge(game);
  assert.equal(await challenge(game), url, "a game has one challenge");
  await ann.post(`${url}/name`, { name: "<i>Ann" });
  assert.ok((await ann.get(url)).text("samp").endsWith(`deal? http://localhost${url}`));

  const invitation = await bob.get(url);
  assert.equal(invitation.text("#challenge h2"), "<i>Ann challenges you");
  assert.match(invitation.find("[property='og:title']").getAttribute("content"), /^<i>Ann challenges you/);
  assert.match(
    invitation.find("[property='og:description']").getAttribute("content"),
    RegExp(`beat ${score} `),
  );

  const attempt = await accept(bob, url, "Bob");
  assert.equal((await accept(bob, url)).url, attempt.url);
  assert.deepEqual([(await attempt.press("start")).position, attempt.page.ranked], [deal, false]);
  const better = (await clearBoard(attempt)).score;
  for (const [visitor, own] of [[ann, "<i>Ann"], [bob, "Bob"]] as const) {
    const page = await visitor.get(url);
    assert.deepEqual(rowsOf(page), [["Bob", better], ["<i>Ann", score]]);
    assert.deepEqual([page.text("tr[aria-current] bdi"), page.all('a[href^="/r/"]').length], [own, 2]);
  }
});

Deno.test("nothing leads to the deal, a replay or another's game before one's own try is over", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), bob = site.visitor();
  const game = await ann.start({ ...SMALL_LINK, seed: "hush-hush" });
  await clearBoard(game);
  const url = await challenge(game), replay = replayOf(game);
  const pages = [await bob.get(url)], attempt = await accept(bob, url);
  pages.push(attempt.page, await bob.get(url), await bob.get("/challenges"), await site.visitor().get(url));
  for (const { html } of pages) {
    for (const secret of [replay, game.id, "hush-hush", "data-kind", '"/r/']) {
      assert.ok(!html.includes(secret), secret);
    }
  }
  assert.deepEqual([(await bob.get(`/r/${url.slice(3)}`)).code, (await bob.get(`/c/${replay}`)).code], [
    404,
    404,
  ]);
  await attempt.press("resign");
  assert.ok((await bob.get(url)).html.includes(replay));
});

Deno.test("in Lines the same moves bring the same balls, and only a first try counts", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), bob = site.visitor(), game = await ann.start({ game: "lines", mode: "98" });
  const move = anyMove(game.page.board), after = (await game.click(...move)).position;
  await game.press("resign");
  assert.equal((await (await accept(bob, await challenge(game))).click(...move)).position, after);

  const url = await linesChallenge(ann), first = await accept(bob, url, "Bob");
  await first.press("resign");
  for (const visitor of [ann, bob]) {
    const again = await accept(visitor, url);
    assert.deepEqual([again.page.status, (await accept(visitor, url)).url], ["playing", again.url]);
    await again.click(48, 4);
    await again.press("resign");
  }
  assert.deepEqual(rowsOf(await bob.get(url)), [["Ann", 10], ["Bob", 0]]);
});

Deno.test("hints and undo are marked in both puzzles, also when the move after them is taken back", async () => {
  using site = await openTestSite();
  const lines = await linesChallenge(site.visitor());
  for (const aids of [["hint"], ["undo"], ["hint", "undo"]]) {
    const game = await accept(site.visitor(), lines);
    if (aids.includes("hint")) await game.press("hint");
    await game.click(24, 25);
    if (aids.includes("undo")) await game.press("undo");
    await game.press("resign");
  }
  assert.deepEqual(aidsOf(await site.visitor().get(lines)), [null, "hint", "undo", "hint undo"]);

  const casual = await site.visitor().start({ ...SMALL_LINK, mode: "casual" });
  await casual.press("hint");
  await removeAPair(casual);
  await casual.press("undo");
  await clearBoard(casual);
  assert.match(
    (await site.visitor().get(await challenge(casual))).text("[data-score]"),
    /Used a hint · Used undo/,
  );
});

Deno.test("only its owner can make a finished game on one board a challenge", async () => {
  using site = await openTestSite();
  const ann = site.visitor(), bob = site.visitor();
  const ended = async (fields: Record<string, string>) => {
    const game = await ann.start(fields);
    await game.press("resign");
    return replayOf(game);
  };
  const running = await ann.start({ game: "lines" }), replay = await ended({ game: "lines" });
  const unfinished = ((await site.kv.get(["game", running.id])).value as { replay: string }).replay;
  await bob.create({ game: "lines" });
  const refused: [Visitor, Record<string, string>, number, RegExp][] = [
    [bob, { replay }, 403, /Only the player/],
    [site.visitor(), { replay }, 403, /Only the player/],
    [ann, { replay: unfinished }, 400, /once it has ended/],
    [ann, { replay: await ended({ game: "lines", mode: "daily" }) }, 400, /daily puzzle/],
    [ann, { replay: await ended({ game: "link", mode: "levels" }) }, 400, /run of levels/],
    [ann, { replay: "x".repeat(12) }, 404, /nothing at this address/],
    [ann, {}, 400, /replay/i],
  ];
  for (const [visitor, form, code, words] of refused) {
    const page = await visitor.post("/challenges", form);
    assert.deepEqual([page.code, words.test(page.text("main"))], [code, true], `${words}`);
  }
  assert.deepEqual(await newsOf(ann), []);
});

Deno.test("a bad name comes back with its error and spends no try; a bad address says so or is mended", async () => {
  using site = await openTestSite();
  const url = await linesChallenge(site.visitor()), bob = site.visitor(), name = "B".repeat(21);
  const page = await bob.post(url, { name });
  assert.deepEqual([page.code, page.find("[aria-invalid]").getAttribute("value"), await newsOf(bob)], [
    400,
    name,
    [],
  ]);
  for (const missing of [await bob.get("/c/nothing"), await bob.post(`/c/${"x".repeat(12)}`, {})]) {
    assert.deepEqual([missing.code, /no challenge/.test(missing.text("main"))], [404, true]);
  }
  assert.equal((await bob.get(`${url}。`)).response.headers.get("location"), url);
});

Deno.test("a timed try knows the challenger's timeline, and enters the table when its time runs out unwatched", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(SMALL_LINK), bob = site.visitor();
  for (const seconds of [2, 3, 5]) {
    site.clock.now += seconds * 1000;
    await removeAPair(game);
    await game.press("pause");
    site.clock.now += 60_000;
    await game.press("resume");
  }
  await game.press("resign");
  const url = await challenge(game), attempt = await accept(bob, url, "Bob");
  const stored = (await site.kv.get(["game", attempt.id])).value as { timeline: unknown };
  assert.deepEqual(stored.timeline, { goal: 4, seconds: [2, 5, 10] });
  await attempt.press("start");
  await removeAPair(attempt);
  site.clock.now += 3_600_000;
  assert.deepEqual(rowsOf(await bob.get(url)), [["Anonymous", 30], ["Bob", 10]]);
});

Deno.test("everyone in the table finds it, and what is new in it, until they have looked", async () => {
  using site = await openTestSite();
  const [ann, bob, cai] = [site.visitor(), site.visitor(), site.visitor()], url = await linesChallenge(ann);
  for (const visitor of [bob, cai]) await (await accept(visitor, url)).press("resign");
  assert.deepEqual([await newsOf(ann), await newsOf(bob), await newsOf(cai)], [["2"], ["1"], ["0"]]);
  assert.equal((await ann.get(url)).all(".fresh-result").length, 2);
  assert.deepEqual([await newsOf(ann), (await ann.get(url)).all(".fresh-result").length], [["0"], 0]);
});

Deno.test("tries that end together on two instances all enter, and a double tap makes one try", async () => {
  using site = await openTestSite();
  const url = await linesChallenge(site.visitor()), instances = [site.instance(), site.instance()];
  const games = await Promise.all(
    Array.from({ length: 12 }, (_, i) => accept(instances[i % 2].visitor(), url)),
  );
  await Promise.all(games.map((game) => game.press("resign")));
  assert.equal(rowsOf(await site.visitor().get(url)).length, 13);
  const [one, other] = await Promise.all([accept(games[0].visitor, url), accept(games[0].visitor, url)]);
  assert.equal(one.url, other.url);
});

Deno.test("whatever becomes of a commit, a challenge, a try and its result are each made once", async () => {
  const faults = new Faults();
  const retryPolicy = { callMs: 300, totalMs: 20_000, attempts: 20 };
  using site = await openTestSite({ wrap: faults.wrap, retryPolicy });
  for (const fault of FAULTS.filter((fault) => !/hangs|late/i.test(fault))) {
    const game = await site.visitor().start({ game: "lines" }), bob = site.visitor();
    await game.press("resign");
    await bob.create({ game: "lines" });
    faults.onNextCommit(fault);
    const url = await challenge(game);
    faults.onNextCommit(fault);
    const attempt = await accept(bob, url);
    faults.onNextCommit(fault);
    await attempt.press("resign");
    const stored = (await site.kv.get<Challenge>(["challenge", url.slice(3)])).value!;
    assert.equal(stored.results.length, 1, fault);
  }
});

Deno.test("a full table keeps the challenger and the best of the others", async () => {
  using site = await openTestSite();
  const url = await linesChallenge(site.visitor()), key = ["challenge", url.slice(3)];
  const stored = (await site.kv.get<Challenge>(key)).value!;
  const filler = (_: unknown, i: number): Result => ({
    ...stored.target,
    player: `p${i}`,
    serial: i + 1,
    score: 5,
  });
  await site.kv.set(key, { ...stored, results: Array.from({ length: 99 }, filler) });
  const [low, high] = [await accept(site.visitor(), url, "Low"), await accept(site.visitor(), url, "High")];
  await high.click(48, 4);
  for (const game of [low, high]) await game.press("resign");
  const page = await low.visitor.get(url), rows = rowsOf(page);
  assert.deepEqual([rows.length, rows[0], rows[1], rows[99][1]], [100, ["Ann", 10], ["High", 10], 5]);
  assert.match(page.text("#challenge"), /not in the table.*best 100/);
});

Deno.test("a challenge outlives its game, survives an export, and goes 90 days after its last try", async () => {
  using site = await openTestSite(), copy = await openTestSite();
  const url = await linesChallenge(site.visitor());
  const sweepAfter = (days: number) => (site.clock.now += days * DAY_MS, sweep(site.site));
  await sweepAfter(60);
  await (await accept(site.visitor(), url, "Bob")).press("resign");
  await sweepAfter(89);
  const lines = await Array.fromAsync(exportLines(site.site, assert.fail));
  await importLines(copy.site, () => lines);
  copy.clock.now = site.clock.now;
  const late = await accept(copy.visitor(), url, "Cai");
  assert.equal((await late.press("resign")).position, ALMOST_A_LINE);
  const page = await late.visitor.get(url);
  assert.deepEqual([rowsOf(page).length, page.all('a[href^="/r/"]').length], [3, 2]);

  await sweepAfter(2);
  assert.equal((await site.visitor().get(url)).code, 404);
  const keys = (await Array.fromAsync(site.kv.list({ prefix: [] }))).map(({ key }) => String(key[0]));
  assert.deepEqual(keys.filter((name) => name.startsWith("challenge")), []);
});

Deno.test("a rename shows in the table, and an erased player leaves it", async () => {
  using site = await openTestSite();
  const [ann, bob, cai] = [site.visitor(), site.visitor(), site.visitor()], url = await linesChallenge(ann);
  await (await accept(bob, url, "Bob")).press("resign");
  await bob.post("/settings", { name: "Robert" });
  assert.deepEqual(rowsOf(await cai.get(url)), [["Ann", 10], ["Robert", 0]]);

  await ann.post("/me/delete", { confirm: "on" });
  const page = await cai.get(url);
  assert.deepEqual([rowsOf(page), page.html.includes("Ann")], [[["Robert", 0]], false]);
  assert.equal((await accept(cai, url)).page.position, ALMOST_A_LINE);
});

Deno.test("two players who become one keep the earlier try, and find the challenge in either browser", async () => {
  using site = await openTestSite();
  const [phone, laptop] = [site.visitor(), site.visitor()], url = await linesChallenge(site.visitor());
  await (await accept(phone, url)).press("resign");
  const later = await accept(laptop, url, "Bob");
  await later.click(48, 4);
  await later.press("resign");
  await phone.post((await laptop.post("/me/devices", {})).html.match(/\/join\/[\w-]+/)![0], {});
  for (const visitor of [phone, laptop]) {
    assert.deepEqual(rowsOf(await visitor.get(url)), [["Ann", 10], ["Bob", 0]]);
    assert.deepEqual(await newsOf(visitor), ["0"]);
  }
});

Deno.test("a first try that is discarded is spent", async () => {
  using site = await openTestSite();
  const url = await linesChallenge(site.visitor()), bob = site.visitor();
  const first = await accept(bob, url);
  await bob.post("/me/discard", { id: first.id });
  const second = await accept(bob, url);
  assert.notEqual(second.url, first.url);
  await second.press("resign");
  assert.deepEqual(rowsOf(await bob.get(url)), [["Ann", 10]]);
});

Deno.test("every other mode on one board makes a challenge with the same deal", async () => {
  using site = await openTestSite();
  const modes: Record<string, string | number>[] = [{ mode: "journey", stage: 15 }, {
    mode: "shisen",
    size: "small",
  }, {
    mode: "endgame",
  }];
  for (const fields of modes) {
    const game = await site.visitor().start({ game: "link", ...fields }), deal = game.page.position;
    await removeAPair(game);
    await game.press("resign");
    const url = await challenge(game), attempt = await accept(site.visitor(), url);
    if (attempt.page.status === "ready") await attempt.press("start");
    assert.equal(attempt.page.position, deal, `${fields.mode}`);
    assert.equal((await attempt.press("resign")).find("#result .primary").getAttribute("href"), url);
    assert.equal(rowsOf(await attempt.visitor.get(url)).length, 2);
  }
});
