import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { ROOT, runDeno, scratchFolder, startServer } from "../support/server.ts";

Deno.test("the backup script keeps the newest copies, and deletes none when it fails", async () => {
  using folder = scratchFolder();
  const backups = folder.file("my backups"), database = folder.file("lian.sqlite3");
  const PATH = [dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter);
  const backUp = (LIAN_KV: string, copies: string) =>
    spawnSync("sh", [join(ROOT, "docs/deploy/backup.sh"), "my backups", copies], {
      cwd: folder.path,
      env: { ...Deno.env.toObject(), PATH, LIAN_KV },
    }).status;
  const files = () => readdirSync(backups).sort();

  const older = ["lian-2020-01-01.jsonl", "lian-2020-01-02.jsonl", "lian-2020-01-03.jsonl", "notes.txt"];
  mkdirSync(backups);
  for (const name of older) writeFileSync(join(backups, name), "This is no database.".repeat(99));
  assert.equal(backUp(join(backups, "notes.txt"), "1"), 1);
  assert.equal(backUp(folder.file("mistyped.sqlite3"), "1"), 1);
  assert.equal(backUp(database, "0"), 2);
  assert.deepEqual(files(), older);

  await using server = await startServer({ LIAN_KV: database });
  const game = await server.visitor().start({ game: "lines" });
  writeFileSync(join(backups, "partial.jsonl"), "What a killed run left");
  assert.equal(backUp(database, "3"), 0);
  const newest = files()[2];
  assert.deepEqual(files(), [older[1], older[2], newest, "notes.txt"]);
  assert.equal(statSync(join(backups, newest)).mode & 0o777, 0o600);

  const { ino } = statSync(join(backups, newest));
  assert.equal(backUp(database, "3"), 0);
  assert.equal(statSync(join(backups, newest)).ino, ino, "A day's copy is not replaced");

  const env = { LIAN_KV: folder.file("restored.sqlite3") };
  assert.equal((await runDeno(["task", "admin", "import", join(backups, newest)], env)).code, 0);
  await using restored = await startServer(env);
  assert.equal((await restored.visitor().get(game.url)).code, 200);
});
