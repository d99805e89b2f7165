/** The site on a remote database: Deno's own KV Connect client, against denokv's engine. */
import assert from "node:assert/strict";
import { startKvConnect } from "../support/kv_connect.ts";
import { boardAfter, reachableTiles } from "../support/link_oracle.ts";
import { anyMove, clearBoard, scoreAtLeast } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { eventually, runDeno, scratchFolder, type Server, startServer } from "../support/server.ts";
import { type Form, Game, HTMX, Visitor } from "../support/visitor.ts";

const BOARDS = ["link-basic", "link-levels", "link-daily", "lines-10", "lines-9", "lines-98", "lines-daily"];

/** A legal move by the tests' own rules, from what the page shows. */
function legalPair({ board }: Page): [number, number] {
  for (const [from, kind] of board.cells.entries()) {
    const to = kind
      ? [...reachableTiles(board, from).keys()].find((to) => board.cells[to] === kind)
      : undefined;
    if (to !== undefined) return [from, to];
  }
  throw new Error("No pair can be removed");
}

/** A browser behind a load balancer that sends each request to the next instance. */
function balanced(...servers: Server[]) {
  let turn = 0;
  return new Visitor((path, init) => fetch(servers[turn++ % servers.length].origin + path, init));
}

async function leaderboards(visitor: Visitor) {
  const pages = await Promise.all(BOARDS.map((board) => visitor.get(`/scores?board=${board}`)));
  return pages.map((page) => page.all("[data-score]").map((row) => row.textContent as string));
}

/** Real servers keep real time, and the daily boards begin anew at midnight. */
async function avoidMidnight() {
  const left = 86_400_000 - Date.now() % 86_400_000;
  if (left < 90_000) await new Promise((resume) => setTimeout(resume, left + 100));
}

Deno.test("two instances on a KV Connect server", async (t) => {
  await avoidMidnight();
  await using remote = startKvConnect();
  // The games here are played faster than a person can, and would otherwise be held.
  const unlimited = { ...remote.env, LIAN_RATE_LIMIT: "off" };
  const starting = [startServer(unlimited), startServer(unlimited)];
  await using one = await starting[0];
  await using other = await starting[1];
  const player = balanced(one, other);

  await t.step("Link is played to a win by the rules, and replays as it was played", async () => {
    const game = await player.start({ game: "link", rows: 4, cols: 6, kinds: 6, shift: "down", seed: "far" });
    const deal = game.page.position;
    while (game.page.status === "playing") {
      const { board, score } = game.page, pair = legalPair(game.page);
      const page = await game.click(...pair);
      if (page.data("notice") !== "reshuffled") assert.deepEqual(page.board, boardAfter(board, pair, "down"));
      assert.ok(page.score > score);
    }
    assert.equal(game.page.status, "won");
    const replay = game.page.find('a[href^="/r/"]').getAttribute("href").split("?")[0];
    assert.equal((await player.get(`${replay}?move=0`)).position, deal);
    assert.equal((await player.get(`${replay}?move=999`)).score, game.page.score);
    assert.ok(remote.calls.writes >= 24);
  });

  await t.step("in Lines each ball arrives, and undo takes every turn back", async () => {
    const game = await player.start({ game: "lines", seed: "far" });
    const positions: string[] = [];
    for (let turn = 0; turn < 6; turn++) {
      const { board, position } = game.page, [from, to] = anyMove(board);
      positions.push(position);
      assert.equal((await game.click(from, to)).board.cells[to], board.cells[from]);
    }
    for (const position of positions.reverse()) assert.equal((await game.press("undo")).position, position);
  });

  await t.step("the same click sent to both makes one move", async () => {
    const game = await player.start({ game: "link", seed: "twice" });
    for (let left = 158; left >= 150; left -= 2) {
      const [from, to] = legalPair(game.page);
      const click = (await game.click(from)).clicking(to);
      const answers = await Promise.all([
        player.post(game.url, click, HTMX),
        player.post(game.url, click, HTMX),
      ]);
      assert.deepEqual(answers.map(({ code }) => code), [200, 200]);
      assert.equal((await game.reload()).cells("[data-kind]").length, left);
    }
  });

  await t.step("a player who is on every leaderboard is renamed on them all", async () => {
    for (const mode of ["basic", "levels", "daily"]) {
      await clearBoard(await player.start({ game: "link", mode }));
    }
    for (const options of [{ size: 10 }, { size: 9 }, { mode: "98" }, { mode: "daily" }] as Form[]) {
      const game = await player.start({ game: "lines", ...options });
      await scoreAtLeast(game, 10);
      await game.press("resign");
    }
    for (const name of ["Ada", "小明"]) {
      assert.equal((await player.post("/settings", { name })).code, 303);
      const named = (await leaderboards(player)).map((rows) => rows.map((row) => row.includes(name)));
      assert.deepEqual(named, BOARDS.map(() => [true]));
    }
  });

  const unfinished = await player.start({ game: "link", board: "1122/3344" });

  await t.step("an outage gets 503, and afterwards the click sent again counts once", async () => {
    const click = (await unfinished.click(0)).clicking(1);
    await remote.down();
    const answers = await Promise.all([player.post(unfinished.url, click, HTMX), player.get("/healthz")]);
    remote.up();
    assert.deepEqual(answers.map(({ code }) => code), [503, 503]);

    for (const server of [one, other]) {
      await eventually("it is healthy", async () => (await server.visitor().get("/healthz")).code === 200);
    }
    assert.equal((await unfinished.send(click)).position, "..22/3344");
    assert.equal((await unfinished.reload()).position, "..22/3344");
  });

  await t.step("export and import move everything to a file", async () => {
    using folder = scratchFolder();
    const backup = folder.file("backup.jsonl"), local = { LIAN_KV: folder.file("lian.sqlite3") };
    for (const [command, env] of [["export", remote.env], ["import", local]] as const) {
      const { code, output } = await runDeno(["task", "admin", command, backup], env);
      assert.equal(code, 0, output);
    }

    await using home = await startServer(local);
    const moved = home.visitor();
    player.cookies.forEach((value, name) => moved.cookies.set(name, value));
    assert.deepEqual(await leaderboards(moved), await leaderboards(player));
    assert.ok((await moved.get("/")).find(`a[href="${unfinished.url}"]`));
    const game = new Game(moved, unfinished.url);
    assert.equal((await game.press("undo")).position, "1122/3344");
    assert.equal((await game.click(0, 1, 2, 3, 4, 5, 6, 7)).status, "won");
  });
});
