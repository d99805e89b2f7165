import assert from "node:assert/strict";
import { runDeno, scratchFolder, START, startServer } from "../support/server.ts";

Deno.test("a server saves its figures when it stops, and the admin command adds them up", async () => {
  using folder = scratchFolder();
  const env = { LIAN_KV: folder.file("lian.sqlite3") };
  for (const _run of [1, 2]) {
    await using server = await startServer(env);
    await server.visitor().create({ game: "lines" });
  }
  const stats = (...args: string[]) => runDeno(["task", "--quiet", "admin", "stats", ...args], env);
  // The week's, since this test may run across midnight.
  const { week } = JSON.parse((await stats("--json")).output);
  assert.deepEqual([week.players, week.games], [2, 2]);
  assert.ok(week.databaseBytes > 10_000);
  assert.match((await stats()).output, /^7 days +2 +2 +2 /m);
  assert.equal((await stats("--csv")).code, 2);
});

Deno.test("a short admin token stops the server with one line", async () => {
  const { code, output } = await runDeno(START, { LIAN_KV: ":memory:", LIAN_ADMIN_TOKEN: "too short" });
  assert.equal(code, 1);
  assert.match(output, /^LIAN_ADMIN_TOKEN must have at least 20 characters\..*\n$/);
});
