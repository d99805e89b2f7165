import { randomBytes } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { FileKv, Kv } from "./database.ts";
import type { GroupLimits } from "./groups.ts";

/** Enough for SQLite to open the database some thirty times on a disk that something else keeps full. */
const RESERVE_BYTES = 1_000_000;
const LOCK_WAIT_MS = 5000;
/** A file takes 100 checks and 1,000 writes in a commit. An export's journal adds a check, and doubles the writes. */
const GROUP_LIMITS: GroupLimits = { checks: 96, writes: 384 };

/** Opens a KV Connect URL, or a file, whose folder is made if need be; with neither, the platform's database. */
export function openDatabase(location: string | undefined): Promise<Deno.Kv> {
  return isFile(location) ? openFile(location) : Deno.openKv(location);
}

/** As `openDatabase`, but it makes no file. A mistyped path would otherwise pass for an empty database. */
export function openExistingDatabase(location: string | undefined): Promise<Deno.Kv> {
  if (isFile(location) && !existsSync(location)) {
    throw new Error(`there is none at ${location}. Set LIAN_KV as it is set for the server.`);
  }
  return openDatabase(location);
}

/**
 * The database as a server uses it. A watch on a file reports only this process's own commits, at the cost of a read
 * for each. `Commits` reports those with no read, so a file gets no watch. It also takes larger groups of commits.
 */
export function forServing(kv: Deno.Kv, location: string | undefined): Kv | FileKv {
  if (!isFile(location)) return kv;
  return {
    get: kv.get.bind(kv),
    getMany: kv.getMany.bind(kv),
    list: kv.list.bind(kv),
    atomic: () => kv.atomic(),
    groupLimits: GROUP_LIMITS,
  };
}

function isFile(location: string | undefined): location is string {
  return location !== undefined && location !== ":memory:" && !location.includes("://");
}

/**
 * SQLite needs 32 KB of free disk to open a file, even for reading. So a reserve file lies beside the database.
 * It is deleted for the moment of opening, and then written again, as far as there is room.
 */
async function openFile(path: string): Promise<Deno.Kv> {
  // Only the owner may look inside, because the file holds every game's secret URL.
  await Deno.mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const reserve = `${path}.reserve`;
  // The reserve is only a precaution, so a failure to delete or write it must not stop the server.
  await Deno.remove(reserve).catch(() => {});
  cancelExpiry(path);
  const kv = await Deno.openKv(path);
  // Random bytes, because a file system that compresses would store zeros in no space.
  await Deno.writeFile(reserve, randomBytes(RESERVE_BYTES)).catch(() => {});
  return kv;
}

/**
 * Releases 0.1.0 and 0.2.0 gave some keys an expiry, and Deno panics if a full disk keeps it from deleting one.
 * It starts deleting as soon as the file is open, so this goes to Deno KV's own table first. The sweep deletes
 * those keys instead. Once none is left, this writes nothing.
 */
function cancelExpiry(path: string): void {
  const sqlite = new DatabaseSync(path);
  try {
    sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    const has = (query: string): boolean => sqlite.prepare(query).get() !== undefined;
    if (
      has("SELECT 1 FROM sqlite_master WHERE name = 'kv'") && has("SELECT 1 FROM kv WHERE expiration_ms >= 0")
    ) {
      sqlite.exec("UPDATE kv SET expiration_ms = -1 WHERE expiration_ms >= 0");
    }
  } catch (cause) {
    if (!/disk is full|disk I\/O error/.test(String(cause))) throw cause;
    throw new Error("its disk is full, or is failing. Free 2 MB, and start again. Nothing is lost.", {
      cause,
    });
  } finally {
    sqlite.close();
  }
}

/** The bytes that a file database takes on disk, with SQLite's write-ahead log. Undefined for any other. */
export function databaseBytes(location: string | undefined): number | undefined {
  if (!isFile(location)) return undefined;
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return sizeOf(location) + sizeOf(`${location}-wal`);
}
