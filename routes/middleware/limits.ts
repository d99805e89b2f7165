import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { convertIPv6ToBinary } from "hono/utils/ipaddr";
import { RecentMap } from "../../core/base/recent.ts";
import type { Clock } from "../../core/base/time.ts";
import type { Context, Env, Limited, Limiter } from "../context.ts";

export interface Allowance {
  /** How many at once, after a rest. */
  readonly burst: number;
  readonly perSecond: number;
}

export type RateLimits = Readonly<Partial<Record<Limited, Allowance>>>;

/** Forty fast players behind one address start about one game and ask about twenty hints a second. */
export const RATE_LIMITS: Required<RateLimits> = {
  // New games, rooms, challenges and names.
  creating: { burst: 400, perSecond: 5 },
  // Hints, shuffles and new levels, which run a search.
  costly: { burst: 1200, perSecond: 60 },
  // Device links and recovery keys that are tried.
  guessing: { burst: 20, perSecond: 0.05 },
  reviewing: { burst: 40, perSecond: 0.1 },
};

export const ADDRESSES_REMEMBERED = 10_000;
/** A shortfall this small is a floating-point error, and refuses nobody. */
const ROUNDING = 1e-6;

/** Counts each request that passes through it. */
export function limit(kind: Limited): MiddlewareHandler<Env> {
  return (c, next) => {
    c.get("limiter").count(c, kind);
    return next();
  };
}

/** A token bucket for each address, in this process's memory. */
export function rateLimiter(limits: RateLimits | null, trustedProxies: number, clock: Clock): Limiter {
  const buckets = new RecentMap<string, { tokens: number; at: number }>(ADDRESSES_REMEMBERED);
  const sender = (c: Context): string => networkOf(addressOf(c, trustedProxies));
  const count = (c: Context, kind: Limited, cost = 1): void => {
    if (!limits) return;
    const { burst, perSecond } = limits[kind] ?? RATE_LIMITS[kind];
    const key = `${kind} ${sender(c)}`;
    const now = clock();
    const last = buckets.get(key) ?? { tokens: burst, at: now };
    const tokens = Math.min(burst, last.tokens + Math.max(0, now - last.at) / 1000 * perSecond);
    // A cost above the burst takes a full bucket, or no wait would ever be enough.
    const price = Math.min(cost, Math.max(burst, 1)), missing = price - tokens;
    buckets.set(key, { tokens: missing > ROUNDING ? tokens : tokens - price, at: now });
    if (missing <= ROUNDING) return;
    c.header("Retry-After", `${Math.ceil((missing - ROUNDING / 2) / perSecond)}`);
    throw new HTTPException(429);
  };
  const refund = (c: Context, kind: Limited): void => {
    const bucket = buckets.get(`${kind} ${sender(c)}`);
    if (bucket) bucket.tokens++;
  };
  return { enforced: limits !== null, networkOf: sender, count, refund };
}

/** Each proxy adds the address that it saw. Anything before the trusted ones' entries is the client's own claim. */
function addressOf(c: Context, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 &&
    c.req.header("x-forwarded-for")?.split(",").at(-trustedProxies)?.trim();
  return forwarded || c.env?.remoteAddr?.hostname || "";
}

/** One IPv6 customer has a whole /64 to choose addresses from. */
function networkOf(address: string): string {
  // Some proxies add the port, as in `1.2.3.4:5678` and `[::1]:5678`.
  const plain = address.slice(0, 64).replace(/^\[(.*)\].*|^([\d.]+):\d+$/, "$1$2");
  if (!plain.includes(":") || plain.includes(".")) return plain;
  try {
    return (convertIPv6ToBinary(plain) >> 64n).toString(16);
  } catch {
    return plain;
  }
}
