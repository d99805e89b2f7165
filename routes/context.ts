import type { Context as HonoContext } from "hono";
import type { Site } from "../core/play/context.ts";
import type { Seating } from "../core/play_now/queue.ts";
import type { RoomFeeds } from "../core/rooms/feed.ts";
import type { Ui } from "../views/ui.ts";
import type { StreamLimits } from "./stream_limits.ts";

export interface Env {
  /** What `Deno.serve` says of the connection. A test's `app.request()` may give none. */
  Bindings: { remoteAddr?: { transport: string; hostname?: string } } | undefined;
  Variables: {
    site: Site;
    ui: Ui;
    limiter: Limiter;
    /** Set by `senderOf`, when it is first asked. */
    sender?: string;
    /** Undefined unless the owner has set one. */
    adminToken: AdminToken | undefined;
    feeds: RoomFeeds;
    seating: Seating;
    streamLimits: StreamLimits;
    /** Fires when the process is asked to stop, so that streams can end. */
    stopping: AbortSignal;
  };
}

export type Context = HonoContext<Env>;

/** What is rate-limited: see `RATE_LIMITS`. */
export type Limited = "creating" | "costly" | "guessing" | "reviewing" | "reporting" | "storing";

export interface Limiter {
  /** False when the limits are turned off. */
  readonly enforced: boolean;
  /** Identifies the sender: an IPv4 address, or an IPv6 network. */
  networkOf(c: Context): string;
  /** Takes `cost` (1 by default) from the sender's allowance. If there is too little, takes nothing and throws a 429. */
  count(c: Context, kind: Limited, cost?: number): void;
  /** Takes `cost` after the fact, even if that leaves the allowance in debt. */
  charge(c: Context, kind: Limited, cost?: number): void;
  /** Throws a 429 unless the allowance holds `amount` (1 by default). It takes nothing. */
  require(c: Context, kind: Limited, amount?: number): void;
}

export interface AdminToken {
  readonly value: string;
  /** Compares in constant time. Throws a 429 if too many wrong tokens have been tried. */
  accepts(c: Context, given: string): Promise<boolean>;
}

export function isHtmx(c: Context): boolean {
  return c.req.header("hx-request") === "true";
}

/** The site's address as players type it, also behind a proxy that ends TLS. It is used for display alone. */
export function originOf(c: Context): string {
  const { url } = c.req;
  const origin = url.slice(0, url.indexOf("/", "https://".length));
  return c.req.header("x-forwarded-proto") === "https" ? origin.replace("http:", "https:") : origin;
}
