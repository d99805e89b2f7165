import { Buffer } from "node:buffer";
import type { MiddlewareHandler } from "hono";
import { jsx } from "hono/jsx";
import { RequestContext } from "hono/jsx-renderer";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Context, Env } from "../context.ts";

/** The markup of a component, which can reach the request through `useUi`. */
export async function renderHtml(c: Context, view: JSX.Element | string): Promise<string> {
  return await jsx(RequestContext.Provider, { value: c }, view as string).toString();
}

/** Gives routes `c.render`, for a page or a fragment. None is ever stored, so Back shows a game as it is now. */
export const renderer: MiddlewareHandler<Env> = (c, next) => {
  c.setRenderer(async (view) => {
    const html = `${await renderHtml(c, view as JSX.Element)}`;
    return c.body(html, undefined, {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Length": `${Buffer.byteLength(html)}`,
      "Cache-Control": "no-store",
      "Vary": "HX-Request",
    });
  });
  return next();
};
