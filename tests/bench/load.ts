/** Clicks and wins under load, beside the last release: `deno task bench:load [clicks|wins] [--short]`. */
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { checkOutRelease, RELEASES } from "../support/release.ts";
import { argsOf, scratchFolder, START, startServer } from "../support/server.ts";
import type { Sample } from "./server/connection.ts";
import { median, percentile, playRound, printTable, type Round, winAtOnce } from "./server/round.ts";

const { values: { short }, positionals: [only] } = parseArgs({
  args: Deno.args,
  options: { short: { type: "boolean" } },
  allowPositionals: true,
});
assert.ok([undefined, "clicks", "wins"].includes(only), "Usage: bench:load [clicks|wins] [--short]");

const RELEASE = RELEASES["0.2.0"];
const PLAYERS_PER_ROUND = 32;
/** V8 optimises a function that runs once a click only after some 20,000 clicks. */
const WARM_UP_ROUNDS = 4;
const CLICK_ROUNDS = short ? 3 : 9;
/** In a season, the leaderboards begin empty and each team wins once. The first three teams find room in the top 100. */
const TEAMS = 6, FILLING_TEAMS = 3;
const SEASONS = short ? 1 : 8;
const LEADERBOARD_TABLES = ["score", "score-histogram", "player-entries", "source"];

using folder = scratchFolder();
const releasedRoot = await checkOutRelease(RELEASE, folder.file("release"));
const releasedStart = argsOf(JSON.parse(await Deno.readTextFile(`${releasedRoot}/deno.json`)).tasks.start);
await using lian = await startSite("Lian", START, { zone: "UTC" });
await using released = await startSite(RELEASE, releasedStart.with(-1, `${releasedRoot}/main.ts`), {});
type Site = typeof lian;

if (only !== "wins") await compareClicks();
if (only !== "clicks") await compareWins();

/** A server on a database of its own, with teams of named players. `cookies` are those that its pages' script sets. */
async function startSite(name: string, args: string[], cookies: Record<string, string>) {
  const env = { LIAN_KV: folder.file(`${name}.sqlite3`), LIAN_RATE_LIMIT: "off" };
  const server = await startServer(env, args);
  const players = Array.from({ length: TEAMS * PLAYERS_PER_ROUND }, server.visitor);
  for (const [index, player] of players.entries()) {
    for (const [name, value] of Object.entries(cookies)) player.cookies.set(name, value);
    assert.equal((await player.post("/me", { name: `Mei ${index + 1}` })).code, 303);
  }
  const team = (turn: number) => players.slice(turn % TEAMS * PLAYERS_PER_ROUND).slice(0, PLAYERS_PER_ROUND);
  return { name, env, server, team, [Symbol.asyncDispose]: server[Symbol.asyncDispose] };
}

/** The contestants take turns, in an order that alternates, so that a busy spell of the machine slows them alike. */
async function takeTurns(turns: number, contestants: ((turn: number) => Promise<Round>)[]) {
  const rounds = new Map(contestants.map((play) => [play, [] as Round[]]));
  for (let turn = 0; turn < turns; turn++) {
    for (const play of turn % 2 ? contestants.toReversed() : contestants) {
      rounds.get(play)!.push(await play(turn));
    }
  }
  return [...rounds.values()];
}

async function compareClicks() {
  await using bare = await startServer(lian.env, ["run", "-A", "tests/bench/server/bare.ts"]);
  const plays = ({ server, team }: Site, target = server) => (turn: number) =>
    playRound(server, team(turn), PLAYERS_PER_ROUND, target);
  const contestants = [plays(lian), plays(released), ...short ? [] : [plays(lian, bare)]];
  const rounds = await takeTurns(WARM_UP_ROUNDS + CLICK_ROUNDS, contestants);
  const [ours, theirs, baseline] = rounds.map((own) => own.slice(WARM_UP_ROUNDS));

  const figuresOf = (own: Round[]) => [
    median(own.map(({ perSecond }) => perSecond)),
    cpuMsOf(own),
    ...timesOf(own.flatMap(({ clicks }) => clicks)),
    ...timesOf(own.flatMap(({ wins }) => wins)),
    median(own.flatMap(({ clicks }) => clicks.map(({ bytes }) => bytes))),
  ];
  console.log(`Whole games on ${PLAYERS_PER_ROUND} connections, ${CLICK_ROUNDS} rounds.`);
  printTable([
    ["Server", "Clicks/s", "CPU ms a click", "Click p50 ms", "p99", "Win p50 ms", "p99", "Reply p50 B"],
    ...baseline ? [["Bare", ...figuresOf(baseline).map(written)]] : [],
    ...comparison(figuresOf(ours), figuresOf(theirs)),
  ]);
  const ratios = ours.map(({ cpuMsPerClick }, turn) => written(cpuMsPerClick / theirs[turn].cpuMsPerClick));
  console.log(`The ratio of CPU time in each round: ${ratios.join(", ")}`);
}

async function compareWins() {
  const wins = (site: Site) => async (turn: number) => {
    if (turn % TEAMS === 0) await emptyLeaderboards(site);
    return winAtOnce(site.server, site.team(turn));
  };
  // The first season warms the servers up, and gives every player a history.
  const [ours, theirs] = await takeTurns((1 + SEASONS) * TEAMS, [wins(lian), wins(released)]);

  const figuresOf = (own: Round[]) =>
    [true, false].flatMap((filling) => {
      const rounds = own.slice(TEAMS).filter((_, turn) => turn % TEAMS < FILLING_TEAMS === filling);
      return [cpuMsOf(rounds), ...timesOf(rounds.flatMap(({ wins }) => wins))];
    });
  console.log(`${PLAYERS_PER_ROUND} wins at once, ${SEASONS * TEAMS * PLAYERS_PER_ROUND} in all.`);
  printTable([
    ["Server", "Filling: CPU ms a win", "p50 ms", "p99", "Full: CPU ms a win", "p50 ms", "p99"],
    ...comparison(figuresOf(ours), figuresOf(theirs)),
  ]);
}

async function emptyLeaderboards({ env }: Site) {
  using kv = await Deno.openKv(env.LIAN_KV);
  for (const table of LEADERBOARD_TABLES) {
    const deletion = kv.atomic();
    for await (const { key } of kv.list({ prefix: [table] })) deletion.delete(key);
    await deletion.commit();
  }
}

/** The mean, since Linux counts CPU time only in hundredths of a second. */
function cpuMsOf(rounds: Round[]) {
  return rounds.reduce((sum, { cpuMsPerClick }) => sum + cpuMsPerClick, 0) / rounds.length;
}

function timesOf(samples: Sample[]) {
  return [0.5, 0.99].map((share) => percentile(samples.map(({ ms }) => ms), share));
}

function comparison(ours: number[], theirs: number[]) {
  return [
    [lian.name, ...ours.map(written)],
    [released.name, ...theirs.map(written)],
    ["Ratio", ...ours.map((figure, column) => (figure / theirs[column]).toFixed(2))],
  ];
}

function written(figure: number) {
  return figure.toFixed(figure < 10 ? 2 : figure < 100 ? 1 : 0);
}
