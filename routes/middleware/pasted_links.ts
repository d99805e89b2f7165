import { tryDecode } from "hono/utils/url";
import { type Context, isHtmx } from "../context.ts";

/** Chat apps often take the punctuation after a link for a part of it. These give the address without it. */

/** Characters in which none of our ids or values end, whether percent-encoded or not. */
const FOREIGN_ENDING = /(?:%[\da-f]{2}|[^\w-]){1,32}$/i;
const PUNCTUATION = /^[\p{P}\p{S}\p{Z}\p{Cf}\ufe0f]+$/u;

/** Undefined unless the request is for a page, and its query ends in punctuation. */
export function withMendedQuery(c: Context): string | undefined {
  const { pathname, search } = new URL(c.req.url), query = withoutPunctuation(search);
  return c.req.method === "GET" && !isHtmx(c) && query !== search ? pathname + query : undefined;
}

/** Undefined unless the request is a GET, and its path is a plain one that ends in punctuation. */
export function withMendedPath(c: Context): string | undefined {
  const { pathname, search } = new URL(c.req.url), path = withoutPunctuation(pathname);
  if (c.req.method !== "GET" || path === pathname || !/^(\/[\w-]+)*$/.test(path)) return undefined;
  return (path || "/") + search;
}

function withoutPunctuation(part: string): string {
  return part.replace(
    FOREIGN_ENDING,
    (end) => PUNCTUATION.test(tryDecode(end, decodeURIComponent)) ? "" : end,
  );
}
