/** The admin command's peak memory, for one very long game and for very many games. Linux only: it reads /proc. */
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { packStep } from "../../core/play/steps.ts";
import { newPublicId, newSecret } from "../../core/base/ids.ts";
import { clicksOfAnyMove, viewAfter } from "../support/autoplay.ts";
import { ROOT, scratchFolder } from "../support/server.ts";
import { openTestSite } from "../support/site.ts";
import { fields, loggedSteps, newPlayer, storedGame } from "../support/stored.ts";
import config from "../../deno.json" with { type: "json" };

const [STEPS = 200_000, GAMES = 100_000] = Deno.args.map(Number);
const WRITES_PER_COMMIT = 400;

/** A real game of Lines after one move, whose records are copied. */
async function sample() {
  using test = await openTestSite();
  const id = await createGame(test.site, newPlayer(), fields({ game: "lines", seed: "backup" }));
  await play(test.site, id, clicksOfAnyMove(await viewAfter(test.site, id)));
  const [, moved] = await loggedSteps(test.site, id);
  return { game: await storedGame(test.kv, id), step: packStep(0, moved, null) };
}
const { game, step } = await sample();

async function fill(path: string, games: number, steps: number) {
  using kv = await Deno.openKv(path);
  let operation = kv.atomic(), writes = 0;
  async function set(key: Deno.KvKey, value: unknown) {
    operation.set(key, value);
    if (++writes % WRITES_PER_COMMIT > 0) return;
    await operation.commit();
    operation = kv.atomic();
  }
  for (let i = 0; i < games; i++) {
    const id = newSecret();
    for (let at = 0; at <= steps; at++) await set(["log", id, at], step);
    await set(["game", id], { ...game, replay: newPublicId(), step: steps, steps });
  }
  await operation.commit();
}

/** Runs the task's own command line, and watches the kernel's high-water mark until it ends. */
async function admin(database: string, ...args: string[]) {
  const flags = config.tasks.admin.replaceAll("'", "").split(" ").slice(1);
  const options = {
    args: [...flags, ...args],
    cwd: ROOT,
    env: { LIAN_KV: database },
    stdout: "piped",
  } satisfies Deno.CommandOptions;
  const child = new Deno.Command(Deno.execPath(), options).spawn();
  let peakKb = 0, cpuTicks = 0;
  const watch = setInterval(async () => {
    const read = (file: string) => Deno.readTextFile(`/proc/${child.pid}/${file}`).catch(() => "");
    peakKb = Math.max(peakKb, Number(/VmHWM:\s+(\d+)/.exec(await read("status"))?.[1] ?? 0));
    const [user = 0, system = 0] = (await read("stat")).split(" ").slice(13, 15).map(Number);
    cpuTicks = Math.max(cpuTicks, user + system);
  }, 50);
  const { success, stdout } = await child.output();
  clearInterval(watch);
  if (!success) throw new Error(`admin ${args[0]} failed`);
  const said = new TextDecoder().decode(stdout).split(".")[0];
  return `${Math.round(peakKb / 1024)} MB, ${Math.round(cpuTicks / 100)} s of CPU (${said})`;
}

for (const [games, steps] of [[1, STEPS / 10], [1, STEPS], [GAMES / 10, 1], [GAMES, 1]]) {
  using folder = scratchFolder();
  await fill(folder.file("source.sqlite3"), games, steps);
  console.log(`${games} × ${steps} steps`);
  console.log("  export:", await admin(folder.file("source.sqlite3"), "export", folder.file("export.jsonl")));
  console.log("  import:", await admin(folder.file("copy.sqlite3"), "import", folder.file("export.jsonl")));
}
