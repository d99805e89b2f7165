/**
 * Each release's own code writes a database and an export, and today's code opens both: `deno task test:upgrade`.
 * It needs the repository's history.
 */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findRemovablePair } from "../core/link/path.ts";
import { cell, snapshot } from "./support/browser.ts";
import { anyMove, clearBoard, removeAPair, scoreAtLeast } from "./support/moves.ts";
import { accept, challenge, SMALL_LINK } from "./support/challenges.ts";
import { dataOf, historyOf, recoveryKey } from "./support/players.ts";
import { gameIn, gather, getReady, ofSeats, statusOf, TINY } from "./support/rooms.ts";
import { findProgram } from "./support/programs.ts";
import { checkOutRelease, RELEASES } from "./support/release.ts";
import { eventually, runDeno, scratchFolder, type Server, START, startServer } from "./support/server.ts";
import { Game, type Visitor } from "./support/visitor.ts";

const FORMS: Record<string, string | number>[] = [
  { game: "link" },
  { game: "link", mode: "casual", shift: "down", seed: "upgrade" },
  { game: "link", board: "112233/445566" },
  { game: "link", mode: "levels" },
  { game: "link", mode: "daily" },
  { game: "lines" },
  { game: "lines", size: 9, colors: 6 },
  { game: "lines", mode: "daily" },
];

function move(game: Game) {
  return game.page.data("next") === null ? removeAPair(game) : game.click(...anyMove(game.page.board));
}

/** Leaves a game of every mode after three moves, and a named win. Gives each game's positions. */
async function playReleased(visitor: Visitor) {
  const won = await visitor.start({ game: "link" });
  const { score: linkBest } = await clearBoard(won);
  const run = await visitor.start({ game: "link", mode: "levels" }),
    { score: runBest } = await clearBoard(run);
  await run.press("next");
  await removeAPair(run);
  await won.send({ do: "name", name: "小明" });
  const resigned = await visitor.start({ game: "lines" });
  await scoreAtLeast(resigned, 10);
  const best = (await resigned.press("resign")).score;

  const games = [];
  for (const form of FORMS) {
    const game = await visitor.start(form), positions = [game.page.position];
    for (let i = 0; i < 3; i++) positions.push((await move(game)).position);
    games.push({ url: game.url, positions, ranked: game.page.ranked, daily: form.mode === "daily" });
  }
  return { games, best, linkBest, runBest };
}

async function playOn(visitor: Visitor, played: Awaited<ReturnType<typeof playReleased>>) {
  const { games, best, linkBest, runBest } = played, { bests } = await dataOf(visitor);
  const linkBests = Object.entries(bests).filter(([variant]) => variant.startsWith("link-")).sort();
  assert.deepEqual(linkBests.map(([, score]) => score), [linkBest, runBest]);
  const menu = await visitor.get("/");
  for (const { url } of games) assert.ok(menu.find(`a[href="${url}"]`), url);
  assert.match((await visitor.get("/scores?board=link-basic")).text("[data-score][aria-current]"), /小明/);
  assert.match((await visitor.start({ game: "lines" })).page.text(".hud"), new RegExp(`Best ${best}`));

  for (const { url, positions, ranked, daily } of games) {
    const game = new Game(visitor, url);
    assert.deepEqual([(await game.reload()).position, game.page.ranked], [positions[3], ranked]);
    await move(game);
    if (game.page.find("[value=undo]")) {
      for (const step of [3, 2, 1]) assert.equal((await game.press("undo")).position, positions[step]);
      assert.equal((await game.press("redo")).position, positions[2]);
    }
    const result = await game.press("resign");
    await visitor.create(result.hiddenFields('#result [action="/games"]'));
    const replay = result.find('a[href^="/r/"]').getAttribute("href").replace("/review", "");
    if (daily) {
      assert.equal(
        (await visitor.start(result.hiddenFields('#result [action="/games"]'))).page.position,
        positions[0],
      );
    } else assert.equal((await visitor.get(`${replay}?move=1`)).position, positions[1]);
  }
}

/** The same browser, at another server. */
function sameBrowser(visitor: Visitor, server: Server) {
  const moved = server.visitor();
  for (const [name, value] of visitor.cookies) moved.cookies.set(name, value);
  return moved;
}

/** What 0.2.0 added: a history, a recovery key, a challenge with a result and a try under way, and a race half run. */
async function playTogether(server: Server) {
  const { url: room, people: [ann, bo] } = await gather(server, ["Ann", "Bo"], { ...TINY, seconds: 600 });
  await getReady(room, [ann, bo]);

  const won = await ann.start(SMALL_LINK);
  await clearBoard(won);
  const challengeUrl = await challenge(won), tried = await accept(bo, challengeUrl, "Bo");
  await clearBoard(await accept(server.visitor(), challengeUrl, "Cy").then(started));
  await removeAPair(await started(tried));

  await eventually("the race starts", async () => statusOf(await ann.get(room)) === "racing");
  const { position } = await removeAPair(await gameIn(bo, room));
  const history = await historyOf(ann), key = await recoveryKey(ann);
  return { room, position, challengeUrl, tried: tried.url, ann, bo, history, key };
}

async function started(game: Game) {
  if (game.page.status === "ready") await game.press("start");
  return game;
}

async function playOnTogether(server: Server, played: Awaited<ReturnType<typeof playTogether>>) {
  const { room, position, challengeUrl, history, key } = played, bo = sameBrowser(played.bo, server);
  assert.equal(history.length, 1);
  assert.deepEqual(await historyOf(sameBrowser(played.ann, server)), history);
  const ann = server.visitor();
  assert.equal((await ann.post("/recover", { key })).code, 303);
  assert.deepEqual([(await dataOf(ann)).name, await historyOf(ann)], ["Ann", history]);

  const ahead = await gameIn(bo, room);
  assert.equal(ahead.page.position, position);
  await clearBoard(ahead);
  await clearBoard(await gameIn(ann, room));
  assert.deepEqual(ofSeats(await ann.get(room), "place").toSorted(), [1, 2]);
  assert.match((await ann.get(room)).text('[data-seat][data-place="1"]'), /Bo/);

  const tried = new Game(bo, played.tried);
  await tried.reload();
  assert.equal((await clearBoard(tried)).status, "won");
  const results = (await ann.get(challengeUrl)).text("table");
  for (const name of ["Ann", "Bo", "Cy"]) assert.ok(results.includes(name), name);
}

for (const [version, commit] of Object.entries(RELEASES)) {
  Deno.test(`a database, an export, cookies and an open tab of ${version} all go on working`, async () => {
    using folder = scratchFolder();
    const release = await checkOutRelease(commit, folder.file("release"));
    const env = { LIAN_KV: folder.file("lian.sqlite3"), INIT_CWD: folder.path };
    await using old = await startServer(env, START.with(-1, `${release}/main.ts`));
    const player = old.visitor(), played = await playReleased(player);
    const together = version === "0.1.0" ? null : await playTogether(old);

    await using browser = await chromium.launch({ executablePath: findProgram("chromium") });
    const tab = await browser.newPage();
    await tab.goto(old.origin + (await old.visitor().start({ game: "link" })).url);
    assert.equal((await runDeno(["task", "admin", "export", "old.jsonl"], env, release)).code, 0);
    await old[Symbol.asyncDispose]();

    const imported = { ...env, LIAN_KV: folder.file("imported.sqlite3") };
    assert.equal((await runDeno(["task", "admin", "import", "old.jsonl"], imported)).code, 0);
    await using upgraded = await startServer({ ...env, PORT: `${old.port}` }),
      moved = await startServer(imported);
    for (const server of [upgraded, moved]) {
      await playOn(sameBrowser(player, server), played);
      if (together) await playOnTogether(server, together);
    }

    for (let pair = 1; pair <= 3; pair++) {
      for (const index of findRemovablePair((await snapshot(tab)).board)!) await tab.click(cell(index));
      assert.equal((await snapshot(tab)).score, 10 * pair);
    }
  });
}
