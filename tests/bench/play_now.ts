/** A burst of presses on two instances, and how soon everyone races: `deno task bench:play-now [presses]`. */
import assert from "node:assert/strict";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { startKvConnect } from "../support/kv_connect.ts";
import { scratchFolder, type Server, startServer } from "../support/server.ts";
import { peakMegabytes, percentile, printTable } from "./server/round.ts";

const PRESSES = Number(Deno.args[0] ?? 400);

/**
 * Does what the page does: it presses, opens the room and its stream, fetches the board's cover when the countdown
 * begins, and the board when that says so. It reads with regular expressions, to leave the cores to the servers.
 */
async function visit({ origin }: Server, delayMs: number) {
  await sleep(delayMs);
  const pressed = performance.now(), body = new URLSearchParams({ game: "link" });
  const answer = await fetch(`${origin}/play`, { method: "POST", body, redirect: "manual" });
  assert.equal(answer.status, 303, await answer.text());
  const seated = performance.now() - pressed, room = answer.headers.get("location")!;
  const cookie = answer.headers.getSetCookie().map((line) => line.split(";")[0]).join("; ");
  const get = async (path: string, headers = {}) =>
    (await fetch(origin + path, { headers: { cookie, ...headers } })).text();

  let page = await get(room);
  const stop = new AbortController();
  const stream = await fetch(`${origin}${room}/events`, { headers: { cookie }, signal: stop.signal });
  assert.equal(stream.status, 200);
  const reader = stream.body!.pipeThrough(new TextDecoderStream()).getReader();
  while (!page.includes('id="play"')) {
    if ((await reader.read()).value!.includes("data-of-round")) {
      page = await get(room, { "hx-request": "true" });
    }
  }
  const game = /id="play"[^>]*action="([^"]+)"/.exec(page)![1];
  while (!page.includes("data-kind")) {
    await sleep(Number(/load delay:(\d+)ms/.exec(page)![1]));
    page = await get(game, { "hx-request": "true" });
  }
  return { room, game, seated, racing: performance.now() - pressed, stop };
}

async function measure(name: string, env: Record<string, string>) {
  await using first = await startServer(env);
  await using second = await startServer(env);
  const servers = [first, second];
  const visits = await Promise.all(
    Array.from({ length: PRESSES }, (_, i) => visit(servers[i % 2], 1000 * i / PRESSES)),
  );
  for (const { stop } of visits) stop.abort();

  const rooms = Map.groupBy(visits, ({ room }) => room);
  assert.equal(new Set(visits.map(({ game }) => game)).size, PRESSES);
  for (const [room, people] of rooms) {
    const page = await (await fetch(first.origin + room)).text();
    assert.equal(page.match(/data-rival="person"/g)!.length, people.length);
  }
  const spread = (ms: number[]) =>
    [percentile(ms, 0.5), Math.max(...ms)].map((one) => (one / 1000).toFixed(2)).join(" / ");
  const peak = Math.max(...servers.map(peakMegabytes)).toFixed(0);
  return [
    name,
    spread(visits.map(({ seated }) => seated)),
    spread(visits.map(({ racing }) => racing)),
    `${rooms.size}`,
    peak,
  ];
}

using folder = scratchFolder();
await using remote = startKvConnect();
console.log(`${PRESSES} presses in one second, on two instances. Load before: ${loadavg()[0].toFixed(1)}.`);
printTable([
  ["", "Seated p50 / last s", "Racing p50 / last s", "Rooms", "Peak MB"],
  await measure("One file", { LIAN_KV: folder.file("one.sqlite3") }),
  await measure("KV Connect", remote.env),
]);
