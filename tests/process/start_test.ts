import assert from "node:assert/strict";
import { readEnvironment } from "../../core/host/environment.ts";
import { createGame } from "../../core/play/create.ts";
import { newSecret } from "../../core/base/ids.ts";
import { openSite } from "../../core/play/site.ts";
import { eventually, runDeno, scratchFolder, START, startServer } from "../support/server.ts";
import { fields } from "../support/stored.ts";

const read = (variables: Record<string, string>) => readEnvironment(fields(variables));

Deno.test("with no settings, or blank ones, the server is local, limited, and keeps its file under data/", () => {
  const environment = read({});
  assert.deepEqual(environment.address, { port: 8000, hostname: "127.0.0.1" });
  assert.match(environment.database!, /data.lian\.sqlite3$/);
  assert.deepEqual([environment.rateLimited, environment.trustedProxies, environment.warnings], [
    true,
    undefined,
    [],
  ]);
  assert.deepEqual(read({ PORT: "", HOST: " ", LIAN_KV: "" }), environment);
});

Deno.test("each setting is read", () => {
  const { address, database, rateLimited, trustedProxies } = read({
    PORT: "80",
    HOST: "::1",
    LIAN_KV: "https://kv.example/",
    DENO_KV_ACCESS_TOKEN: "token",
    LIAN_RATE_LIMIT: "off",
    LIAN_TRUSTED_PROXIES: "2",
  });
  assert.deepEqual(address, { port: 80, hostname: "::1" });
  assert.deepEqual([database, rateLimited, trustedProxies], ["https://kv.example/", false, 2]);
  assert.equal(read({ LIAN_TRUSTED_PROXIES: "0" }).trustedProxies, 0);
});

Deno.test("a bad setting is refused by its name", () => {
  for (
    const setting of [
      "PORT=http",
      "PORT=65536",
      "PORT=-1",
      "LIAN_RATE_LIMIT=no",
      "LIAN_TRUSTED_PROXIES=yes",
      "LIAN_KV=redis://kv.example",
      "LIAN_KV=https://kv.example",
    ]
  ) {
    const [name, value] = setting.split("=");
    assert.throws(() => read({ [name]: value }), new RegExp(name));
  }
});

Deno.test("on Deno Deploy the platform chooses address and database, and a missing database is shouted about", () => {
  const attached = read({ DENO_DEPLOY: "true", DENO_KV_DEFAULT_PATH: "https://kv.example/" });
  assert.deepEqual([attached.address.hostname, attached.database, attached.warnings], [
    undefined,
    undefined,
    [],
  ]);
  assert.match(read({ DENO_DEPLOY: "true" }).warnings[0], /NO DATABASE/);
  assert.match(read({ DENO_DEPLOY: "true", LIAN_KV: "lian.sqlite3" }).warnings[0], /NO DATABASE/);
});

Deno.test("a server that cannot start says why in one line", async () => {
  using folder = scratchFolder();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await Deno.writeTextFile(folder.file("notes.txt"), "This is no database. ".repeat(99));
  const failures: [Record<string, string>, RegExp][] = [
    [{ PORT: "eighty" }, /^PORT must be .*\n$/],
    [{ PORT: `${taken.addr.port}`, LIAN_KV: ":memory:" }, /^Cannot listen at HOST and PORT: .*\n$/],
    [{ LIAN_KV: folder.file("notes.txt") }, /^Cannot open the database: .*\n$/],
  ];
  for (const [env, message] of failures) {
    const { code, output } = await runDeno(START, env);
    assert.equal(code, 1);
    assert.match(output, message);
  }
});

Deno.test("a server sweeps when it starts", async () => {
  using folder = scratchFolder();
  const LIAN_KV = folder.file("lian.sqlite3");
  using kv = await Deno.openKv(LIAN_KV);
  const id = await createGame(openSite(kv, () => 0), newSecret(), fields({ game: "lines" }));

  await using server = await startServer({ LIAN_KV });
  await eventually("the game is gone", async () => (await server.visitor().get(`/g/${id}`)).code === 404);
});

Deno.test("a KV Connect server that stops answering makes /healthz fail, not hang", async () => {
  const released = Promise.withResolvers<void>();
  await using silent = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    // It answers the handshake of KV Connect, and nothing after that.
    if (new URL(url).pathname === "/") {
      return Response.json({
        version: 2,
        databaseId: crypto.randomUUID(),
        endpoints: [{ url: `${url}data`, consistency: "strong" }],
        token: "made-up",
        expiresAt: new Date(Date.now() + 3_600_000),
      });
    }
    await released.promise;
    return new Response(null, { status: 503 });
  });
  try {
    const env = { LIAN_KV: `http://127.0.0.1:${silent.addr.port}`, DENO_KV_ACCESS_TOKEN: "made-up" };
    await using server = await startServer(env);
    assert.equal((await server.visitor().get("/healthz")).code, 503);
    await server.printed(/503 GET \/healthz: StoreUnavailable: no answer/);
  } finally {
    released.resolve();
  }
});
