import assert from "node:assert/strict";
import { findRemovablePair } from "../../core/link/path.ts";
import { inTime } from "../support/deadline.ts";
import { anyMove } from "../support/moves.ts";
import { scratchFolder, startServer } from "../support/server.ts";
import { storedGame } from "../support/stored.ts";
import { Game, HTMX } from "../support/visitor.ts";

const unix = { ignore: Deno.build.os === "windows" };

Deno.test(
  "kill -9 in mid-play loses no answered click, and the games go on after a restart",
  unix,
  async () => {
    using folder = scratchFolder();
    const env = { LIAN_KV: folder.file("new/folder/lian.sqlite3") };
    await using first = await startServer(env);
    const games = await Promise.all(Array.from({ length: 6 }, () => first.visitor().start({ game: "link" })));

    // The kill comes straight after one answer, while the other games' clicks are on their way.
    let answers = 0;
    await Promise.all(games.map(async (game) => {
      try {
        while (true) {
          await game.send(game.page.clicking(...findRemovablePair(game.page.board)!));
          if (++answers === 40) first.signal("SIGKILL");
        }
      } catch (error) {
        if (answers < 40) throw error;
      }
    }));
    assert.equal((await first.exited).signal, "SIGKILL");

    await using second = await startServer(env);
    for (const { url, page: answered } of games) {
      const game = new Game(second.visitor(), url);
      const page = await game.reload();
      const gone = answered.cells("[data-kind]").length - page.cells("[data-kind]").length;
      assert.ok(gone === 2 || page.position === answered.position);
      assert.ok((await game.send(page.clicking(...findRemovablePair(page.board)!))).score > page.score);
    }
  },
);

Deno.test("two processes on one database make one move of the same click sent to both", async (t) => {
  using folder = scratchFolder();
  const env = { LIAN_KV: folder.file("lian.sqlite3") };
  await using one = await startServer(env);
  await using other = await startServer(env);
  using kv = await Deno.openKv(env.LIAN_KV);

  for (const puzzle of ["link", "lines"]) {
    await t.step(puzzle, async () => {
      const game = await one.visitor().start({ game: puzzle, seed: "twice" });
      for (let move = 1; move <= 12; move++) {
        const { board } = game.page;
        const [from, to] = puzzle === "link" ? findRemovablePair(board)! : anyMove(board);
        const click = (await game.click(from)).clicking(to);
        const answers = await Promise.all(
          [one, other].map((server) => server.visitor().post(game.url, click, HTMX)),
        );
        assert.deepEqual(answers.map(({ code }) => code), [200, 200]);
        assert.equal(answers[0].position, answers[1].position);
        assert.equal((await storedGame(kv, game.id)).steps, move);
        // In Lines the second click may have met the ball that the first one brought, and done nothing.
        assert.deepEqual((await game.reload()).selected, []);
      }
    });
  }

  await t.step("different clicks sent at once all count", async () => {
    const { url, id } = await one.visitor().start({ game: "link", board: "1122/3344" });
    const shuffles = Array.from(
      { length: 20 },
      (_, i) => [one, other][i % 2].visitor().post(url, { do: "shuffle" }),
    );
    assert.ok((await Promise.all(shuffles)).every(({ code }) => code === 303));
    assert.equal((await storedGame(kv, id)).steps, 20);
  });
});

/** Sends a post's head, and waits until the server asks for the body: the request is then in flight. */
async function beginPost(port: number, path: string, ...headers: string[]) {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port });
  const write = (text: string) => connection.write(new TextEncoder().encode(text));
  async function read() {
    const buffer = new Uint8Array(4096);
    const length = await inTime("the server answered", connection.read(buffer));
    return new TextDecoder().decode(buffer.subarray(0, length ?? 0));
  }
  const form = "Content-Type: application/x-www-form-urlencoded";
  await write(
    [`POST ${path} HTTP/1.1`, "Host: localhost", "Expect: 100-continue", form, ...headers, "\r\n"].join(
      "\r\n",
    ),
  );
  assert.match(await read(), /^HTTP\/1.1 100/);
  return { finish: (body: string) => write(body).then(read), [Symbol.dispose]: () => connection.close() };
}

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  Deno.test(`${signal} to deno task start lets the request in flight finish`, unix, async () => {
    using folder = scratchFolder();
    const LIAN_KV = folder.file("lian.sqlite3");
    await using server = await startServer({ LIAN_KV }, ["task", "start"]);
    const { url, id } = await server.visitor().create({ game: "lines" });

    using post = await beginPost(server.port, url, "Content-Length: 9");
    server.signal(signal);
    await server.printed(/Stopping/);
    server.signal(signal);
    assert.equal((await server.visitor().get("/healthz")).code, 503);
    assert.match(await post.finish("do=resign"), /^HTTP\/1.1 303/);
    assert.equal((await server.exited).code, 0);

    using kv = await Deno.openKv(LIAN_KV);
    assert.equal((await storedGame(kv, id)).finished, true);
  });
}

Deno.test("a real server refuses an oversize body that comes in chunks", async () => {
  await using server = await startServer({ LIAN_KV: ":memory:" });
  using post = await beginPost(server.port, "/games", "Transfer-Encoding: chunked");
  assert.match(await post.finish(`4001\r\n${"x".repeat(0x4001)}\r\n0\r\n\r\n`), /^HTTP\/1.1 413/);
});
