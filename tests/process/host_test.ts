import assert from "node:assert/strict";
import { inTime } from "../support/deadline.ts";
import { eventually, START, startServer } from "../support/server.ts";

const unix = { ignore: Deno.build.os === "windows" };
const SMALL_HOST = START.with(-1, "tests/support/small_host.ts");

const connect = (port: number) => Deno.connect({ hostname: "127.0.0.1", port });

/** Sends a request's head as it is, which `fetch` would not, and gives the answer's status. */
async function statusOf(connection: Deno.Conn, ...head: string[]) {
  await connection.write(new TextEncoder().encode([...head, "\r\n"].join("\r\n")));
  const buffer = new Uint8Array(65_536);
  await inTime("the server answered", connection.read(buffer));
  return Number(new TextDecoder().decode(buffer).split(" ")[1]);
}

Deno.test("a request that names no possible host gets 400", async () => {
  await using server = await startServer({ LIAN_KV: ":memory:" });
  async function ask(target: string, host: string) {
    using connection = await connect(server.port);
    return await statusOf(connection, `GET ${target} HTTP/1.1`, `Host: ${host}`);
  }

  const unparsable = ["a b", "a:99999", "a:b", "[::1", "[1]", "1.2.3.4.5", "xn--a", "%", "a".repeat(5000)];
  const moreThanAHost = ["a/healthz?", "a?", "a#", "user@a", "a\\b"];
  for (const host of [...unparsable, ...moreThanAHost]) assert.equal(await ask("/", host), 400, host);
  for (const target of ["http://a:99999/", "http://user@a/"]) assert.equal(await ask(target, "a"), 400);

  for (const host of ["localhost", "Lian.Example.:443", "my_app:8000", "[::1]:80", "xn--fiq228c.example"]) {
    assert.equal(await ask("/", host), 200, host);
  }
  assert.doesNotMatch(server.output(), /Error/);
});

Deno.test("a server that runs out of file descriptors serves whom it has, and recovers", unix, async () => {
  const limited = ["-c", 'ulimit -n 128 && exec "$@"', "sh", Deno.execPath(), ...START];
  await using server = await startServer({ LIAN_KV: ":memory:" }, limited, "sh");
  const game = await server.visitor().start({ game: "lines" });
  const health = ["GET /healthz HTTP/1.1", "Host: localhost"];
  using early = await connect(server.port);
  assert.equal(await statusOf(early, ...health), 200);

  const idle = await Promise.allSettled(Array.from({ length: 128 }, () => connect(server.port)));
  await server.printed(/Cannot take connections.*Too many open files/);
  assert.equal(await statusOf(early, ...health), 200);

  for (const attempt of idle) if (attempt.status === "fulfilled") attempt.value.close();
  await eventually("a new connection is served", async () => {
    using late = await connect(server.port).catch(() => null);
    return late !== null && await statusOf(late, ...health).catch(() => 0) === 200;
  });
  assert.equal((await game.press("resign")).status, "over");
  server.signal("SIGTERM");
  assert.equal((await server.exited).code, 0);
});

Deno.test("once writing is given up, a worker still starts, time after time, and cannot write", async () => {
  await using server = await startServer({}, SMALL_HOST);
  for (let start = 0; start < 2; start++) {
    assert.match(await (await fetch(`${server.origin}/worker`)).text(), /^write: (prompt|denied)$/);
  }
});

Deno.test("the stop signal lets an open stream end in good order", unix, async () => {
  await using server = await startServer({}, SMALL_HOST);
  const stream = await fetch(`${server.origin}/events`);
  server.signal("SIGTERM");
  assert.equal(await stream.text(), "data: open\n\ndata: closed\n\n");
  assert.equal((await server.exited).code, 0);
});
