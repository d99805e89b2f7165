import assert from "node:assert/strict";
import { importLines } from "../../core/admin/import.ts";
import { Analyst, QUEUE_LIMITS } from "../../core/analysis/analyst.ts";
import type { PuzzleJob } from "../../core/analysis/thread.ts";
import { DAY_MS } from "../../core/base/time.ts";
import { type Site, sweep } from "../../core/play/site.ts";
import { PUZZLES } from "../../core/puzzles.ts";
import { createApp } from "../../routes/app.ts";
import format1 from "../fixtures/format-1.jsonl" with { type: "text" };
import {
  accuracyOf,
  atRandom,
  begin,
  byHints,
  finishedReview,
  momentsOf,
  playLines,
  stateOf,
} from "../support/reviews.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { Game, HTMX, Visitor } from "../support/visitor.ts";

/** An instance whose worker counts the turns that it judges, and calls `before` ahead of each job. */
function watched(site: Site, before: (job: PuzzleJob) => unknown = () => {}) {
  const seen = { turns: 0 };
  const analyst = new Analyst(async (job) => {
    await before(job);
    if (job.task === "judge") seen.turns += (job.input as unknown[]).length;
    return PUZZLES[job.puzzle].tasks[job.task](job.input as never);
  });
  const app = createApp({ ...site, analyst }, { rateLimits: null });
  return { seen, analyst, visitor: new Visitor((path, init) => app.request(path, init)) };
}

const SMALL = { size: "7", colors: "5", seed: "review" };

Deno.test("following the hints scores at least 95, with no moment", async () => {
  using t = await openTestSite();
  const game = await t.visitor().start({ game: "lines", seed: "hints" });
  for (let turn = 0; turn < 12; turn++) {
    const page = await game.press("hint");
    await game.send(page.clicking(...page.cells('[data-hint="from"]'), ...page.cells('[data-hint="to"]')));
  }
  const [replay] = (await game.press("resign")).html.match(/\/r\/[\w-]{12}/)!;
  const page = await t.visitor().get(`${replay}/review`);
  assert.equal(stateOf(page), "done");
  assert.ok(accuracyOf(page) >= 95);
  assert.deepEqual(momentsOf(page), []);
});

for (const form of [{ size: "9" }, { mode: "98" }] as Record<string, string>[]) {
  Deno.test(`random play scores at most 50, and each moment leads on: ${JSON.stringify(form)}`, async () => {
    using t = await openTestSite();
    const { path, replay } = await playLines(t.site, { ...form, seed: "random" }, atRandom("random"), 60);
    const visitor = t.visitor(), page = await visitor.get(path);
    assert.equal(stateOf(page), "done");
    assert.ok(accuracyOf(page) <= 50);
    assert.deepEqual(momentsOf(page).map(([verdict]) => verdict), ["costly", "costly", "costly"]);

    for (const [, move] of momentsOf(page)) {
      const moment = `[data-moment="${move}"]`;
      const shown = page.all(`${moment} [data-cell]`).map((cell) => Number(cell.getAttribute("data-kind")));
      const watching = await visitor.get(page.find(`${moment} a`).getAttribute("href"));
      assert.deepEqual([...watching.board.cells], shown);
      const fields = page.hiddenFields(moment);
      assert.deepEqual(Object.fromEntries(fields), { replay, move: `${move}` });

      const again: Game = await visitor.start(fields);
      assert.deepEqual([[...again.page.board.cells], again.page.ranked], [shown, false]);
      const [from, to] = ["from", "to"].map((end) =>
        Number(page.find(`${moment} [data-hint="${end}"]`).getAttribute("data-cell"))
      );
      assert.ok((await again.click(from, to)).path, "the marked move can be played");
    }
  });
}

Deno.test("of a long game the last 300 turns are judged, once, over several polls and restarts", async () => {
  using t = await openTestSite();
  const slip = atRandom("slip");
  const game = await playLines(
    t.site,
    { mode: "98", seed: "long" },
    (view) => view.turns === 5 || view.turns === 200 ? slip(view) : byHints(view),
    310,
  );
  assert.equal(game.turns, 310);

  const first = watched(t.site), page = await first.visitor.get(game.path);
  assert.equal(stateOf(page), "working");
  assert.equal(page.find("#review").getAttribute("hx-get"), game.path);
  assert.match(page.html, /<noscript><meta http-equiv="refresh"/);
  const second = watched(t.instance().site), polled = await second.visitor.get(game.path, HTMX);
  assert.ok(polled.html.startsWith('<div id="review"'));
  const [before, after] = [page, polled].map((each) => Number(each.find("progress").getAttribute("value")));
  assert.ok(0 < before && before < after);

  const done = await finishedReview(second.visitor, game.path);
  assert.match(done.text("#review"), /last 300 of the game's 310 turns/);
  assert.deepEqual(momentsOf(done), [["costly", 200]]);
  assert.equal(done.find("[hx-get], meta[http-equiv]") === null, true);
  assert.equal((await first.visitor.get(game.path)).html, done.html);
  assert.equal(first.seen.turns + second.seen.turns, 300);
});

Deno.test("a dead worker or a full queue only delays a review", async () => {
  using t = await openTestSite();
  const { path, turns } = await playLines(t.site, SMALL, byHints, 30);
  let jobs = 0;
  const dying = watched(t.site, () => assert.ok(++jobs <= 4));
  const page = await dying.visitor.get(path);
  assert.deepEqual([page.code, stateOf(page)], [200, "working"]);
  assert.match(page.text("#review"), /busy/);

  const gate = Promise.withResolvers<void>(), busy = watched(t.site, () => gate.promise);
  const job = { puzzle: "lines", task: "judge", input: [] } as const;
  const others = Array.from(
    { length: QUEUE_LIMITS.jobs + 1 },
    (_, queue) => busy.analyst.ask(`${queue}`, job, "background"),
  );
  assert.equal(stateOf(await busy.visitor.get(path)), "working");
  gate.resolve();
  await Promise.all(others);
  assert.equal(accuracyOf(await busy.visitor.get(path)), 100);
  assert.equal(dying.seen.turns + busy.seen.turns, turns);
});

Deno.test("a live hint goes before the rest of a review", async () => {
  using t = await openTestSite();
  const { path } = await playLines(t.site, SMALL, byHints, 9);
  const order: string[] = [];
  const { analyst, visitor } = watched(t.site, ({ input }) => {
    order.push((input as unknown[]).length > 0 ? "review" : "live");
    if (order.length > 1) return;
    for (const queue of "abc") analyst.ask(queue, { puzzle: "lines", task: "judge", input: [] });
  });
  await visitor.get(path);
  assert.deepEqual(order, ["review", "live", "live", "live", "review", "review"]);
});

Deno.test("visitors on one instance share the work, and two instances agree", async () => {
  using t = await openTestSite();
  const { path, turns } = await playLines(t.site, SMALL, atRandom("share"), 12);
  const one = watched(t.site), other = t.instance().visitor();
  const pages = await Promise.all(
    [one.visitor, one.visitor, one.visitor, other].map((each) => each.get(path)),
  );
  assert.equal(stateOf(pages[0]), "done");
  assert.equal(new Set(pages.map(({ html }) => html)).size, 1);
  assert.ok(one.seen.turns <= turns);
  assert.equal((await dump(t.kv, "review")).length, 1);
});

Deno.test("only a new review counts against the rate limit, and a refused one stores nothing", async () => {
  using t = await openTestSite({ rateLimits: { reviewing: { burst: 1, perSecond: 0.1 } } });
  const long = await playLines(t.site, { mode: "98", seed: "long" }, byHints, 70);
  const short = await playLines(t.site, SMALL, byHints, 1), visitor = t.visitor();
  assert.equal(stateOf(await visitor.get(long.path)), "working");
  const refused = await visitor.get(short.path);
  assert.deepEqual([refused.code, refused.response.headers.get("retry-after")], [429, "10"]);
  assert.equal((await dump(t.kv, "review")).length, 1);
  await finishedReview(visitor, long.path);
  await finishedReview(visitor, long.path);
  t.clock.now += 10_000;
  await finishedReview(visitor, short.path);
});

Deno.test("a review is closed for as long as its replay is, and holds no secret", async () => {
  using t = await openTestSite();
  const game = await begin(t.site, { game: "lines", mode: "daily" }), visitor = t.visitor();
  for (const _ of ["playing", "finished"]) {
    const page = await visitor.get(game.path);
    assert.deepEqual([stateOf(page), page.all("[data-cell]").length], [undefined, 0]);
    assert.match(page.text("main"), /not open yet/);
    await game.press("resign");
  }
  assert.deepEqual(await dump(t.kv, "review"), []);

  t.clock.now += DAY_MS;
  const page = await finishedReview(visitor, game.path);
  assert.match(page.text("#review"), /No move was made/);
  assert.ok(!page.html.includes(game.id));
  for (const id of ["A".repeat(12), game.id, "x".repeat(3000)]) {
    assert.equal((await visitor.get(`/r/${id}/review`)).code, 404);
  }
});

Deno.test("a review is swept with its game, also one that was being made just then", async () => {
  using t = await openTestSite();
  const form = { ...SMALL, board: "1111.../......./......./...2.../......./......./......1" };
  const made = await playLines(t.site, form, byHints, 2), making = await playLines(t.site, form, byHints, 2);
  await finishedReview(t.visitor(), made.path);
  t.clock.now += 89 * DAY_MS;
  await sweep(t.site);
  assert.equal((await dump(t.kv, "review")).length, 1);

  t.clock.now += 2 * DAY_MS;
  await watched(t.site, () => sweep(t.site)).visitor.get(making.path);
  assert.deepEqual(await dump(t.kv, "review"), []);
  assert.equal((await t.visitor().get(made.path)).code, 404);
});

Deno.test("every open replay of format 1 can be reviewed", async () => {
  using t = await openTestSite();
  const lines = format1.trimEnd().split("\n");
  await importLines(t.site, () => lines);
  t.clock.now += 2 * DAY_MS;
  const reviewed = [];
  for (const { record } of lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "game")) {
    if (!(await t.visitor().get(`/r/${record.replay}`)).find("#game")) continue;
    const page = await finishedReview(t.visitor(), `/r/${record.replay}/review`);
    assert.equal(accuracyOf(page) >= 0, record.puzzle === "lines");
    reviewed.push(record.puzzle);
  }
  assert.deepEqual(new Set(reviewed), new Set(["link", "lines"]));
  assert.deepEqual(t.logged, []);
});
