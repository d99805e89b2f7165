/** Every click counts once, however slow or broken the network is. */
import assert from "node:assert/strict";
import { Random } from "../../core/base/random.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { BadNetwork } from "../support/bad_network.ts";
import {
  browserTest,
  cell,
  clickQuickly,
  cutNetwork,
  holdReplies,
  loseNextReply,
  openGame,
  setHidden,
  snapshot,
  storedPage,
  type Tab,
} from "../support/browser.ts";
import { anyMove, clearBoard } from "../support/moves.ts";
import { eventually } from "../support/server.ts";
import { storedGame } from "../support/stored.ts";

const { trouble } = CATALOGUES.en;
const POSITION = { game: "link", board: "11223344" };
const TIMED = { game: "link", rows: 4, cols: 6, seconds: 600, seed: "network" };
const THREE_PAIRS = [0, 1, 2, 3, 4, 5];

const alerted = (tab: Tab, text: string) => tab.locator("#alert").getByText(text).waitFor();
const badGateway = () => new Response("<h1>Bad Gateway</h1>", { status: 502 });

/** A tab whose clock the test can put forward. */
async function withClock(tab: Tab) {
  await tab.clock.install();
  return tab;
}

browserTest(
  "with replies 5.5 s late, six clicks count in order, and the page says that it waits",
  async (stage) => {
    const tab = await withClock(await stage.open());
    await openGame(tab, POSITION);
    const release = holdReplies(stage);
    await clickQuickly(tab, THREE_PAIRS);
    await tab.clock.fastForward(5500);
    await alerted(tab, trouble.waiting);
    release();
    const page = await snapshot(tab);
    assert.deepEqual([page.position, page.text("#alert")], ["......44", ""]);
  },
);

browserTest("a request that is never answered is sent again", async (stage) => {
  const tab = await withClock(await stage.open());
  await openGame(tab, POSITION);
  const before = stage.network.posts.length;
  stage.network.delay = () =>
    stage.network.posts.length > before + 1 ? Promise.resolve() : new Promise(() => {});
  await clickQuickly(tab, [0]);
  await eventually("the post arrives", () => stage.network.posts.length > before);
  await tab.clock.fastForward(8000);
  assert.deepEqual((await snapshot(tab)).selected, [0]);
});

browserTest(
  "clicks made in a cut wait, even behind a look at the game, and outlast a restart",
  async (stage) => {
    const tab = await withClock(await stage.open());
    await openGame(tab, POSITION);
    const mend = await cutNetwork(tab);
    await tab.evaluate(`dispatchEvent(new Event("focus"))`);
    await clickQuickly(tab, THREE_PAIRS);
    await tab.clock.fastForward(3000);
    await alerted(tab, trouble.waiting);
    stage.restart();
    await mend();
    const page = await snapshot(tab);
    assert.deepEqual([page.position, page.text("#alert")], ["......44", ""]);
  },
);

browserTest("a post whose reply is lost acts once, even if the server restarts in between", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, POSITION);
  await clickQuickly(tab, THREE_PAIRS);
  await snapshot(tab);
  const keys: (string | null)[] = [];
  stage.network.intercept = ({ method, headers }) => {
    if (method === "POST") keys.push(headers.get("idempotency-key"));
    return stage.restart();
  };
  await loseNextReply(tab);
  await tab.keyboard.press("u");
  assert.equal((await snapshot(tab)).position, "....3344");
  await loseNextReply(tab);
  await clickQuickly(tab, [4]);
  assert.deepEqual((await snapshot(tab)).selected, [4]);
  // Two keys, each sent again. How often is up to the network.
  assert.deepEqual([...Map.groupBy(keys, String).values()].map(({ length }) => length > 1), [true, true]);
});

browserTest(
  "an error is never shown in place of the board, be it ours or a proxy's",
  async ({ open, network }) => {
    const tab = await open();
    await openGame(tab, POSITION);
    await tab.evaluate(`document.querySelector('${cell(0)}').value = "nonsense"`);
    await tab.click(cell(0));
    await tab.waitForSelector("#alert p");

    const errors = [badGateway(), new Response("404 page not found", { status: 404 })];
    network.intercept = () => errors.shift();
    await tab.click(cell(2));
    const page = await snapshot(tab);
    assert.deepEqual([page.position, page.selected, page.text("#alert"), errors], ["11223344", [2], "", []]);
  },
);

browserTest(
  "after two minutes clicks are given up aloud, and the true board comes when it can",
  async (stage) => {
    const tab = await withClock(await stage.open());
    for (const looksFirst of [false, true]) {
      await openGame(tab, POSITION);
      stage.network.intercept = badGateway;
      if (looksFirst) await tab.evaluate(`dispatchEvent(new Event("focus"))`);
      await clickQuickly(tab, THREE_PAIRS);
      const elsewhere = await storedPage(stage, tab.url());
      await stage.site.visitor().post(new URL(tab.url()).pathname, elsewhere.clicking(6, 7));
      await tab.clock.fastForward(121_000);
      await alerted(tab, trouble.lost);

      stage.network.intercept = () => undefined;
      await tab.evaluate(`dispatchEvent(new Event("online"))`);
      await tab.waitForSelector('#game[data-score="10"]');
      const page = await snapshot(tab);
      assert.deepEqual([page.position, page.text("#alert")], ["112233..", trouble.lost]);
      await clickQuickly(tab, [0, 1]);
      const next = await snapshot(tab);
      assert.deepEqual([next.position, next.text("#alert")], ["..2233..", ""]);
    }
  },
);

browserTest("a pause behind clicks that are given up is still sent", async (stage) => {
  const tab = await withClock(await stage.open());
  await openGame(tab, TIMED);
  stage.network.intercept = badGateway;
  await clickQuickly(tab, [0]);
  await tab.keyboard.press("p");
  await tab.keyboard.press("s");
  await tab.clock.fastForward(121_000);
  await alerted(tab, trouble.lost);
  await tab.clock.fastForward(121_000);
  stage.network.intercept = () => undefined;
  await tab.evaluate(`dispatchEvent(new Event("online"))`);
  await tab.waitForSelector("body:not(.pausing) [data-status=paused]");
  await snapshot(tab);
  const { notes } = await storedGame(stage.site.kv, tab.url().split("/").at(-1)!);
  assert.deepEqual(notes.map(([, action]) => action), ["start", "pause"]);
});

browserTest("200 clicks can wait; the next is refused aloud, but a pause is not", async (stage) => {
  const tab = await stage.open();
  await openGame(tab, TIMED);
  const release = holdReplies(stage);
  await tab.evaluate(`for (let i = 0; i < 201; i++) document.querySelector('${cell(0)}').click()`);
  await tab.keyboard.press("p");
  release();
  const page = await snapshot(tab);
  assert.deepEqual([page.status, page.text("#alert")], ["paused", trouble.full]);
  assert.equal(stage.network.posts.flatMap((post) => post.getAll("cell")).length, 200);
});

browserTest("requests go on in order behind one whose form a reply has taken away", async (stage) => {
  const game = await stage.site.visitor().start({ game: "link", mode: "levels", seed: "gone" });
  await clearBoard(game);
  const tab = await stage.open();
  await tab.goto(game.url);
  const release = holdReplies(stage);
  for (let i = 0; i < 2; i++) await tab.locator("button[value=next]").press("Enter");
  await setHidden(tab, true);
  release();
  await tab.waitForSelector("body:not(.pausing) [data-status=paused]");
  assert.deepEqual(stage.network.posts.map((post) => post.get("do")), ["next", "next", "pause"]);
});

browserTest(
  "the script plays both puzzles as their twins are played, through a bad network",
  async (stage) => {
    const tab = await stage.open();
    const proxy = new BadNetwork((request) => stage.site.app.fetch(request), Random.fromSeed("script"));
    await tab.route("/g/*", async (route, request) => {
      if (request.method() !== "POST") return route.fallback();
      const response = await proxy.post(request.url(), request.headers(), request.postData()!);
      const body = await response?.text().catch(() => null);
      await (body ? route.fulfill({ body, contentType: "text/html" }) : route.abort("connectionreset"));
    });
    const forms: Record<string, string | number>[] = [{
      game: "link",
      mode: "casual",
      rows: 4,
      cols: 6,
      seed: "script",
    }, { game: "lines", seed: "script" }];
    for (const form of forms) {
      const twin = await stage.site.visitor().start(form);
      await tab.goto((await stage.site.visitor().start(form)).url);
      for (let move = 0; move < 5; move++) {
        const { board } = twin.page,
          cells = form.game === "link" ? findRemovablePair(board)! : anyMove(board);
        await clickQuickly(tab, cells);
        await twin.click(...cells);
        if (move % 3 === 1) await Promise.all([tab.keyboard.press("u"), twin.press("undo")]);
        assert.equal((await snapshot(tab)).position, twin.page.position);
      }
      await proxy.settle();
      assert.equal((await storedPage(stage, tab.url())).position, twin.page.position);
    }
    assert.ok(proxy.met.size >= 3, `${[...proxy.met.keys()]}`);
  },
);

browserTest("a room seats one computer for one press, though the reply is lost", async ({ open }) => {
  const tab = await open();
  const made = await tab.request.post("/rooms", { form: { game: "link", name: "Ann" }, maxRedirects: 0 });
  await tab.goto(made.headers().location);
  await loseNextReply(tab);
  await tab.click("button[name=pace][value=slow]");
  await snapshot(tab);
  await tab.reload();
  assert.equal(await tab.locator("[data-seat]").count(), 2);
});

browserTest("a practice board counts a click once, though its reply is lost", async ({ open }) => {
  const tab = await open();
  await tab.goto("/help");
  await loseNextReply(tab);
  await tab.click('#practice-link [data-cell="0"]');
  assert.equal((await snapshot(tab)).all("#practice-link [aria-pressed]").length, 1);
});

browserTest("a replay that plays by itself goes on after a cut", async ({ open, network, site }) => {
  const game = await site.visitor().start(POSITION);
  await game.click(...THREE_PAIRS, 6, 7);
  const tab = await open();
  let refused = 0;
  network.intercept = ({ headers }) => headers.has("hx-request") && refused++ < 2 ? badGateway() : undefined;
  await tab.goto(`/r/${(await storedGame(site.kv, game.id)).replay}?move=2&play=on`);
  await tab.waitForSelector("[data-status=won]");
  assert.deepEqual([refused, (await snapshot(tab)).text("#alert")], [4, ""]);
});
