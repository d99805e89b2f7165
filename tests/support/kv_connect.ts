/** A KV Connect server round denokv's own SQLite engine, which is the native addon of `@deno/kv`. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import "@deno/kv";

/**
 * The addon's interface, which takes and gives the protocol's bytes. The package does not export it, so its version is
 * pinned.
 */
interface Engine {
  open(path: string, inMemory: boolean, debug: false): number;
  close(database: number, debug: false): void;
  snapshotRead(database: number, request: Uint8Array, debug: false): Promise<Uint8Array<ArrayBuffer>>;
  atomicWrite(database: number, request: Uint8Array, debug: false): Promise<Uint8Array<ArrayBuffer>>;
  startWatch(database: number, request: Uint8Array, debug: false): Promise<number>;
  dequeueNextWatchMessage(database: number, watch: number, debug: false): Promise<Uint8Array | undefined>;
  endWatch(database: number, watch: number, debug: false): void;
}

const engine: Engine = createRequire(fileURLToPath(import.meta.resolve("@deno/kv")))("./_napi_index.cjs");
const TOKEN = "made-up-token";
const PROTOBUF = { headers: { "Content-Type": "application/x-protobuf" } };

/** Each message of a watch follows its length. */
function framed(message: Uint8Array) {
  const frame = new Uint8Array(4 + message.length);
  new DataView(frame.buffer).setUint32(0, message.length, true);
  frame.set(message, 4);
  return frame;
}

/** Serves an empty database on a free port of this machine. Start it with `await using`. */
export function startKvConnect() {
  const database = engine.open(":memory:", true, false), databaseId = crypto.randomUUID();
  const calls = { reads: 0, writes: 0 };
  const watches = new Map<number, ReadableStreamDefaultController<Uint8Array>>();

  function endWatch(id: number) {
    if (watches.delete(id)) engine.endWatch(database, id, false);
  }

  async function watch(request: Uint8Array) {
    const id = await engine.startWatch(database, request, false);
    return new ReadableStream<Uint8Array>({
      start: (stream) => void watches.set(id, stream),
      async pull(stream) {
        const message = await engine.dequeueNextWatchMessage(database, id, false);
        if (message && watches.has(id)) stream.enqueue(framed(message));
      },
      cancel: () => endWatch(id),
    });
  }

  async function answer(request: Request) {
    if (request.headers.get("authorization") !== `Bearer ${TOKEN}`) {
      return new Response(null, { status: 401 });
    }
    const { origin, pathname } = new URL(request.url), body = await request.bytes();
    switch (pathname) {
      case "/data/snapshot_read":
        calls.reads++;
        return new Response(await engine.snapshotRead(database, body, false), PROTOBUF);
      case "/data/atomic_write":
        calls.writes++;
        return new Response(await engine.atomicWrite(database, body, false), PROTOBUF);
      case "/data/watch":
        return new Response(await watch(body));
      default:
        return Response.json({
          version: 3,
          databaseId,
          endpoints: [{ url: `${origin}/data`, consistency: "strong" }],
          token: TOKEN,
          expiresAt: new Date(Date.now() + 86_400_000),
        });
    }
  }

  // What the engine refuses, such as an eleventh check, must be a 4xx: the client retries a 5xx for ever.
  const onError = (error: unknown) => new Response(String(error), { status: 400 });
  const listen = (port: number) =>
    Deno.serve({ hostname: "127.0.0.1", port, onListen() {}, onError }, answer);
  let server = listen(0);
  const { port } = server.addr, url = `http://127.0.0.1:${port}`;

  /** Ends every connection and refuses new ones. The data stays. */
  async function down() {
    const stopped = server.shutdown();
    for (const [id, stream] of watches) {
      stream.close();
      endWatch(id);
    }
    await stopped;
  }

  return {
    url,
    /** What a server or the admin command needs to use this database. */
    env: { LIAN_KV: url, DENO_KV_ACCESS_TOKEN: TOKEN },
    /** How many round trips have been made. */
    calls,
    down,
    up: () => void (server = listen(port)),
    async [Symbol.asyncDispose]() {
      await down();
      engine.close(database, false);
    },
  };
}
