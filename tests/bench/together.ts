/** How soon a partner's pair reaches the other screens: `deno task bench:together [rooms] [one]`. */
import assert from "node:assert/strict";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { findHint } from "../../core/link/hint.ts";
import { startKvConnect } from "../support/kv_connect.ts";
import { listen } from "../support/rooms.ts";
import { scratchFolder, type Server, startServer } from "../support/server.ts";
import { nextBoardUpdate, startTogether } from "../support/together.ts";
import { HTMX, type Send } from "../support/visitor.ts";
import { cpuMs, percentile, printTable } from "./server/round.ts";

const ROOMS = Number(Deno.args[0] ?? 100), NAMES = ["Ann", "Bo", "Cy", "Di"];
/** The partners take turns, so each takes a pair every four seconds. */
const PAIRS = 16, PAIR_MS = 1000;

const sendTo = ({ origin }: Server): Send => (path, init) => fetch(origin + path, init);

/** Seats the partners on the servers in turn, each with an open stream. */
async function prepareRoom(servers: Server[]) {
  let seated = 0;
  const { url, games } = await startTogether(
    { visitor: () => servers[seated++ % servers.length].visitor() },
    NAMES,
  );
  const partners = await Promise.all(games.map(async (game, i) => {
    const send = sendTo(servers[i % servers.length]), stream = await listen(send, url, game.visitor);
    await nextBoardUpdate(stream);
    return { url: game.url, shown: game.page.data("shown")!, send, stream };
  }));
  return { partners, plan: findHint(games[0].page.board, "none", [])!.plan };
}

/** A delay runs from the sending of a pair's second click until another partner's stream has brought the new board. */
async function play({ partners, plan }: Awaited<ReturnType<typeof prepareRoom>>, delays: number[]) {
  const sentAt: number[] = [];

  async function follow(own: number) {
    await using stream = partners[own].stream;
    for (let seen = 0; seen < PAIRS;) {
      const { html } = await nextBoardUpdate(stream), now = performance.now();
      partners[own].shown = /data-shown="([^"]+)"/.exec(html!)![1];
      for (const pairs = Number(/data-score="(\d+)"/.exec(html!)![1]) / 10; seen < pairs; seen++) {
        if (seen % NAMES.length !== own) delays.push(now - sentAt[seen]);
      }
    }
  }

  async function click() {
    const start = performance.now() + Math.random() * PAIR_MS;
    for (const [n, cell] of plan.slice(0, PAIRS).flat().entries()) {
      await sleep(Math.max(0, start + n * PAIR_MS / 2 - performance.now()));
      const { url, send, shown } = partners[(n >> 1) % NAMES.length];
      const headers = { ...HTMX, "lian-patch": shown, "idempotency-key": crypto.randomUUID() };
      const post = () =>
        send(url, { method: "POST", body: new URLSearchParams({ cell: `${cell}.1` }), headers });
      if (n % 2) sentAt.push(performance.now());
      let reply = await post();
      // A page sends its post again when the store is slow, and that wait counts.
      while (reply.status === 503) reply = await reply.text().then(() => sleep(200)).then(post);
      assert.equal(reply.status, 200, await reply.text());
    }
  }

  await Promise.all([click(), ...partners.map((_, own) => follow(own))]);
}

async function measure(name: string, env: Record<string, string>, processes: number) {
  await using stack = new AsyncDisposableStack();
  const servers: Server[] = [], rooms = [], delays: number[] = [];
  while (servers.length < processes) {
    servers.push(stack.use(await startServer({ ...env, LIAN_RATE_LIMIT: "off" })));
  }
  while (rooms.length < ROOMS) {
    const batch = Array.from({ length: Math.min(5, ROOMS - rooms.length) }, () => prepareRoom(servers));
    rooms.push(...await Promise.all(batch));
  }

  const cpu = () => servers.reduce((sum, server) => sum + cpuMs(server), 0);
  const cpuBefore = cpu(), began = performance.now();
  await Promise.all(rooms.map((room) => play(room, delays)));
  assert.equal(delays.length, ROOMS * PAIRS * (NAMES.length - 1));
  const busy = `${(100 * (cpu() - cpuBefore) / (performance.now() - began)).toFixed(0)}%`;
  return [
    name,
    ...[0.5, 0.99].map((share) => percentile(delays, share).toFixed(0)),
    busy,
    loadavg()[0].toFixed(1),
  ];
}

using folder = scratchFolder();
console.log(`${ROOMS} rooms of ${NAMES.length} partners, who take ${PAIRS} pairs, one every ${PAIR_MS} ms.`);
const table = [
  ["", "p50 ms", "p99 ms", "CPU", "Machine's load"],
  await measure("One process", { LIAN_KV: folder.file("one.sqlite3") }, 1),
];
if (Deno.args[1] !== "one") {
  console.log(`One process: p99 ${table[1][2]} ms. KV Connect is next.`);
  await using remote = startKvConnect();
  table.push(await measure("Two processes, KV Connect", remote.env, 2));
}
printTable(table);
