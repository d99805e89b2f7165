/** Real servers on a real full disk: a small tmpfs. Only root can mount one, so for others these are skipped. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { DatabaseSync } from "node:sqlite";
import { CATALOGUES } from "../../views/ui.ts";
import { accept, challenge, replayOf, SMALL_LINK } from "../support/challenges.ts";
import { clearBoard, clicksToRemove, removeAPair } from "../support/moves.ts";
import { gather } from "../support/rooms.ts";
import { runDeno, scratchFolder, START, startServer } from "../support/server.ts";
import { HTMX } from "../support/visitor.ts";

/** Null if it cannot be mounted. Open it with `using`. */
function smallDisk() {
  const folder = scratchFolder(), junk = folder.file("junk");
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=6m", "tmpfs", folder.path]).status !== 0) {
    folder[Symbol.dispose]();
    return null;
  }
  return {
    env: { LIAN_KV: folder.file("lian.sqlite3") },
    fill: () => assert.throws(() => Deno.writeFileSync(junk, new Uint8Array(7e6), { append: true }), /space/),
    free: () => Deno.removeSync(junk),
    [Symbol.dispose]() {
      spawnSync("umount", [folder.path]);
      folder[Symbol.dispose]();
    },
  };
}

function canMount() {
  using disk = smallDisk();
  return disk !== null;
}
const ignore = !canMount();

Deno.test(
  "a full disk loses nothing, says what is wrong, and leaves the site readable",
  { ignore },
  async (t) => {
    using disk = smallDisk()!, elsewhere = scratchFolder();
    let server = await startServer(disk.env);
    await using _ = { [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };

    const { url: room, people: [ann, bo] } = await gather(server, ["Ann", "Bo"]);
    const won = await ann.start(SMALL_LINK), game = await ann.start({ game: "link", mode: "casual" });
    await clearBoard(won);
    const pages = ["/", "/me", "/daily", "/scores", "/settings", room, won.url, game.url];
    pages.push(`/r/${replayOf(won)}`, `/r/${replayOf(won)}/review`, await challenge(won));
    await clearBoard(await accept(bo, pages.at(-1)!));
    await ann.get(`/r/${replayOf(won)}/review`);
    const { position } = await removeAPair(game);
    const timed = await ann.start({ game: "link", seconds: 1 });
    pages.push(timed.url);
    const click = game.page.clicking(...clicksToRemove(game.page.board, 1).clicks);
    disk.fill();
    // The last page of SQLite's log may have room for a little more.
    while ((await ann.get("/healthz")).code === 200);
    // Showing a game whose time has run out would end it, which is a write.
    await new Promise((resume) => setTimeout(resume, 1000));

    async function assertReadOnly() {
      const refused = await ann.post(game.url, click, HTMX);
      assert.deepEqual([refused.code, refused.response.headers.get("Retry-After")], [503, null]);
      assert.equal(refused.text("p"), CATALOGUES.en.errors.diskFull[1]);
      await server.printed(/503 POST .*DiskFull/);
      const codes = await Promise.all(pages.map(async (path) => [path, (await ann.get(path)).code]));
      assert.deepEqual(codes.filter(([, code]) => code !== 200), []);
      assert.equal((await game.reload()).position, position);
    }
    await t.step("while the server runs", assertReadOnly);

    for (const signal of ["SIGKILL", "SIGTERM"] as const) {
      await t.step(`after ${signal} and a new start`, async () => {
        server.signal(signal);
        await server.exited;
        disk.fill();
        server = await startServer({ ...disk.env, PORT: `${server.port}` });
        disk.fill();
        while ((await ann.get("/healthz")).code === 200);
        await assertReadOnly();
      });
    }

    await t.step("an export to another disk works, and one to the full disk leaves no file", async () => {
      const exportTo = (file: string) => runDeno(["task", "--quiet", "admin", "export", file], disk.env);
      assert.match((await exportTo(elsewhere.file("backup"))).output, /^Exported/);
      assert.ok(Deno.readTextFileSync(elsewhere.file("backup")).includes(game.id));
      assert.deepEqual(Array.from(Deno.readDirSync(elsewhere.path), ({ name }) => name), ["backup"]);
      assert.equal((await exportTo(`${disk.env.LIAN_KV}.backup`)).code, 1);
      assert.throws(() => Deno.statSync(`${disk.env.LIAN_KV}.backup`), Deno.errors.NotFound);
    });

    await t.step("once there is room, play goes on without a restart", async () => {
      disk.free();
      assert.equal((await ann.get("/healthz")).code, 200);
      assert.notEqual((await removeAPair(game)).position, position);
    });
  },
);

Deno.test("a key that an earlier release gave an expiry never makes Deno panic", { ignore }, async () => {
  using disk = smallDisk()!;
  const asReleased = `const kv = await Deno.openKv(Deno.env.get("LIAN_KV"));
    await kv.set(["health"], 1, { expireIn: 1 }); await kv.set(["lane", "X", 1, 0], 1, { expireIn: 6e8 });
    Deno.kill(Deno.pid, "SIGKILL");`;
  await runDeno(["eval", asReleased], disk.env);
  disk.fill();
  assert.deepEqual(await runDeno(START, disk.env), {
    code: 1,
    output:
      "Cannot open the database: its disk is full, or is failing. Free 2 MB, and start again. Nothing is lost.\n",
  });

  disk.free();
  await (await startServer(disk.env))[Symbol.asyncDispose]();
  const sqlite = new DatabaseSync(disk.env.LIAN_KV);
  const expiring = sqlite.prepare("SELECT k FROM kv WHERE expiration_ms >= 0").all();
  sqlite.close();
  assert.deepEqual(expiring, []);

  disk.fill();
  await using server = await startServer(disk.env);
  assert.equal((await server.visitor().get("/")).code, 200);
});
