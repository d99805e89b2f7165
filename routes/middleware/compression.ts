import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Context, MiddlewareHandler } from "hono";
import { accepts } from "hono/accepts";

/** Hono's `compress` has no Brotli, and goes through a stream, which takes longer than a click does. */

export type Encoding = "br" | "gzip";

/** A click's reply is smaller than this, and goes out as it is: compressing it would cost more than it saves. */
const COMPRESSED_FROM_BYTES = 2048;

/** The first of these that the client accepts. */
export function acceptedEncoding(c: Context, supports: Encoding[]): Encoding | "" {
  return accepts(c, {
    header: "Accept-Encoding",
    supports,
    default: "",
    match: (offers) => supports.find((own) => offers.some(({ type, q }) => type === own && q > 0)) ?? "",
  }) as Encoding | "";
}

/** `level` runs from 1 to 9. */
export function compress(content: Uint8Array, encoding: Encoding, level: number): Uint8Array<ArrayBuffer> {
  const packed = encoding === "gzip"
    ? gzipSync(content, { level })
    : brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: level } });
  return packed as Uint8Array<ArrayBuffer>;
}

/** For answers that state their length, which leaves streams alone. None may be stored, so none needs `Vary`. */
export const compression: MiddlewareHandler = async (c, next) => {
  await next();
  const encoding = Number(c.res.headers.get("content-length")) >= COMPRESSED_FROM_BYTES &&
    acceptedEncoding(c, ["gzip", "br"]);
  if (!encoding) return;
  const packed = compress(await c.res.bytes(), encoding, 5);
  c.res = new Response(packed, c.res);
  c.res.headers.set("Content-Encoding", encoding);
  c.res.headers.set("Content-Length", `${packed.length}`);
};
