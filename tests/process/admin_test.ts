import assert from "node:assert/strict";
import { join } from "node:path";
import { replayOf } from "../support/challenges.ts";
import { listedNames } from "../support/moderation.ts";
import { clearBoard } from "../support/moves.ts";
import { ROOT, runDeno, scratchFolder, startServer } from "../support/server.ts";

const FIXTURE = join(ROOT, "tests/fixtures/format-1.jsonl");

Deno.test("deno task admin imports, exports and removes an entry beside a running server", async (t) => {
  using folder = scratchFolder();
  const LIAN_KV = folder.file("lian.sqlite3");
  const task = ["task", "--quiet", "--config", join(ROOT, "deno.json"), "admin"];
  const admin = (...args: string[]) =>
    runDeno([...task, ...args], { LIAN_KV, INIT_CWD: folder.path }, folder.path);
  await using server = await startServer({ LIAN_KV });
  const replays = async () =>
    (await server.visitor().get("/scores?board=link-basic")).all('[data-score] a[href^="/r/"]')
      .map((link) => link.getAttribute("href").slice("/r/".length));
  const fixture = await Deno.readTextFile(FIXTURE);

  await t.step("a file that is cut short imports nothing", async () => {
    await Deno.writeTextFile(folder.file("short.jsonl"), fixture.slice(0, fixture.lastIndexOf('{"end"')));
    assert.deepEqual(await admin("import", "short.jsonl"), {
      code: 1,
      output: "Cannot import: The export is cut short.\n",
    });
    assert.deepEqual(await replays(), []);
  });

  await t.step("what is imported is served, and exported again as it was", async () => {
    assert.match((await admin("import", FIXTURE)).output, /^Imported \d+ records. 0 were there/);
    assert.equal((await replays()).length, 1);
    const exported = await admin("export", "again.jsonl");
    assert.equal(exported.code, 0);
    const copy = { LIAN_KV: folder.file("copy.sqlite3"), INIT_CWD: folder.path };
    const imported = await runDeno([...task, "import", "again.jsonl"], copy, folder.path);
    const [, count] = exported.output.match(/^Exported (\d+) records\.$/m)!;
    assert.equal(imported.code, 0);
    assert.match(imported.output, new RegExp(`^Imported ${count} records\\. 0 were`, "m"));
    assert.equal((await runDeno([...task, "export", "copy.jsonl"], copy, folder.path)).code, 0);
    const [again, copied] = ["again", "copy"].map((name) =>
      Deno.readTextFileSync(folder.file(`${name}.jsonl`))
    );
    assert.ok(again === copied && again.length > fixture.length);
  });

  await t.step("an export never overwrites a file", async () => {
    assert.equal((await admin("export", "short.jsonl")).code, 1);
  });

  await t.step("a player is banned and unbanned, their name is reset, and the log undoes that", async () => {
    const [replay] = await replays(), names = () => listedNames(server.visitor()), before = await names();
    await server.visitor().post("/reports", { replay });
    assert.match((await admin("queue")).output, new RegExp(`${replay} .* reports: 1`));
    assert.match((await admin("ban", `https://lian.example/r/${replay}`)).output, /Banned/);
    assert.deepEqual(await replays(), []);
    assert.match((await admin("unban", replay)).output, /Unbanned/);
    await admin("reset-name", replay);
    assert.deepEqual(await names(), ["Anonymous"]);
    const [, line] = (await admin("log")).output.match(/(\S+) {2}Reset the name/)!;
    assert.match((await admin("undo", line)).output, /undone/);
    assert.deepEqual(await names(), before);
  });

  await t.step("a held result is approved, and its source is banned and unbanned", async () => {
    await using limited = await startServer({ LIAN_KV, LIAN_RATE_LIMIT: "on" });
    const game = await limited.visitor().start({ game: "link" });
    await clearBoard(game);
    const replay = replayOf(game), listed = [];
    for (const args of [["approve"], ["ban", "--source"], ["unban", "--source"], ["remove"]]) {
      assert.equal((await admin(args[0], replay, ...args.slice(1))).code, 0);
      listed.push((await replays()).includes(replay));
    }
    assert.deepEqual(listed, [true, false, true, false]);
  });

  await t.step("an entry is removed by its replay", async () => {
    const [replay] = await replays();
    assert.deepEqual(await admin("remove", replay), {
      code: 0,
      output: "Removed the entry from link-basic.\n",
    });
    assert.deepEqual(await replays(), []);
    assert.equal((await admin("remove", replay)).code, 1);
  });

  await t.step("any other command gets the usage", async () => {
    assert.match((await admin("drop", "all")).output, /^Usage/);
  });
});
