/** How soon a partner's pair reaches the other screens: `deno task bench:together [rooms] [one]`. */
import assert from "node:assert/strict";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { findHint } from "../../core/link/hint.ts";
import { startKvConnect } from "../support/kv_connect.ts";
import { listen } from "../support/rooms.ts";
import { scratchFolder, type Server, startServer } from "../support/server.ts";
import { nextBoardUpdate, startTogether } from "../support/together.ts";
import { HTMX, type Send, Visitor } from "../support/visitor.ts";
import { cpuMs, percentile, printTable } from "./server/round.ts";

const ROOMS = Number(Deno.args[0] ?? 100), NAMES = ["Ann", "Bo", "Cy", "Di"];
/** The partners take turns, so each takes a pair every four seconds. */
const PAIRS = 20, PAIR_MS = 1000;
/** The rooms begin one after another, so the load rises while the server's code is still being compiled. */
const ROOMS_BEGIN_WITHIN_MS = 8000;

/** Sends a request again while the store is slow, as a page does. That wait counts. */
const sendTo = ({ origin }: Server): Send => async (path, init) => {
  while (true) {
    const reply = await fetch(origin + path, init);
    if (reply.status !== 503) return reply;
    await reply.text().then(() => sleep(200));
  }
};

const shownIn = (html: string) => /data-shown="([^"]+)"/.exec(html)![1];

/** Seats the partners on the servers in turn, each with an open stream. */
async function prepareRoom(servers: Server[]) {
  let seated = 0;
  const { url, games } = await startTogether(
    { visitor: () => new Visitor(sendTo(servers[seated++ % servers.length])) },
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
    const lastOfOthers = (PAIRS - 1) % NAMES.length === own ? PAIRS - 1 : PAIRS;
    for (let seen = 0; seen < lastOfOthers;) {
      const { html } = await nextBoardUpdate(stream), now = performance.now();
      // The partner's own click comes with no patch.
      if (!html) continue;
      partners[own].shown = shownIn(html);
      for (const pairs = Number(/data-score="(\d+)"/.exec(html!)![1]) / 10; seen < pairs; seen++) {
        if (seen % NAMES.length !== own) delays.push(now - sentAt[seen]);
      }
    }
  }

  async function click() {
    const start = performance.now() + Math.random() * ROOMS_BEGIN_WITHIN_MS;
    for (const [n, cell] of plan.slice(0, PAIRS).flat().entries()) {
      await sleep(Math.max(0, start + n * PAIR_MS / 2 - performance.now()));
      const partner = partners[(n >> 1) % NAMES.length], { url, send, shown } = partner;
      const headers = { ...HTMX, "lian-patch": shown, "idempotency-key": crypto.randomUUID() };
      if (n % 2) sentAt.push(performance.now());
      const reply = await send(url, {
        method: "POST",
        body: new URLSearchParams({ cell: `${cell}.1` }),
        headers,
      });
      assert.equal(reply.status, 200);
      partner.shown = shownIn(await reply.text());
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
