import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { type Context, type Env, isHtmx } from "../context.ts";
import { secretOf } from "./player.ts";

/**
 * How figures and metrics name a request. `route` is the pattern, since the real path could hold a game's secret id.
 */
export interface RequestLabels {
  readonly method: string;
  readonly route: string;
  readonly status: number;
}

export type RequestTimer = (labels: RequestLabels, seconds: number) => void;

/** A client can send any word as the method, and each new label takes memory. */
const METHODS = ["GET", "POST", "HEAD"];

/** Counts errors, refusals and players' page views for the owner, and gives each request's time to `time`. */
export function countRequests(time?: RequestTimer): MiddlewareHandler<Env> {
  return async (c, next) => {
    const start = performance.now();
    await next();
    // A click that worked adds to no count.
    if (!time && c.req.method === "POST" && c.res.status < 400) return;
    const { tally } = c.get("site"), labels = labelsOf(c), { method, route, status } = labels;
    time?.(labels, (performance.now() - start) / 1000);
    if (status >= 500 || status === 410) tally.count("errors", `${status} ${method} ${route}`);
    else if (status === 429) tally.count("limited", `${method} ${route}`);
    else if (isPlayersPage(c, labels)) tally.count("pages", c.get("ui").language);
  };
}

function labelsOf(c: Context): RequestLabels {
  const answering = routePath(c);
  return {
    method: METHODS.includes(c.req.method) ? c.req.method : "other",
    // If a middleware answered, name the route for which the request was meant.
    route: answering === "/*" ? routePath(c, -1) : answering,
    status: c.res.status,
  };
}

/** Only visitors with a player's cookie count, which leaves crawlers out. */
function isPlayersPage(c: Context, { method, route, status }: RequestLabels): boolean {
  if (method !== "GET" || status !== 200 || isHtmx(c) || route.startsWith("/admin")) return false;
  return c.res.headers.get("content-type")?.startsWith("text/html") === true && secretOf(c) !== null;
}
