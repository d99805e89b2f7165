/**
 * The released code itself writes a database and an export, and today's code opens both: `deno task test:upgrade`.
 * It needs the repository's history.
 */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { findRemovablePair } from "../core/link/path.ts";
import { cell, snapshot } from "./support/browser.ts";
import { anyMove, clearBoard, removeAPair, scoreAtLeast } from "./support/moves.ts";
import { dataOf } from "./support/players.ts";
import { findProgram } from "./support/programs.ts";
import { checkOutRelease } from "./support/release.ts";
import { runDeno, scratchFolder, START, startServer } from "./support/server.ts";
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
    if (!daily) assert.equal((await visitor.get(`${replay}?move=1`)).position, positions[1]);
  }
}

Deno.test("a released database, export, cookie and open tab all go on working", async () => {
  using folder = scratchFolder();
  const release = await checkOutRelease(folder.file("release"));
  const env = { LIAN_KV: folder.file("lian.sqlite3"), INIT_CWD: folder.path };
  const old = await startServer(env, START.with(-1, `${release}/main.ts`)), player = old.visitor();
  const played = await playReleased(player);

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
    const visitor = server.visitor();
    visitor.cookies.set("player", player.cookies.get("player")!);
    await playOn(visitor, played);
  }

  for (let pair = 1; pair <= 3; pair++) {
    for (const index of findRemovablePair((await snapshot(tab)).board)!) await tab.click(cell(index));
    assert.equal((await snapshot(tab)).score, 10 * pair);
  }
});
