/** Times and memory with 100,000 stored games, beside those with 100: `deno task bench:scale [games]`. */
import { LEADERBOARDS } from "../../core/base/puzzle.ts";
import { dayOf } from "../../core/base/time.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { newPublicId, newSecret } from "../../core/base/ids.ts";
import { isDaily } from "../../core/play/leaderboards.ts";
import { openSite } from "../../core/play/site.ts";
import { CHART_LENGTH } from "../../core/store/charts.ts";
import { packParcels, type Parcel, unpackParcel } from "../../core/store/parcels.ts";
import { winningClicks } from "../support/autoplay.ts";
import { scratchFolder, startServer } from "../support/server.ts";
import { openTestSite } from "../support/site.ts";
import { fields, newPlayer } from "../support/stored.ts";
import { requestBytes, sendAll } from "./server/connection.ts";
import { median, playRound, printTable } from "./server/round.ts";

const MANY = Math.min(Number(Deno.args[0] ?? 100_000), 1_000_000);
const ROUNDS = 14;
const PATIENCE = { callMs: 60_000, totalMs: 120_000, attempts: 20 };

/** A player, and a Basic game after two moves. */
async function sampleParcels() {
  using test = await openTestSite();
  const site = test.instance(Date.now).site;
  const id = await createGame(site, newPlayer(), fields({ game: "link" }));
  await play(site, id, [{ type: "start" }]);
  await play(site, id, (await winningClicks(site, id)).slice(0, 4));
  return await Array.fromAsync(packParcels(site.store)) as [
    Parcel & { type: "player" },
    Parcel & { type: "game" },
  ];
}

/** The games, each with a player of its own, fill as many leaderboards as they can: at most those of 90 days. */
async function* population(games: number): AsyncGenerator<Parcel[]> {
  const [player, game] = await sampleParcels();
  const days = Array.from({ length: 90 }, (_, ago) => dayOf(Date.now()) - ago);
  const charts = LEADERBOARDS.flatMap((board) =>
    (isDaily(board) ? days : [0]).map((day) => ({ board, day }))
  );

  for (let made = 0; made < games; made += CHART_LENGTH) {
    const entries = Array.from({ length: CHART_LENGTH }, (_, i) => (
      {
        format: 1,
        player: newSecret(),
        game: newSecret(),
        replay: newPublicId(),
        name: `Player ${i}`,
        at: Date.now(),
        score: 9000 + i,
        seconds: 99,
      } as const
    ));
    yield entries.flatMap((own) => [
      { ...player, id: own.player },
      { ...game, id: own.game, record: { ...game.record, player: own.player, replay: own.replay } },
    ]);
    const chart = charts.shift();
    if (chart) yield [{ type: "chart", ...chart, entries }];
  }
}

async function prepare(LIAN_KV: string, games: number, cleanup: AsyncDisposableStack) {
  const site = openSite(cleanup.use(await Deno.openKv(LIAN_KV)), Date.now, PATIENCE);
  for await (const parcels of population(games)) {
    await Promise.all(parcels.map((parcel) => unpackParcel(site.store, parcel)));
  }
  const megabytes = (await Deno.stat(LIAN_KV)).size / 1e6;
  const server = cleanup.use(await startServer({ LIAN_KV }));
  const figures = {
    alone: [] as number[],
    loaded: [] as number[],
    scores: [] as number[],
    memory: [] as number[],
  };
  return { site, server, megabytes, figures };
}

async function residentMegabytes(pid: number) {
  const { stdout } = await new Deno.Command("ps", { args: ["-o", "rss=", "-p", `${pid}`] }).output();
  return Number(new TextDecoder().decode(stdout)) * 1024 / 1e6;
}

using folder = scratchFolder();
await using cleanup = new AsyncDisposableStack();
console.log(`Storing ${MANY} games…`);
const many = await prepare(folder.file("many.sqlite3"), MANY, cleanup);
const few = await prepare(folder.file("few.sqlite3"), 100, cleanup);

// The two take turns at going first, and round 0 only warms them up.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { site, server, figures } of round % 2 ? [few, many] : [many, few]) {
    const clickMs = async (connections: number) => {
      const { selecting, matching } = await playRound(site, server.port, "script", {
        connections,
        games: Math.max(connections, 4),
      });
      return median([...selecting, ...matching].map(({ ms }) => ms));
    };
    const alone = await clickMs(1), loaded = await clickMs(32);
    figures.memory.push(await residentMegabytes(server.pid));
    const scores = await sendAll(
      server.port,
      Array(200).fill(requestBytes("GET", "/scores?board=link-basic")),
    );
    figures.memory.push(await residentMegabytes(server.pid));
    if (round === 0) continue;
    figures.alone.push(alone);
    figures.loaded.push(loaded);
    figures.scores.push(median(scores.map(({ ms }) => ms)));
  }
}

function row(name: string, figure: (of: typeof few) => number, digits: number, target: string) {
  return [
    name,
    figure(few).toFixed(digits),
    figure(many).toFixed(digits),
    (figure(many) / figure(few)).toFixed(2),
    target,
  ];
}

printTable([
  ["", "100 games", `${MANY.toLocaleString("en")} games`, "Ratio", "Target"],
  row("Click, 1 connection, p50 ms", ({ figures }) => median(figures.alone), 2, "ratio ≤ 1.2"),
  row("Click, 32 connections, p50 ms", ({ figures }) => median(figures.loaded), 2, "ratio ≤ 1.2"),
  row("Leaderboard of 100, p50 ms", ({ figures }) => median(figures.scores), 2, "ratio ≤ 1.2"),
  row("Server's largest RSS, MB", ({ figures }) => Math.max(...figures.memory), 0, "< 200"),
]);
console.log(`The large database takes ${many.megabytes.toFixed(0)} MB.`);
