import assert from "node:assert/strict";
import { findHint } from "../../../core/link/hint.ts";
import type { startServer } from "../../support/server.ts";
import { HTMX, type Visitor } from "../../support/visitor.ts";
import { connect, requestBytes, type Sample, sendAll } from "./connection.ts";

export type Server = Awaited<ReturnType<typeof startServer>>;

/** The most cells that a page sends in one post. */
const CELLS_PER_POST = 32;

export interface Round {
  perSecond: number;
  cpuMsPerClick: number;
  /** Every click, and among them the last of each game. */
  clicks: Sample[];
  wins: Sample[];
}

/**
 * Starts a ranked Basic game, and gives the requests that win it, as a page sends them. The winning click always has
 * a post of its own.
 */
export async function prepareGame(visitor: Visitor, cellsPerPost = 1) {
  const url = (await visitor.post("/games", { game: "link" })).response.headers.get("location")!;
  const page = await visitor.post(url, { do: "start" }, HTMX);
  const { plan, winnable } = findHint(page.board, "none", [])!;
  assert.equal(winnable, "yes");
  const cells = plan.flat().map((cell) => `cell=${cell}.1`), last = cells.pop()!, posts: string[] = [];
  while (cells.length > 0) posts.push(cells.splice(0, cellsPerPost).join("&"));

  const [preferences] = page.data("shown")!.split(".");
  const cookies = [...visitor.cookies].map((pair) => pair.join("=")).join("; ");
  const requests = [...posts, last].map((clicked, n) =>
    requestBytes(
      "POST",
      url,
      `seen=7.1.${n + 1}&layouts=1&${clicked}`,
      `Cookie: ${cookies}`,
      `Lian-Patch: ${preferences}.${n + 1}`,
      `Idempotency-Key: ${Math.random()}`,
    )
  );
  return { url, requests };
}

/**
 * The players play a game each, to the win and without a pause, shared among the connections. The games are dealt and
 * solved beforehand. `target` is a server on the same database that gets the clicks instead, and only commits.
 */
export async function playRound(
  server: Server,
  players: readonly Visitor[],
  connections = players.length,
  target = server,
): Promise<Round> {
  const urls: string[] = [], scripts: Uint8Array[][] = Array.from({ length: connections }, () => []);
  let clicksPerGame = 0;
  for (const [index, player] of players.entries()) {
    const { url, requests } = await prepareGame(player);
    urls.push(url);
    scripts[index % connections].push(...requests);
    clicksPerGame = requests.length;
  }

  const round = await timed(target, scripts.map((script) => () => sendAll(target.port, script)));
  if (target === server) await assertWon(server, urls);
  return { ...round, wins: round.clicks.filter((_, index) => (index + 1) % clicksPerGame === 0) };
}

/** Each player's game is played up to its last click. Only the last clicks are timed, and they are all sent at once. */
export async function winAtOnce(server: Server, players: readonly Visitor[]): Promise<Round> {
  using connections = new DisposableStack();
  const urls: string[] = [], lastClicks: (() => Promise<Sample[]>)[] = [];
  for (const player of players) {
    const { url, requests } = await prepareGame(player, CELLS_PER_POST), last = requests.pop()!;
    const connection = connections.use(await connect(server.port));
    for (const request of requests) await connection.send(request);
    urls.push(url);
    lastClicks.push(async () => [await connection.send(last)]);
  }

  const round = await timed(server, lastClicks);
  await assertWon(server, urls);
  return { ...round, wins: round.clicks };
}

async function timed(server: Server, clients: readonly (() => Promise<Sample[]>)[]) {
  const cpuBefore = cpuMs(server), began = performance.now();
  const clicks = (await Promise.all(clients.map((send) => send()))).flat();
  const perSecond = clicks.length / (performance.now() - began) * 1000;
  return { perSecond, cpuMsPerClick: (cpuMs(server) - cpuBefore) / clicks.length, clicks };
}

async function assertWon(server: Server, urls: readonly string[]) {
  for (const url of urls) assert.match((await server.visitor().get(url, HTMX)).html, /data-status="won"/);
}

/** All its threads' time, from Linux's count in hundredths of a second. */
export function cpuMs({ pid }: Server) {
  const fields = Deno.readTextFileSync(`/proc/${pid}/stat`).split(") ")[1].split(" ");
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

/** The most memory that it has held so far. */
export function peakMegabytes({ pid }: Server) {
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) * 1024 / 1e6;
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

/** Prints rows as a Markdown table. */
export function printTable(rows: readonly (readonly string[])[]) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows.toSpliced(1, 0, widths.map((width) => "-".repeat(width)))) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
