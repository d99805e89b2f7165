/** `deno task admin`. It opens the database that the server would, and may run beside it. */
import { createWriteStream, rmSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { pipeline } from "node:stream/promises";
import { readEnvironment } from "../host/environment.ts";
import { orExit } from "../host/process.ts";
import { openSite, type Site } from "../site.ts";
import { ADMIN_RETRY_POLICY } from "../store/database.ts";
import { LOG } from "../store/games.ts";
import { openDatabase, openExistingDatabase } from "../store/open.ts";
import { exportLines } from "./export.ts";
import { importLines } from "./import.ts";
import * as moderation from "./moderation.ts";
import { BadExport, NOT_UTF_8 } from "./reading.ts";
import { statsAsJson, statsAsText } from "./stats.ts";

const USAGE = `Usage: deno task admin COMMAND
  export FILE              write the whole database to a new file
  import FILE              check an export, then add all of it that the database lacks
  stats [--json]           show today's and recent figures
  queue                    list the reports and the held results
  log                      list the decisions that have been made
  reset-name WHO           make a player anonymous
  remove REPLAY            take an entry off its leaderboard
  approve REPLAY           let a held result count
  ban WHO                  take a player off the public pages
  ban WHO --source         ban everyone from the same address on the same day
  unban WHO [--source]     reverse either
  undo LINE                reverse a line of the log
REPLAY is a replay's link, or its end after /r/. WHO is a replay or a player's id.
LIAN_KV names the database, as it does for the server.`;

/** Takes the arguments after the command's name, and gives its work, or false if they do not fit. */
type Command = (args: readonly string[]) => ((site: Site) => Promise<string>) | false;

/** Each one's work gives the text to print. */
const COMMANDS = new Map<string, Command>([
  ["export", withOneArgument(exportTo)],
  ["import", withOneArgument(importFrom)],
  ["queue", (args) => args.length === 0 && moderation.queueCommand],
  ["log", (args) => args.length === 0 && moderation.logCommand],
  ["reset-name", withOneArgument(moderation.resetNameCommand)],
  ["remove", withOneArgument(moderation.removeCommand)],
  ["approve", withOneArgument(moderation.approveCommand)],
  ["ban", withSourceOption(moderation.banCommand)],
  ["unban", withSourceOption(moderation.unbanCommand)],
  ["undo", withOneArgument(moderation.undoCommand)],
  ["stats", (args) => args.length === 0 ? statsAsText : args.join() === "--json" && statsAsJson],
]);

function withOneArgument(work: (site: Site, argument: string) => Promise<string>): Command {
  return (args) => args.length === 1 && ((site) => work(site, args[0]));
}

/** An id may begin with a dash, so no general parser of options is used. */
function withSourceOption(
  work: (site: Site, argument: string, withSource: boolean) => Promise<string>,
): Command {
  return (args) => {
    const others = args.filter((arg) => arg !== "--source");
    return others.length === 1 && ((site) => work(site, others[0], args.length > 1));
  };
}

async function exportTo(site: Site, file: string): Promise<string> {
  const path = typedPath(file), snapshot = `${path}.snapshot`;
  // A failed or interrupted export leaves no file that could be taken for a backup.
  const leftovers = new Set<string>();
  addEventListener("unload", () => leftovers.forEach((leftover) => rmSync(leftover, { force: true })));
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => Deno.exit(1));
  for (const created of [path, snapshot]) {
    // Never overwrite a file. Only the owner may read these, since they hold every game's secret URL.
    await Deno.writeTextFile(created, "", { createNew: true, mode: 0o600 });
    leftovers.add(created);
  }
  leftovers.add(`${snapshot}-wal`).add(`${snapshot}-shm`);

  let records = 0;
  async function* text(): AsyncGenerator<string> {
    for await (const line of exportLines(site, (why) => console.error(`Left out: ${why}.`), snapshot)) {
      // Count what an import counts: neither the heading, nor the end, nor the steps of logs.
      const { table } = JSON.parse(line);
      if (table && table !== LOG.name) records++;
      yield `${line}\n`;
    }
  }
  await pipeline(text, createWriteStream(path));
  leftovers.delete(path);
  return `Exported ${records} records.`;
}

async function importFrom(site: Site, file: string): Promise<string> {
  const { added, present } = await importLines(site, () => linesOf(typedPath(file)));
  return `Imported ${added} records. ${present} were there already, and are left as they were.`;
}

/** Yields a file's lines on demand. `node:readline` would read ahead, and fill memory during a slow import. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = "";
  for await (const text of textOf(path)) {
    const [first, ...others] = text.split("\n");
    rest += first;
    for (const next of others) {
      yield rest.trimEnd();
      rest = next;
    }
  }
  yield rest.trimEnd();
}

/** Bytes of another encoding are refused, or players' names would be imported garbled. */
async function* textOf(path: string): AsyncGenerator<string> {
  const { readable } = await Deno.open(path);
  try {
    yield* readable.pipeThrough(new TextDecoderStream("utf-8", { fatal: true }));
  } catch (error) {
    throw error instanceof TypeError ? new BadExport(NOT_UTF_8) : error;
  }
}

/** Resolves a path from the folder in which the command was typed. `deno task` itself runs in the project's folder. */
function typedPath(file: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", file);
}

const [name, ...args] = Deno.args;
const work = COMMANDS.get(name)?.(args);
if (!work) {
  console.error(USAGE);
  Deno.exit(2);
}
const open = name === "import" ? openDatabase : openExistingDatabase;
using kv = await orExit("open the database", () => open(readEnvironment(Deno.env).database));
console.log(await orExit(name, () => work(openSite(kv, Date.now, ADMIN_RETRY_POLICY))));
