import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { type Asset, ASSETS_BY_URL } from "../views/assets.ts";
import { FILES } from "../views/files.ts";
import type { Context, Env } from "./context.ts";
import { acceptedEncoding, compress } from "./middleware/compression.ts";

const FOR_GOOD = "public, max-age=31536000, immutable";
const FOR_A_DAY = "public, max-age=86400";

/** Each file is compressed when it is first asked for, so that a cold start does not wait for it. */
const compressed = new Map<string, Uint8Array<ArrayBuffer>>();

export const assetRoutes = new Hono<Env>()
  .get("/static/*", (c) => {
    const asset = ASSETS_BY_URL.get(c.req.path);
    return asset ? sendAsset(c, asset, FOR_GOOD) : c.notFound();
  })
  .get("/favicon.ico", (c) => sendAsset(c, FILES.icon192, FOR_A_DAY))
  .get("/manifest.webmanifest", (c) => {
    const { t, language } = c.get("ui");
    const manifest = {
      name: t.site.title,
      short_name: t.site.name,
      description: t.site.description,
      lang: language,
      start_url: "/",
      display: "standalone",
      background_color: "#fde7c8",
      theme_color: "#fde7c8",
      icons: [
        { src: FILES.icon192.url, sizes: "192x192", type: "image/png" },
        { src: FILES.icon512.url, sizes: "512x512", type: "image/png", purpose: "any maskable" },
      ],
    };
    return c.json(manifest, 200, {
      "Content-Type": "application/manifest+json",
      "Cache-Control": "no-cache",
    });
  });

function sendAsset(c: Context, { name, url, content }: Asset, cacheControl: string): Response {
  const headers = {
    "Content-Type": getMimeType(name)!,
    "Cache-Control": cacheControl,
    "Vary": "Accept-Encoding",
  };
  const encoding = !name.endsWith(".png") && acceptedEncoding(c, ["br", "gzip"]);
  if (!encoding) return c.body(content as Uint8Array<ArrayBuffer>, 200, headers);
  const key = `${encoding} ${url}`;
  if (!compressed.has(key)) compressed.set(key, compress(content, encoding, 9));
  return c.body(compressed.get(key)!, 200, {
    ...headers,
    "Content-Encoding": encoding,
  });
}
