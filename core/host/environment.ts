import { fileURLToPath } from "node:url";

/** The default file lies beside the code, so that starting from another folder does not open a new, empty database. */
const DEFAULT_FILE = new URL("../../data/lian.sqlite3", import.meta.url);

/** A mistake of whoever runs the site. It is told in one line, without a stack. */
export class SetupError extends Error {}

export interface Environment {
  readonly onDeploy: boolean;
  /** What `Deno.serve` is given. On Deno Deploy the platform fills in what is left out. */
  readonly address: { readonly port?: number; readonly hostname?: string };
  /** A file's path or a KV Connect URL. Undefined asks for the database that the platform has attached. */
  readonly database: string | undefined;
  readonly rateLimited: boolean;
  /** Undefined trusts one proxy on this machine. */
  readonly trustedProxies: number | undefined;
  /** Undefined leaves the owner's pages off. */
  readonly adminToken: string | undefined;
  readonly contact: string | undefined;
  readonly warnings: readonly string[];
}

type Variables = Pick<Deno.Env, "get">;

/** Reads and checks every setting. A blank variable is an absent one. */
export function readEnvironment(variables: Variables): Environment {
  const text = (name: string): string | undefined => variables.get(name)?.trim() || undefined;
  const number = (name: string, max: number): number | undefined => {
    const typed = text(name);
    if (typed === undefined) return undefined;
    if (/^\d+$/.test(typed) && Number(typed) <= max) return Number(typed);
    throw new SetupError(`${name} must be a whole number from 0 to ${max}, not "${typed}".`);
  };

  const rateLimit = text("LIAN_RATE_LIMIT") ?? "on";
  if (rateLimit !== "on" && rateLimit !== "off") {
    throw new SetupError(`LIAN_RATE_LIMIT must be "on" or "off", not "${rateLimit}".`);
  }

  const adminToken = text("LIAN_ADMIN_TOKEN");
  const onDeploy = text("DENO_DEPLOY") !== undefined;
  const port = number("PORT", 65535), hostname = text("HOST");
  const database = text("LIAN_KV") ?? (onDeploy ? undefined : fileURLToPath(DEFAULT_FILE));
  if (database?.includes("://")) checkConnectUrl(database, text("DENO_KV_ACCESS_TOKEN"));

  // A bare `Deno.openKv()` opens what these two variables name, and a throwaway store if they name nothing.
  const opened = (text("DENO_KV_PATH_PREFIX") ?? "") + (database ?? text("DENO_KV_DEFAULT_PATH") ?? "");
  return {
    onDeploy,
    address: onDeploy ? { port, hostname } : { port: port ?? 8000, hostname: hostname ?? "127.0.0.1" },
    database,
    rateLimited: rateLimit === "on",
    trustedProxies: number("LIAN_TRUSTED_PROXIES", 9),
    adminToken: adminToken && checkedAdminToken(adminToken),
    contact: text("LIAN_CONTACT"),
    warnings: onDeploy && !/^https?:\/\//.test(opened) ? [NO_DATABASE] : [],
  };
}

const SHORTEST_ADMIN_TOKEN = 20;

export function checkedAdminToken(token: string): string {
  if (token.length >= SHORTEST_ADMIN_TOKEN) return token;
  throw new SetupError(
    `LIAN_ADMIN_TOKEN must have at least ${SHORTEST_ADMIN_TOKEN} characters. "openssl rand -hex 24" makes a good one.`,
  );
}

const NO_DATABASE = "WARNING: NO DATABASE SEEMS TO BE ATTACHED. Every game will be lost when this instance " +
  "stops. Assign a Deno KV database to the app and deploy again: see docs/deploy.md.";

function checkConnectUrl(url: string, token: string | undefined): void {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new SetupError("LIAN_KV must be a file's path, or a KV Connect URL that starts with http(s)://.");
  }
  if (!token) throw new SetupError("LIAN_KV is a KV Connect URL, so DENO_KV_ACCESS_TOKEN must be set too.");
}
