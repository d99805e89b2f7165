import assert from "node:assert/strict";
import { play } from "../../core/play/click.ts";
import { clicksOfAnyMove, formOf, viewAfter, winningClicks } from "../support/autoplay.ts";
import { type Call, FAULTS, Faults, PATIENT, policyFor } from "../support/faults.ts";
import { addEntry, winBasic } from "../support/leaderboards.ts";
import type { Page } from "../support/page.ts";
import { linkDevice } from "../support/players.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { HTMX, type Visitor } from "../support/visitor.ts";

/** Plays a game of Link up to its last click. `win` sends that click, from any browser. */
async function nearlyWon(test: TestSite, visitor: Visitor, form: Record<string, string> = {}) {
  const { id, url } = await visitor.start({ game: "link", ...form });
  const clicks = await winningClicks(test.site, id), headers = { ...HTMX, "idempotency-key": "last" };
  await play(test.site, id, clicks.slice(0, -1));
  return { url, win: (from = visitor) => from.post(url, formOf(clicks.slice(-1)), headers) };
}

function recordCalls(faults: Faults) {
  const calls: Call[] = [];
  faults.choose = (call) => void calls.push(call);
  return calls;
}

const resultOn = (page: Page) => page.find("#result").toString();

const ROUND_TRIPS: [form: Record<string, string>, calls: string][] = [
  // After the commit come the leaderboard's histogram and its top 100.
  [{ mode: "basic" }, "read commit read read"],
  [{ mode: "daily" }, "read commit read read"],
  [{ mode: "levels" }, "read commit read read"],
  [{ mode: "journey" }, "read commit"],
];

for (const [form, expected] of ROUND_TRIPS) {
  Deno.test(`a win of ${form.mode} reads once before its commit, and shows what a reload shows`, async () => {
    const faults = new Faults();
    using test = await openTestSite({ wrap: faults.wrap });
    const ada = test.visitor();
    await ada.post("/me", { name: "Ada" });
    await winBasic(test, ada, 200);
    const { url, win } = await nearlyWon(test, ada, form), calls = recordCalls(faults);
    const won = await win();
    assert.deepEqual([won.status, calls.join(" ")], ["won", expected]);
    const reloaded = await ada.get(url);
    // A run goes on, so a reload takes its player's new best, which this level has just set.
    if (form.mode === "levels") reloaded.find(".best").remove();
    assert.equal(resultOn(won), resultOn(reloaded));
  });
}

Deno.test("the last move of Lines reads once before its commit, and shows what a reload shows", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap });
  const ada = test.visitor(), { id, url } = await ada.start({ game: "lines" });
  await winBasic(test, ada, 200);
  let page: Page, calls: Call[];
  do {
    const clicks = clicksOfAnyMove(await viewAfter(test.site, id));
    calls = recordCalls(faults);
    page = await ada.post(url, formOf(clicks), HTMX);
  } while (!page.html.includes('id="result"'));
  assert.match(calls.join(" "), /^read commit( read){1,2}$/);
  assert.equal(resultOn(page), resultOn(await ada.get(url)));
});

Deno.test("players who win together share the leaderboard's reads, and each sees their own entry", async () => {
  const faults = new Faults();
  using test = await openTestSite({ wrap: faults.wrap });
  await winBasic(test, test.visitor(), 200);
  const games = [];
  for (let i = 0; i < 8; i++) {
    games.push(await nearlyWon(test, test.visitor()));
    test.clock.now += 1000;
  }
  // The first read after a commit waits until every commit is done, as on a busy server.
  let reads = 0, commits = 0;
  const allCommitted = Promise.withResolvers<undefined>();
  faults.choose = (call) => {
    if (call === "read") return ++reads > games.length ? allCommitted.promise : undefined;
    if (++commits === games.length) {
      setTimeout(() => faults.settle().then(() => setTimeout(allCommitted.resolve)));
    }
  };
  const pages = await Promise.all(games.map(({ win }) => win()));
  assert.deepEqual(pages.map((page) => page.text(".place").match(/\d+/)![0]).join(""), "87654321");
  assert.equal(commits, games.length);
  assert.ok(reads <= games.length + 4, `${reads} reads`);
});

Deno.test("a result is its player's own on a linked device and after a merge, and not a stranger's", async () => {
  using test = await openTestSite();
  const [host, guest, stranger] = Array.from({ length: 3 }, test.visitor);
  await host.post("/me", { name: "Ada" });
  await winBasic(test, stranger, 200);
  const beforeMerge = await nearlyWon(test, guest);
  await linkDevice(host, guest);
  assert.equal((await beforeMerge.win()).find("#name").getAttribute("value"), "Ada");
  assert.ok((await (await nearlyWon(test, host)).win(guest)).find(".best"));
  assert.equal((await (await nearlyWon(test, host)).win(stranger)).find(".best"), null);
});

Deno.test("a name that is sent after the time ran out shows at once", async () => {
  using test = await openTestSite();
  const ada = test.visitor(), run = await ada.start({ game: "link", mode: "levels" });
  await play(test.site, run.id, await winningClicks(test.site, run.id));
  await run.sendPlain({ do: "next" });
  if (run.page.status === "ready") await run.sendPlain({ do: "start" });
  test.clock.now += 3_600_000;
  const page = await run.sendPlain({ do: "name", name: "Ada" });
  assert.equal(page.find("#name").getAttribute("value"), "Ada");
});

/** The win is in the history, the totals, both rankings and the histogram, once each. */
async function assertCountedOnce({ kv }: TestSite, won: Page, visitor: Visitor) {
  assert.match(won.text(".place"), /No\. 1 /);
  assert.match(won.text("#better-than"), /100%/);
  assert.equal((await visitor.get("/me")).all("[data-score]").length, 1);
  const totals = (await dump(kv, "player")).flatMap(({ value }) => Object.values(Object(value).totals));
  assert.deepEqual(totals.map((total) => Object(total).won), [1]);
  for (const table of ["score", "score-histogram"]) assert.equal((await dump(kv, table)).length, 4, table);
}

for (const fault of FAULTS) {
  Deno.test(`a win whose commit meets the fault "${fault}" counts once, and shows its place`, async () => {
    const faults = new Faults();
    using test = await openTestSite({ wrap: faults.wrap, retryPolicy: policyFor(fault) });
    await addEntry(test.site, 100);
    const ada = test.visitor(), { win } = await nearlyWon(test, ada);
    faults.onNextCommit(fault);
    const won = await win();
    await faults.settle();
    await assertCountedOnce(test, won, ada);
  });
}

Deno.test("a server that dies at any call of a win loses nothing: the resent click counts once", async () => {
  for (let lastCall = 0; lastCall < 4; lastCall++) {
    const faults = new Faults();
    using test = await openTestSite({ wrap: faults.wrap, retryPolicy: { ...PATIENT, attempts: 1 } });
    await addEntry(test.site, 100);
    const ada = test.visitor(), { win } = await nearlyWon(test, ada);
    let calls = 0;
    faults.choose = () => ++calls > lastCall ? "locked" : undefined;
    assert.equal((await win()).code, 503);

    faults.choose = () => undefined;
    const afterRestart = test.instance().visitor();
    afterRestart.cookies.set("player", ada.cookies.get("player")!);
    await assertCountedOnce(test, await win(afterRestart), afterRestart);
  }
});
