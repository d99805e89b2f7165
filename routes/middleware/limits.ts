import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { RecentMap } from "../../core/base/recent.ts";
import { type Clock, DAY_MS } from "../../core/base/time.ts";
import { withMeter } from "../../core/store/usage.ts";
import type { Context, Env, Limited, Limiter } from "../context.ts";

export interface Allowance {
  /** The most that can be used at once: the size of the token bucket. */
  readonly burst: number;
  readonly perSecond: number;
}

export type RateLimits = Readonly<Partial<Record<Limited, Allowance>>>;

const MB = 1_000_000;

/** Each is above what a class of 100 fast players behind one address needs. */
export const RATE_LIMITS: Required<RateLimits> = {
  // New games, rooms, challenges, names, links and keys. A round with seven computers costs up to about 40.
  creating: { burst: 5000, perSecond: 40 },
  // Hints, shuffles and new levels, which run a search.
  costly: { burst: 2000, perSecond: 100 },
  // Recovery keys and device links that are wrong.
  guessing: { burst: 150, perSecond: 0.1 },
  // New reviews, and downloads of a player's data.
  reviewing: { burst: 600, perSecond: 2 },
  // Reports of names and results.
  reporting: { burst: 150, perSecond: 0.02 },
  // Bytes added to the store.
  storing: { burst: 500 * MB, perSecond: 250 * MB / (DAY_MS / 1000) },
};

export const ADDRESSES_REMEMBERED = 10_000;
/** A shortfall this small is a floating-point error, and refuses nobody. */
const ROUNDING = 1e-6;
/** The part of the storage allowance that new games may not use, so that those under way can be finished. */
const RESERVE = 0.1;

/** A 429. Its reply has `Retry-After`. */
export class LimitReached extends HTTPException {
  constructor(readonly kind: Limited, readonly waitSeconds: number) {
    super(429);
  }
}

/** Counts each request that passes through it. */
export function limit(kind: Limited): MiddlewareHandler<Env> {
  return (c, next) => {
    c.get("limiter").count(c, kind);
    return next();
  };
}

/** Charges what each request adds to the store to its sender, and refuses posts once that allowance is used up. */
export const limitStorage: MiddlewareHandler<Env> = (c, next) => {
  const limiter = c.get("limiter");
  if (!limiter.enforced) return next();
  // Any request may commit after its connection has closed, so its sender is read now.
  limiter.networkOf(c);
  if (c.req.method === "POST") limiter.require(c, "storing");
  return withMeter((bytes) => limiter.charge(c, "storing", bytes), next);
};

/** For the posts that begin something new. They are refused earlier than the others: see `RESERVE`. */
export function keepStorageReserve(limits: RateLimits | null): MiddlewareHandler<Env> {
  const { burst } = limits?.storing ?? RATE_LIMITS.storing;
  return (c, next) => {
    c.get("limiter").require(c, "storing", burst * RESERVE);
    return next();
  };
}

/** A token bucket for each kind and sender, in this process's memory. `networkOf` names a request's sender. */
export function rateLimiter(
  limits: RateLimits | null,
  networkOf: Limiter["networkOf"],
  clock: Clock,
): Limiter {
  const buckets = new RecentMap<string, { tokens: number; at: number }>(ADDRESSES_REMEMBERED);
  const allowanceOf = (kind: Limited): Allowance => limits?.[kind] ?? RATE_LIMITS[kind];

  /** The sender's bucket, refilled up to now. */
  function bucketOf(c: Context, kind: Limited): { tokens: number } {
    const { burst, perSecond } = allowanceOf(kind), key = `${kind} ${networkOf(c)}`, now = clock();
    const bucket = buckets.get(key) ?? { tokens: burst, at: now };
    bucket.tokens = Math.min(burst, bucket.tokens + Math.max(0, now - bucket.at) / 1000 * perSecond);
    bucket.at = now;
    buckets.set(key, bucket);
    return bucket;
  }

  function require(c: Context, kind: Limited, amount = 1): void {
    const missing = limits ? amount - bucketOf(c, kind).tokens : 0;
    if (missing <= ROUNDING) return;
    const waitSeconds = Math.ceil((missing - ROUNDING / 2) / allowanceOf(kind).perSecond);
    c.header("Retry-After", `${waitSeconds}`);
    throw new LimitReached(kind, waitSeconds);
  }

  function charge(c: Context, kind: Limited, cost = 1): void {
    if (limits && cost > 0) bucketOf(c, kind).tokens -= cost;
  }

  function count(c: Context, kind: Limited, cost = 1): void {
    // Cap the cost at a full bucket. Otherwise the request could never be afforded, however long it waited.
    const price = Math.min(cost, Math.max(allowanceOf(kind).burst, 1));
    require(c, kind, price);
    charge(c, kind, price);
  }

  return { enforced: limits !== null, networkOf, count, charge, require };
}
