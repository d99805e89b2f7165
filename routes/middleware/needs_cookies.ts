import type { MiddlewareHandler } from "hono";
import type { Env } from "../context.ts";
import { remember } from "./cookies.ts";
import { sendError } from "./errors.tsx";

/**
 * A browser that drops cookies would take a seat, or use a link up, for nothing. So one that has none is first sent
 * round with a cookie to keep. Programs send no `Sec-Fetch-Dest`, may follow no redirect, and are let through.
 */
export const needsCookies: MiddlewareHandler<Env> = async (c, next) => {
  if (c.req.header("cookie") || !c.req.header("sec-fetch-dest")) return await next();
  const { text, title } = c.get("ui").t.me.noCookies;
  if (c.req.query("probed") !== undefined) return sendError(c, 400, text, title);
  remember(c, "probe", "1", { maxAge: 60 });
  return c.redirect(`${new URL(c.req.url).pathname}?probed`, 307);
};
