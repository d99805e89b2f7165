/**
 * How soon a racer's move reaches the rivals, and what rooms cost: `deno task bench:rooms [rooms] [pairs] [one] [battle]`.
 * With `one`, it measures only one process. With `battle`, it measures how soon an attack reaches its target instead.
 */
import assert from "node:assert/strict";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { findHint } from "../../core/link/hint.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { startKvConnect } from "../support/kv_connect.ts";
import { gameIn, gather, getReady, listen, startRace, statusOf } from "../support/rooms.ts";
import { scratchFolder, type Server, startServer } from "../support/server.ts";
import { openTestSite } from "../support/site.ts";
import { HTMX, type Send } from "../support/visitor.ts";
import { battle } from "./server/battle.ts";
import { metered } from "./server/metered.ts";
import { cpuMs, peakMegabytes, percentile, printTable } from "./server/round.ts";

const [rooms = 100, pairs] = Deno.args.map(Number).filter(Number.isFinite);
const ONE_ONLY = Deno.args.includes("one"), IS_BATTLE = Deno.args.includes("battle");
const ROOMS = rooms, PAIRS = Math.min(pairs ?? (IS_BATTLE ? 34 : 20), 47);
const NAMES = ["Ann", "Bo", "Cy", "Di"], MOVE_MS = 2000;
/** Every sixth pair earns an item. Battles that all began at one moment would send all their attacks at one moment too. */
const BATTLES_BEGIN_WITHIN_MS = 6 * MOVE_MS;
/** V8 takes this long to optimise a new server's code. The attacks of that time are reported apart. */
const WARM_UP_MS = 40_000;
const IDLE = { rooms: Math.ceil(ROOMS * 2.5), streamsEach: 4, ms: 10_000 };

const sendTo = ({ origin }: Server): Send => (path, init) => fetch(origin + path, init);

/** Seats the racers on the servers in turn, and gives each the posts that remove pairs, a tile to a post. */
async function prepareRoom(servers: Server[]) {
  let seated = 0;
  const site = { visitor: () => servers[seated++ % servers.length].visitor() };
  const { url, people } = await gather(site, NAMES, {
    game: "link",
    kind: IS_BATTLE ? "battle" : "race",
    seconds: 3600,
  });
  await getReady(url, people);
  return async () => {
    const games = await Promise.all(people.map((person) => gameIn(person, url)));
    const { plan } = findHint(games[0].page.board, "none", [])!;
    // A racer's stream is open before the first move.
    const racers = await Promise.all(games.map(async (game, i) => {
      const send = sendTo(servers[i % servers.length]), stream = await listen(send, url, game.visitor);
      await stream.nextEvent();
      return { url: game.url, shown: game.page.data("shown")!, send, stream };
    }));
    return { racers, plan };
  };
}

type Room = Awaited<ReturnType<Awaited<ReturnType<typeof prepareRoom>>>>;

/** A delay runs from the sending of a pair's second click to the moment when a rival's stream has shown it. */
async function race({ racers, plan }: Room, delays: number[], clicks: number[]) {
  const sentAt: number[][] = racers.map(() => []);

  async function follow(own: number) {
    await using stream = racers[own].stream;
    for (const seen = racers.map(() => 0); Math.min(...seen) < PAIRS;) {
      const seats = (await stream.nextEvent())!.matchAll(/data-progress="(\d+)"/g), now = performance.now();
      for (const [rival, [, progress]] of [...seats].entries()) {
        for (; seen[rival] < Number(progress); seen[rival]++) {
          if (rival !== own) delays.push(now - sentAt[rival][seen[rival]]);
        }
      }
    }
  }

  async function play(own: number) {
    const { url, send } = racers[own], start = performance.now() + 1000 + Math.random() * MOVE_MS;
    let { shown } = racers[own];
    for (const [n, cell] of plan.slice(0, PAIRS).flat().entries()) {
      await sleep(Math.max(0, start + n * MOVE_MS / 2 - performance.now()));
      const sent = performance.now(), body = new URLSearchParams({ cell: `${cell}.1` });
      if (n % 2) sentAt[own].push(sent);
      const headers = { ...HTMX, "lian-patch": shown, "idempotency-key": crypto.randomUUID() };
      const post = () => send(url, { method: "POST", body, headers });
      let reply = await post();
      // As the page does when the store is slow. The wait counts.
      while (reply.status === 503) reply = await reply.text().then(() => sleep(200)).then(post);
      assert.equal(reply.status, 200);
      shown = /data-shown="([^"]+)"/.exec(await reply.text())![1];
      clicks.push(performance.now() - sent);
    }
  }

  await Promise.all(racers.flatMap((_, own) => [follow(own), play(own)]));
}

async function measureRaces(name: string, env: Record<string, string>, processes = 1) {
  await using stack = new AsyncDisposableStack();
  const servers: Server[] = [], counting = [], rooms: Room[] = [];
  while (servers.length < processes) {
    servers.push(stack.use(await startServer({ ...env, LIAN_RATE_LIMIT: "off" })));
  }
  for (let i = 0; i < ROOMS; i++) counting.push(await prepareRoom(servers));
  await sleep(3000);
  for (const open of counting) rooms.push(await open());

  const delays: number[] = [], clicks: number[] = [], busy = cpuMeter(servers);
  const spread = (ms: number[]) => [0.5, 0.99].map((share) => percentile(ms, share).toFixed(0)).join(" / ");
  if (IS_BATTLE) {
    const warmUp = setTimeout(() => {
      console.log(
        `${name}, while it warms up: ${spread(delays.splice(0))} ms, clicks ${spread(clicks.splice(0))}.`,
      );
    }, WARM_UP_MS);
    await Promise.all(rooms.map(async ({ racers }, index) => {
      await sleep(index / ROOMS * BATTLES_BEGIN_WITHIN_MS);
      await battle(racers, PAIRS, MOVE_MS, delays, clicks);
    }));
    clearTimeout(warmUp);
    console.log(`${name}: ${delays.length} attacks, at a load average of ${loadavg()[0].toFixed(1)}.`);
  } else {
    await Promise.all(rooms.map((room) => race(room, delays, clicks)));
    assert.equal(delays.length, ROOMS * PAIRS * NAMES.length * (NAMES.length - 1));
  }
  return [name, spread(delays), spread(clicks), busy(), Math.max(...servers.map(peakMegabytes)).toFixed(0)];
}

async function measureIdle(env: Record<string, string>) {
  await using server = await startServer({ ...env, LIAN_RATE_LIMIT: "off" });
  await using streams = new AsyncDisposableStack();
  for (let i = 0; i < IDLE.rooms; i++) {
    const { url } = await gather(server, ["Ann"]);
    for (let n = 0; n < IDLE.streamsEach; n++) {
      await streams.use(await listen(sendTo(server), url)).nextEvent();
    }
  }
  const busy = cpuMeter([server]);
  await sleep(IDLE.ms);
  const name = `${IDLE.rooms * IDLE.streamsEach} idle streams in ${IDLE.rooms} rooms`;
  return [name, "", "", busy(), peakMegabytes(server).toFixed(0)];
}

/** The share of one core that the servers use from now on. */
function cpuMeter(servers: Server[]) {
  const total = () => servers.reduce((sum, server) => sum + cpuMs(server), 0);
  const before = total(), began = performance.now();
  return () => `${(100 * (total() - before) / (performance.now() - began)).toFixed(0)}%`;
}

/** Four racers clear 8 × 12, each with a stream, and each move is shown before the next is made. */
async function measureUnits() {
  const used = { reads: 0, writes: 0 };
  using site = await openTestSite({ wrap: (kv) => metered(kv, used) });
  const { url, people, games } = await startRace(site, NAMES, { game: "link" });
  await using streams = new AsyncDisposableStack();
  const opened = await Promise.all(people.map((person) => listen(site.app.request, url, person)));
  const [stream] = opened.map((stream) => streams.use(stream));
  await stream.until();
  while (games[0].page.status === "playing") {
    for (const game of games) {
      await game.click(...findRemovablePair(game.page.board)!);
      await stream.until();
    }
  }
  assert.equal(statusOf(await people[0].get(url)), "done");
  return used;
}

using folder = scratchFolder();
console.log(
  `${ROOMS} rooms of ${NAMES.length} racers, each removing ${PAIRS} pairs, one every ${MOVE_MS} ms.`,
);
const table = [
  ["", "To rivals p50 / p99 ms", "Click p50 / p99 ms", "CPU", "Peak MB"],
  await measureRaces("One process", { LIAN_KV: folder.file("one.sqlite3") }),
];
if (ONE_ONLY) printTable(table);
else if (IS_BATTLE) {
  await using remote = startKvConnect();
  printTable([...table, await measureRaces("Two processes, KV Connect", remote.env, 2)]);
} else {
  await using remote = startKvConnect();
  printTable([
    ...table,
    await measureRaces("Two processes, one file", { LIAN_KV: folder.file("two.sqlite3") }, 2),
    await measureRaces("Two processes, KV Connect", remote.env, 2),
    await measureIdle({ LIAN_KV: folder.file("idle.sqlite3") }),
  ]);
  const { reads, writes } = await measureUnits();
  console.log(`A race of four on 8 × 12, from an empty room: ${reads} read units and ${writes} write units.`);
}
