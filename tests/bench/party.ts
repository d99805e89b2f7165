/**
 * Parties of 100 on real servers, with the default limits on: `deno task bench:party [pairs] [parties] [local|remote]`.
 * `local` measures only one process, and `remote` only KV Connect.
 */
import assert from "node:assert/strict";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { serialize } from "node:v8";
import { newSecret } from "../../core/base/ids.ts";
import { findHint } from "../../core/link/hint.ts";
import { withResult } from "../../core/match/match.ts";
import { newRoom } from "../../core/rooms/act.ts";
import { withRound } from "../../core/rooms/rounds.ts";
import { withPerson } from "../../core/rooms/seats.ts";
import { DEFAULT_OPTIONS } from "../../core/rooms/options.ts";
import { startKvConnect } from "../support/kv_connect.ts";
import { race } from "../support/matches.ts";
import { Page } from "../support/page.ts";
import { namesFor } from "../support/party.ts";
import { scratchFolder, type Server, startServer } from "../support/server.ts";
import { cpuMs, peakMegabytes, percentile, printTable } from "./server/round.ts";

const PAIRS = Math.min(Number(Deno.args[0] ?? 6), 47), PARTIES = Number(Deno.args[1] ?? 10);
const RACERS = 100, MOVE_MS = 2000;
const BOARD = { game: "link", rows: "8", cols: "12", seconds: "3600" };
/** A server that falls behind gets no new click this long after the last was due, so that a run's length is bounded. */
const GRACE_MS = 3000;

/** A browser at one address. It reads answers with patterns, since parsing them would cost more than the server does. */
class Client {
  #cookie = "";
  constructor(readonly server: Server, readonly address: string, readonly signal: AbortSignal) {}

  async request(path: string, form?: Record<string, string>, more: Record<string, string> = {}) {
    const key = form && { "hx-request": "true", "idempotency-key": crypto.randomUUID() };
    const headers = { "cookie": this.#cookie, "x-forwarded-for": this.address, ...key, ...more };
    const init = { headers, redirect: "manual", signal: this.signal } as const;
    while (true) {
      const body = form && { method: "POST", body: new URLSearchParams(form) };
      const response = await fetch(this.server.origin + path, { ...init, ...body });
      this.#cookie = /player=[^;]+/.exec(response.headers.getSetCookie().join())?.[0] ?? this.#cookie;
      if (response.status < 400) return response;
      // As the page does when the store is slow. The wait counts.
      assert.equal(response.status, 503, await response.text());
      await sleep(200);
    }
  }

  async text(...request: Parameters<Client["request"]>) {
    return (await this.request(...request)).text();
  }

  async create(path: string, form: Record<string, string>) {
    const response = await this.request(path, form, { "hx-request": "false" });
    await response.text();
    return response.headers.get("location")!;
  }

  /** Reads a stream until the run ends. */
  async follow(path: string, onChunk: (chunk: Uint8Array) => void) {
    const { body } = await this.request(path);
    body!.pipeTo(new WritableStream({ write: onChunk })).catch((error) =>
      this.signal.aborted || console.error(`A stream failed: ${error}`)
    );
  }
}

const planFor = (html: string) =>
  findHint(new Page(new Response(), html).board, "none", [])!.plan.slice(0, PAIRS);
const shownIn = (html: string) => /data-shown="([^"]+)"/.exec(html)![1];

async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Clicks a tile each second. It notes each click's time, and when each pair's second click was sent. */
async function play(
  client: Client,
  url: string,
  html: string,
  cells: number[],
  clicks: number[],
  sentAt: number[] = [],
) {
  const start = performance.now() + Math.random() * MOVE_MS;
  for (const [n, cell] of cells.entries()) {
    await sleep(Math.max(0, start + n * MOVE_MS / 2 - performance.now()));
    if (performance.now() > start + PAIRS * MOVE_MS + GRACE_MS) return;
    if (n % 2) sentAt.push(performance.now());
    clicks.push(
      await timed(async () =>
        html = await client.text(url, { cell: `${cell}.1` }, { "lian-patch": shownIn(html) })
      ),
    );
  }
}

/** One address's party. Its people arrive within a second, each on the next server. */
async function gatherParty(newClient: (index: number) => Client) {
  const host = newClient(0), url = await host.create("/rooms", { ...BOARD, seats: `${RACERS}`, play: "off" });
  const racers = namesFor(RACERS).map((name, i) => ({
    name,
    client: newClient(i),
    bytes: 0,
    sentAt: [] as number[],
    seen: 0,
  }));
  const bySeat = new Map<string, typeof racers[number]>(), delays: number[] = [], decoder = new TextDecoder();
  let unread = "", screenBytes = 0;
  await newClient(0).follow(`${url}/screen/events`, (chunk) => {
    const messages = (unread + decoder.decode(chunk, { stream: true })).split("\n\n"),
      now = performance.now();
    unread = messages.pop()!;
    for (const message of messages) {
      screenBytes = Math.max(screenBytes, message.length);
      for (const [, seat, pairs] of message.matchAll(/data-seat="(\d+)"[^>]*data-progress="(\d+)"/g)) {
        const racer = bySeat.get(seat);
        while (racer && racer.seen < Number(pairs)) delays.push(now - racer.sentAt[racer.seen++]);
      }
    }
  });

  const joinMs = await timed(() =>
    Promise.all(racers.map(async (racer, i) => {
      await sleep(i * 1000 / RACERS);
      await racer.client.text(url);
      const html = await racer.client.text(url, { do: "join", name: racer.name });
      bySeat.set(/data-seat="(\d+)"[^>]*aria-current/.exec(html)![1], racer);
    }))
  );
  assert.equal(bySeat.size, RACERS);
  await Promise.all(
    racers.map((racer) => racer.client.follow(`${url}/events`, (chunk) => racer.bytes += chunk.length)),
  );
  return { host, url, racers, delays, joinMs, screenBytes: () => screenBytes };
}

type Racer = Awaited<ReturnType<typeof gatherParty>>["racers"][number];
type Racing = { racer: Racer; url: string; html: string; cells: number[] };

async function withServers<T>(
  remote: boolean,
  measure: (servers: Server[], signal: AbortSignal) => Promise<T>,
) {
  using folder = scratchFolder();
  await using stack = new AsyncDisposableStack();
  const env = remote ? stack.use(startKvConnect()).env : { LIAN_KV: folder.file("lian.sqlite3") };
  const servers = await Promise.all(Array.from({ length: remote ? 2 : 1 }, () => startServer(env)));
  const stop = new AbortController();
  for (const server of servers) stack.use(server);
  stack.defer(() => {
    stop.abort();
    const complaints = servers.flatMap(({ output }) =>
      output().match(/^.*(error|cannot|failed).*$/gim) ?? []
    );
    for (const line of complaints.slice(0, 3)) console.error(line);
  });
  return await measure(servers, stop.signal);
}

const spread = (ms: number[]) => [0.5, 0.99].map((share) => percentile(ms, share)?.toFixed(1)).join(" / ");
const cpuOf = (servers: Server[]) => servers.reduce((sum, server) => sum + cpuMs(server), 0);

/** As many people as a party, at the same pace, each alone. */
async function measureSolo(servers: Server[], signal: AbortSignal) {
  const clicks: number[] = [];
  const games = await Promise.all(Array.from({ length: RACERS }, async (_, i) => {
    const client = new Client(servers[i % servers.length], "192.0.2.1", signal);
    const url = await client.create("/games", { ...BOARD, seed: "party" });
    return { client, url, html: await client.text(url, { do: "start" }) };
  }));
  const cells = planFor(games[0].html).flat();
  const cpuBefore = cpuOf(servers);
  await Promise.all(games.map(({ client, url, html }) => play(client, url, html, cells, clicks)));
  const cpuEach = (cpuOf(servers) - cpuBefore) / clicks.length;
  return { "Click p50 / p99 ms": spread(clicks), "CPU ms for each click": cpuEach.toFixed(1) };
}

async function measureParties(count: number, servers: Server[], signal: AbortSignal) {
  const parties = [];
  while (parties.length < count) {
    const address: string = `192.0.2.${parties.length + 1}`;
    parties.push(await gatherParty((i) => new Client(servers[i % servers.length], address, signal)));
  }
  const startMs = [];
  for (const { host, url } of parties) startMs.push(await timed(() => host.text(url, { do: "start" })));
  await sleep(3000);
  const games: Racing[] = [], clicks: number[] = [];
  for (const { url, racers } of parties) {
    const pages = await Promise.all(
      racers.map(({ client }) => client.text(url, undefined, { "hx-request": "true" })),
    );
    const cells = planFor(pages[0]).flat();
    games.push(
      ...racers.map((racer, i) => ({ racer, cells, html: pages[i], url: /\/g\/[\w-]+/.exec(pages[i])![0] })),
    );
  }

  const cpuBefore = cpuOf(servers);
  for (const { racer } of games) racer.bytes = 0;
  const raceMs = await timed(() =>
    Promise.all(
      games.map(({ racer, url, html, cells }) => play(racer.client, url, html, cells, clicks, racer.sentAt)),
    )
  );
  const cpu = (cpuOf(servers) - cpuBefore) / raceMs,
    bytes = Math.max(...games.map(({ racer }) => racer.bytes));
  const unshown = () => games.reduce((sum, { racer }) => sum + racer.sentAt.length - racer.seen, 0);
  for (const deadline = performance.now() + GRACE_MS; unshown() > 0 && performance.now() < deadline;) {
    await sleep(50);
  }
  const movesUnshown = unshown();
  const endMs = [];
  for (const { host, url } of parties) {
    endMs.push(
      await timed(async () => assert.match(await host.text(url, { do: "end" }), /data-status="done"/)),
    );
  }

  screenMessageBytes = parties[0].screenBytes();
  return {
    "All seated, ms": Math.max(...parties.map(({ joinMs }) => joinMs)).toFixed(0),
    "Start / end, ms": [startMs, endMs].map((ms) => Math.max(...ms).toFixed(0)).join(" / "),
    "To the big screen p50 / p99 ms": spread(parties.flatMap(({ delays }) => delays)),
    "Moves not shown in time": `${movesUnshown}`,
    "Click p50 / p99 ms": spread(clicks),
    "CPU ms for each click": (cpu * raceMs / clicks.length).toFixed(1),
    "Clicks made": `${(100 * clicks.length / (games.length * PAIRS * 2)).toFixed(0)}%`,
    "A racer's stream, kB/s": (bytes / raceMs).toFixed(1),
    "CPU, of one core": `${(100 * cpu).toFixed(0)}%`,
    "Peak MB": Math.max(...servers.map(peakMegabytes)).toFixed(0),
  };
}

/** The stored sizes of a room and of its ended match, if a room could have this many seats. */
function recordBytes(seats: number) {
  const now = Date.now(), moment = { now, heard: new Map(), newSecret };
  let room = newRoom("ABCD2345", race(BOARD), DEFAULT_OPTIONS, "host", now);
  room = { ...room, host: "host", options: { ...room.options, seats } };
  while (room.seats.length < seats) room = withPerson(room, newSecret(), moment);
  const match = withRound(room, moment).match!;
  const progress = { amount: 48, reachedAt: now, finishedAt: now, cleared: true, cells: "", cols: 12 };
  const ended = withResult(match, match.participants.map(() => ({ ...progress, replay: newSecret() })), now);
  return [room, ended].map((record) => serialize(record).length);
}

function report(name: string, figures: Record<string, string>) {
  console.log();
  printTable([[name, ""], ...Object.entries(figures), ["Load average", loadavg()[0].toFixed(1)]]);
}

let screenMessageBytes = 0;
console.log(`Each racer removes ${PAIRS} pairs, one every ${MOVE_MS} ms.`);
for (const remote of Deno.args[2] ? [Deno.args[2] === "remote"] : [false, true]) {
  console.log(`\n${remote ? "Two processes, KV Connect" : "One process"}`);
  report("100 alone", await withServers(remote, measureSolo));
  for (const count of new Set([1, PARTIES])) {
    report(`Parties: ${count}`, await withServers(remote, (...run) => measureParties(count, ...run)));
  }
}
const [room, match] = recordBytes(1000).map((bytes) => (bytes / 1000).toFixed(0));
console.log(
  `\nWith 1,000 seats a room would take ${room} kB and its match ${match} kB, and KV allows 65.5 kB.`,
);
console.log(
  `A message to the big screen has up to ${(screenMessageBytes / 1000).toFixed(0)} kB for 100 seats.`,
);
