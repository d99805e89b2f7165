import type { MiddlewareHandler } from "hono";
import type { Context, Env } from "../context.ts";
import { remember } from "./cookies.ts";
import { sendError } from "./errors.tsx";

/**
 * Refuses a browser that blocks cookies, which would take a seat or use up a link and then lose it. A browser that
 * sends no cookie is given a test cookie, and redirected to repeat its post. Programs are let through, since they may
 * follow no redirect.
 */
export const needsCookies: MiddlewareHandler<Env> = async (c, next) => {
  if (c.req.header("cookie") || !isBrowser(c)) return await next();
  const { text, title } = c.get("ui").t.me.noCookies;
  if (c.req.query("probed") !== undefined) return sendError(c, 400, text, title);
  remember(c, "probe", "1", { maxAge: 60 });
  return c.redirect(`${new URL(c.req.url).pathname}?probed`, 307);
};

/** Browsers send no `Sec-Fetch-Dest` over plain http. There they ask for HTML, and name the page that posted. */
function isBrowser({ req }: Context): boolean {
  if (req.header("sec-fetch-dest")) return true;
  return Boolean(
    req.header("accept")?.includes("text/html") && (req.header("origin") ?? req.header("referer")),
  );
}
