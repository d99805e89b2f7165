import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Context } from "hono";
import { accepts } from "hono/accepts";

/**
 * Compresses replies with zlib. Hono's `compress` has no Brotli, and uses a stream, which takes longer than a whole
 * click.
 */

export type Encoding = "br" | "gzip";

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
export function compress(
  content: Uint8Array,
  encoding: Encoding,
  level: number,
): Uint8Array<ArrayBuffer> {
  const packed = encoding === "gzip"
    ? gzipSync(content, { level })
    : brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: level } });
  return packed as Uint8Array<ArrayBuffer>;
}
