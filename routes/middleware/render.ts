import { Buffer } from "node:buffer";
import type { MiddlewareHandler } from "hono";
import { jsx } from "hono/jsx";
import { RequestContext } from "hono/jsx-renderer";
import type { JSX } from "hono/jsx/jsx-runtime";
import { type Context, type Env, isHtmx } from "../context.ts";
import { acceptedEncoding, compress } from "./compression.ts";

/** Replies up to this size, such as a click's, are not compressed. That would cost more time than it saves. */
const LARGEST_PLAIN_BYTES = 2048;

/** A player waits for a fragment in mid-game. Level 2 takes 60% of level 4's time, for 4% more bytes. */
const LEVELS = { fragment: 2, page: 4 };

/** Pages are never cached, so Back shows a game as it is now. For the same reason `Vary` need not name the encoding. */
const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Cache-Control": "no-store",
  "Vary": "HX-Request",
};

const encoder = new TextEncoder();

/** The markup of a component, which can reach the request through `useUi`. */
export async function renderHtml(c: Context, view: JSX.Element | string): Promise<string> {
  return String(await jsx(RequestContext.Provider, { value: c }, view as string).toString());
}

/** Gives routes `c.render`, for a page or a fragment. */
export const renderer: MiddlewareHandler<Env> = (c, next) => {
  c.setRenderer(async (view) => {
    const html = await renderHtml(c, view as JSX.Element);
    const isLarge = html.length > LARGEST_PLAIN_BYTES || Buffer.byteLength(html) > LARGEST_PLAIN_BYTES;
    const encoding = isLarge && acceptedEncoding(c, ["gzip", "br"]);
    if (!encoding) return c.body(html, undefined, HEADERS);
    const level = isHtmx(c) ? LEVELS.fragment : LEVELS.page;
    const body = compress(encoder.encode(html), encoding, level);
    return c.body(body, undefined, { ...HEADERS, "Content-Encoding": encoding });
  });
  return next();
};
