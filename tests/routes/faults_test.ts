import assert from "node:assert/strict";
import type { Action } from "../../core/base/puzzle.ts";
import { digestOf } from "../../core/base/ids.ts";
import { Random } from "../../core/base/random.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { openSite } from "../../core/play/site.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { clicksOfAnyMove, formOf, viewAfter, winningClicks } from "../support/autoplay.ts";
import { FAULTS, Faults } from "../support/faults.ts";
import { openTestSite } from "../support/site.ts";
import { dump, fields, newPlayer, storedGame } from "../support/stored.ts";
import { HTMX } from "../support/visitor.ts";

/** A call that hangs is soon given up. If a busy machine makes a sound call look hung, that is one more fault. */
async function openFaultySite(attempts: number, totalMs = 600_000) {
  const faults = new Faults();
  const test = await openTestSite({ wrap: faults.wrap, retryPolicy: { callMs: 15, totalMs, attempts } });
  const sound = openSite(test.kv, () => test.clock.now);
  const create = (form: Record<string, string>) => createGame(sound, newPlayer(), fields(form));
  const post = async (path: string, form: URLSearchParams | Record<string, string>) => {
    const answer = await test.visitor().post(path, form, HTMX);
    await faults.settle();
    return answer;
  };
  return { ...test, faults, sound, create, post };
}

/** Enough attempts that one fault, and any that the machine adds, are always overcome. */
const PLENTY = 500;

async function progress(kv: Deno.Kv, id: string) {
  const { state, step, steps, revision } = await storedGame(kv, id);
  return { state, step, steps, revision };
}

const UNDO: Action[] = [{ type: "undo" }], REDO: Action[] = [{ type: "redo" }];
const SHUFFLE: Action[] = [{ type: "shuffle" }];

const SEEDED: Record<string, string>[] = [
  { game: "link", mode: "casual", rows: "6", cols: "8", shift: "left", seed: "faults" },
  { game: "link", rows: "6", cols: "8", seed: "faults" },
  { game: "lines", size: "7", seed: "faults" },
];

for (const form of SEEDED) {
  const name = `${form.game} ${form.mode ?? ""}`.trim();
  Deno.test(`under random faults each click of a ${name} game acts once or not at all`, async () => {
    using test = await openFaultySite(2);
    const { kv, faults, sound } = test;
    const id = await test.create(form), twin = await test.create(form);
    const moves = Random.fromSeed(name), luck = Random.fromSeed(`faults of ${name}`);
    faults.choose = () => luck.below(5) < 2 ? luck.pick(FAULTS) : undefined;
    let refusals = 0;

    async function send(actions: Action[]) {
      const before = await progress(kv, twin);
      await play(sound, twin, actions);
      const after = await progress(kv, twin);
      for (let tries = 0;; tries++) {
        assert.ok(tries < 1000, "The click is never answered");
        const { code } = await test.post(`/g/${id}`, formOf(actions));
        const now = await progress(kv, id);
        assert.ok(code === 200 || code === 503);
        if (code === 503) refusals++;
        if (code === 200 || now.revision !== before.revision) return assert.deepEqual(now, after);
        assert.deepEqual(now, before);
      }
    }

    await send([{ type: "start" }]);
    for (let view; (view = await viewAfter(sound, twin)).status === "playing";) {
      const clicks = clicksOfAnyMove(view);
      const posts = clicks.length === 0 ? [SHUFFLE] : moves.pick([
        [clicks],
        [clicks, UNDO, REDO],
        [clicks, UNDO],
        clicks.map((click) => [click]),
      ]);
      for (const actions of posts) await send(actions);
    }

    assert.ok(refusals > 0);
    const log = async (id: string) => (await dump(kv, "log", id)).map(({ value }) => value);
    assert.deepEqual(await log(id), await log(twin));
    assert.equal((await storedGame(kv, id)).finished, true);
  });
}

for (const fault of FAULTS) {
  Deno.test(`a creation, a selection, an undo and a win each happen once despite the fault "${fault}"`, async () => {
    using test = await openFaultySite(PLENTY);
    const { kv, faults, sound } = test;
    const postOnce = async (path: string, form: URLSearchParams | Record<string, string>) => {
      faults.onNextCommit(fault);
      return await test.post(path, form);
    };

    const url = (await postOnce("/games", { game: "lines" })).response.headers.get("location")!;
    const id = url.slice("/g/".length);
    assert.deepEqual(
      (await dump(kv)).map(({ key }) => key[0]).join(" "),
      "due game log player player-due replay unfinished",
    );

    for (let i = 0; i < 3; i++) await play(sound, id, clicksOfAnyMove(await viewAfter(sound, id)));
    assert.equal((await postOnce(url, { do: "undo" })).code, 200);
    assert.equal((await storedGame(kv, id)).step, 2);
    const [ball] = clicksOfAnyMove(await viewAfter(sound, id));
    assert.deepEqual((await postOnce(url, formOf([ball]))).selected, [ball.target]);

    const ranked = await test.create({ game: "link" });
    await play(sound, ranked, [{ type: "start" }]);
    const clicks = await winningClicks(sound, ranked);
    await play(sound, ranked, clicks.slice(0, -1));
    const won = await postOnce(`/g/${ranked}`, formOf(clicks.slice(-1)));
    assert.deepEqual([won.status, won.ranked], ["won", true]);
    assert.deepEqual((await dump(kv, "score", "link-basic", 0)).map(({ value }) => Object(value).score), [
      won.score,
    ]);
  });
}

Deno.test("a daily puzzle whose seed was stored by a commit that reported failure is everyone's", async () => {
  using test = await openFaultySite(PLENTY);
  test.faults.onNextCommit("appliedButThrows");
  const first = await test.visitor().create({ game: "lines", mode: "daily" });
  const second = await test.instance().visitor().create({ game: "lines", mode: "daily" });
  assert.equal(first.page.position, second.page.position);
  assert.ok(first.page.ranked);
});

Deno.test("a win that cannot be committed leaves neither a finished game nor an entry", async () => {
  using test = await openFaultySite(3);
  const id = await test.create({ game: "link" });
  await play(test.sound, id, [{ type: "start" }]);
  const clicks = await winningClicks(test.sound, id);
  await play(test.sound, id, clicks.slice(0, -1));
  const before = await dump(test.kv);

  test.faults.choose = (call) => call === "commit" ? "locked" : undefined;
  assert.equal((await test.post(`/g/${id}`, formOf(clicks.slice(-1)))).code, 503);
  assert.deepEqual(await dump(test.kv), before);
});

for (const [fault, cause] of [["locked", "database is locked"], ["hangs", "no answer in 15 ms"]] as const) {
  Deno.test(`a click ends in a notice after a few tries that all meet "${cause}"`, async () => {
    using test = await openFaultySite(4);
    const id = await test.create({ game: "lines" });
    test.faults.choose = () => fault;

    const answer = await test.post(`/g/${id}`, { do: "resign" });
    assert.equal(answer.code, 503);
    assert.equal(test.faults.calls, 4);
    assert.equal(answer.response.headers.get("hx-retarget"), "#alert");
    assert.equal(answer.response.headers.get("retry-after"), "2");
    assert.equal(answer.text("p"), CATALOGUES.en.errors[503][1]);
    assert.equal(answer.find("#game"), null);

    assert.equal(test.logged.length, 1);
    assert.ok(test.logged[0].includes(cause), test.logged[0]);
    assert.ok(!test.logged[0].includes(id));
    assert.equal((await viewAfter(test.sound, id)).status, "playing");
  });
}

Deno.test("clicks queued behind a hung one give up without a try once their time has passed", async () => {
  using test = await openFaultySite(PLENTY, 10);
  const id = await test.create({ game: "lines" });
  test.faults.choose = () => "hangs";
  const clicks = await Promise.allSettled(
    Array.from({ length: 20 }, () => play(test.site, id, [{ type: "resign" }])),
  );
  assert.ok(clicks.every(({ status }) => status === "rejected"));
  assert.ok(test.faults.calls <= 1);
});

Deno.test("/healthz follows the store down and up again", async () => {
  const faults = new Faults();
  using test = await openTestSite({
    wrap: faults.wrap,
    retryPolicy: { callMs: 60_000, totalMs: 60_000, attempts: 2 },
  });
  const health = async () => (await test.visitor().get("/healthz")).code;
  assert.equal(await health(), 200);
  faults.choose = () => "locked";
  assert.equal(await health(), 503);
  faults.choose = () => undefined;
  assert.equal(await health(), 200);
});

const DAMAGE: Record<string, (record: Record<string, unknown>) => unknown> = {
  "a record that is no object": () => "rubbish",
  "a record of an unknown format": (record) => ({ ...record, format: 99 }),
  "a state without its board": (record) => ({ ...record, state: { ...Object(record.state), position: {} } }),
  "a state of the other puzzle": (record) => ({ ...record, puzzle: "link" }),
};

for (const [damage, spoil] of Object.entries(DAMAGE)) {
  Deno.test(`${damage} affects that game alone`, async () => {
    using test = await openTestSite();
    const visitor = test.visitor();
    const spoilt = await visitor.create({ game: "lines" }), other = await visitor.create({ game: "lines" });
    await test.kv.set(["game", spoilt.id], spoil(await storedGame(test.kv, spoilt.id)));

    const ball = spoilt.page.cells("[data-kind]")[0];
    assert.equal((await visitor.post(spoilt.url, spoilt.page.clicking(ball), HTMX)).code, 410);
    const page = await visitor.get(spoilt.url);
    assert.equal(page.code, 410);
    assert.ok(page.text("main").includes(CATALOGUES.en.errors[410][1]));
    assert.match(test.logged[0], /damaged at/);
    assert.ok(!test.logged.join().includes(spoilt.id));

    const menu = await visitor.get("/");
    assert.deepEqual(menu.all('a[href^="/g/"]').map((link) => link.getAttribute("href")), [other.url]);
    assert.equal((await other.press("resign")).status, "over");
  });
}

Deno.test("a damaged player record or leaderboard entry keeps no one from playing", async () => {
  using test = await openTestSite();
  const visitor = test.visitor();
  await visitor.create({ game: "lines" });
  await test.kv.set(["player", digestOf(visitor.cookies.get("player")!)], 7);
  await test.kv.set(["score", "lines-10", 0, -5, 1, "rubbish"], { score: "five" });
  for (const path of ["/", "/settings", "/scores?board=lines-10"]) {
    assert.equal((await visitor.get(path)).code, 200);
  }
  assert.equal((await (await visitor.create({ game: "lines" })).press("resign")).status, "over");
});

Deno.test("a fault in the code is logged with its stack, but without the ids in it", async () => {
  using test = await openTestSite();
  const { id, url } = await test.visitor().create({ game: "lines" });
  const broken = test.instance(() => {
    throw new Error(`no clock for ${id}`);
  });
  const page = await broken.visitor().get(url);
  assert.equal(page.code, 500);
  assert.ok(!page.html.includes("no clock"));
  assert.match(test.logged[0], /^500 GET \/g\/\[id\]: Error: no clock for \[id\]\n\s+at /);
});
