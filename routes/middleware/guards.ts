import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { ASSETS_BY_URL } from "../../views/assets.ts";
import { isHtmx } from "../context.ts";

const MAX_BODY_BYTES = 16 * 1024;

/** Only the headers that do something for this site. Fragments and scripts get none: their page's policy applies. */
export function securityHeaders(): MiddlewareHandler {
  const forDocuments = secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      // The pictures are inside a style sheet, and animations get their numbers from style attributes.
      imgSrc: ["'self'", "data:"],
      // Old browsers know only `style-src`. In the others, the second rule allows attributes and no `<style>`.
      styleSrc: ["'self'", "'unsafe-inline'"],
      styleSrcElem: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
    // Never send a game's secret URL to another site. `no-referrer` would do that too, but makes forms send `Origin:
    // null`.
    referrerPolicy: "same-origin",
    crossOriginOpenerPolicy: false,
    crossOriginResourcePolicy: false,
    originAgentCluster: false,
    strictTransportSecurity: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xFrameOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    removePoweredBy: false,
  });
  return (c, next) => {
    const isFragment = c.req.method === "POST" && isHtmx(c);
    return isFragment || ASSETS_BY_URL.get(c.req.path)?.name.endsWith(".js") ? next() : forDocuments(c, next);
  };
}

/**
 * Refuses posts from other sites. A post with no `Origin` or `Sec-Fetch-Site` is allowed: it comes from a text browser
 * or a program, which no other site can control. Hono's `csrf` would refuse those.
 */
export const sameSiteOnly: MiddlewareHandler = (c, next) => {
  const site = c.req.header("sec-fetch-site");
  if (site === "same-origin") return next();
  const origin = c.req.header("origin");
  // Hosts are compared without the scheme, which differs behind a TLS proxy.
  if (origin ? URL.parse(origin)?.host === new URL(c.req.url).host : !site) return next();
  throw new HTTPException(403);
};

export function smallBodiesOnly(): MiddlewareHandler {
  const check = bodyLimit({ maxSize: MAX_BODY_BYTES });
  return async (c, next) => {
    // Hono's check opens the body as a stream, which is slow; a body that declares a small length needs none.
    const declared = c.req.header("transfer-encoding") ? NaN : Number(c.req.header("content-length") ?? NaN);
    if (declared <= MAX_BODY_BYTES) return next();
    try {
      await check(c, () => Promise.resolve());
    } catch (cause) {
      // Anything but the check's own 413 is a body that broke off.
      throw cause instanceof HTTPException ? cause : new HTTPException(400, { cause });
    }
    return next();
  };
}

/** Every post is a URL-encoded form, or has no body. */
export const formsOnly: MiddlewareHandler = (c, next) => {
  const type = c.req.header("content-type");
  if (!type || /^application\/x-www-form-urlencoded/i.test(type)) return next();
  throw new HTTPException(400);
};
