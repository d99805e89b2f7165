/** Times and memory with 100,000 stored games, beside those with 100: `deno task bench:scale [games]`. */
import { exportLines } from "../../core/admin/export.ts";
import { importLines } from "../../core/admin/import.ts";
import { toJson } from "../../core/store/json.ts";
import { digestOf, newPublicId, newSecret } from "../../core/base/ids.ts";
import { dayOf } from "../../core/base/time.ts";
import { openSite } from "../../core/play/site.ts";
import { LEADERBOARDS } from "../../core/puzzles.ts";
import { entryKey, LEADERBOARD_LENGTH } from "../../core/store/leaderboards.ts";
import { challenge } from "../support/challenges.ts";
import { PATIENT } from "../support/faults.ts";
import { removeAPair } from "../support/moves.ts";
import { gather } from "../support/rooms.ts";
import { scratchFolder, startServer } from "../support/server.ts";
import { openTestSite } from "../support/site.ts";
import { storedGame } from "../support/stored.ts";
import { requestBytes, sendAll } from "./server/connection.ts";
import { median, peakMegabytes, playRound, printTable } from "./server/round.ts";

const MANY = Math.min(Number(Deno.args[0] ?? 100_000), 1_000_000);
const ROUNDS = 8;
const GAMES_PER_PLAYER = 10;

/** The export of one player, who has a room, a challenge, and Basic games of two moves, half of them in history. */
async function samplePlayer() {
  using test = await openTestSite();
  test.clock.now = Date.now();
  const room = await gather(test, ["Ann"], { game: "link" }), [visitor] = room.people;
  const ids = [digestOf(visitor.cookies.get("player")!), room.url.slice("/room/".length)];
  for (let i = 0; i < GAMES_PER_PLAYER; i++) {
    const game = await visitor.start({ game: "link" });
    await removeAPair(game);
    await removeAPair(game);
    if (i % 2 === 0) await game.press("resign");
    if (i === 0) ids.push((await challenge(game)).slice("/c/".length));
    ids.push(game.id, (await storedGame(test.kv, game.id)).replay);
  }
  const lines = await Array.fromAsync(exportLines(test.site, console.error));
  return { ids, heading: lines[0], text: lines.slice(1, -1).join("\n") };
}

const sample = await samplePlayer();

/** Copies of the sample under other ids, and as many full leaderboards as the games could fill. */
function* population(games: number) {
  const anyId = new RegExp(sample.ids.join("|"), "g");
  for (let player = 0; player < games / GAMES_PER_PLAYER; player++) {
    const ids = new Map(
      sample.ids.map((id) => [id, digestOf(`${id} ${player}`).repeat(2).slice(0, id.length)]),
    );
    yield* sample.text.replace(anyId, (id) => ids.get(id)!).split("\n");
  }
  const days = Array.from({ length: 90 }, (_, ago) => dayOf(Date.now()) - ago);
  const boards = LEADERBOARDS.flatMap(({ leaderboard, daily }) =>
    (daily ? days : [0]).map((day) => [leaderboard, day] as const)
  );
  for (const board of boards.slice(0, games / LEADERBOARD_LENGTH)) {
    for (let rank = 0; rank < LEADERBOARD_LENGTH; rank++) {
      const ids = { player: digestOf(newSecret()), game: newSecret(), replay: newPublicId() };
      const facts = { seconds: 99, turns: 99 };
      const value = {
        format: 2,
        ...ids,
        name: `Rank ${rank}`,
        at: Date.now(),
        score: 9000 + rank,
        facts,
      } as const;
      yield toJson({ table: "score", key: entryKey(board, value), value });
    }
  }
}

function* exportOf(games: number) {
  let count = 0;
  yield sample.heading;
  for (const line of population(games)) yield (count++, line);
  yield toJson({ end: count });
}

async function prepare(LIAN_KV: string, games: number, cleanup: AsyncDisposableStack) {
  const kv = await Deno.openKv(LIAN_KV);
  await importLines(openSite(kv, Date.now, PATIENT), () => exportOf(games)).finally(() => kv.close());
  const megabytes = (await Deno.stat(LIAN_KV)).size / 1e6;
  const server = cleanup.use(await startServer({ LIAN_KV, LIAN_RATE_LIMIT: "off" }));
  return { server, megabytes, alone: [] as number[], loaded: [] as number[], scores: [] as number[] };
}

using folder = scratchFolder();
await using cleanup = new AsyncDisposableStack();
console.log(`Storing ${MANY} games…`);
const many = await prepare(folder.file("many.sqlite3"), MANY, cleanup);
const few = await prepare(folder.file("few.sqlite3"), 100, cleanup);

// The two take turns at going first, and round 0 only warms them up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const database of round % 2 ? [few, many] : [many, few]) {
    const { server } = database;
    const clickMs = async (connections: number) => {
      const players = Array.from({ length: Math.max(connections, 4) }, server.visitor);
      return median((await playRound(server, players, connections)).clicks.map(({ ms }) => ms));
    };
    const alone = await clickMs(1), loaded = await clickMs(32);
    const scores = await sendAll(
      server.port,
      Array(100).fill(requestBytes("GET", "/scores?board=link-basic")),
    );
    if (round === 0) continue;
    database.alone.push(alone);
    database.loaded.push(loaded);
    database.scores.push(median(scores.map(({ ms }) => ms)));
  }
}

function row(name: string, figure: (of: typeof few) => number, digits = 2) {
  return [
    name,
    figure(few).toFixed(digits),
    figure(many).toFixed(digits),
    (figure(many) / figure(few)).toFixed(2),
  ];
}

printTable([
  ["", "100 games", `${MANY.toLocaleString("en")} games`, "Ratio"],
  row("Click, 1 connection, p50 ms", ({ alone }) => median(alone)),
  row("Click, 32 connections, p50 ms", ({ loaded }) => median(loaded)),
  row("Leaderboard of 100, p50 ms", ({ scores }) => median(scores)),
  row("Server's largest RSS, MB", ({ server }) => peakMegabytes(server), 0),
]);
console.log(`The large database takes ${many.megabytes.toFixed(0)} MB.`);
