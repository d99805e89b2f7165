import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { languageDetector } from "hono/language";
import {
  CATALOGUES,
  type Language,
  LANGUAGES,
  SETTING_NAMES,
  SETTINGS,
  type Settings,
} from "../../views/ui.ts";
import { type Env, isHtmx, originOf } from "../context.ts";
import { remember } from "./cookies.ts";

/** How a visitor likes their pages. All of it is in cookies, so a click reads no profile. */

export function detectLanguage(): MiddlewareHandler {
  return languageDetector({
    supportedLanguages: [...LANGUAGES],
    fallbackLanguage: "en",
    lookupCookie: "lang",
    caches: false,
    convertDetectedLanguage: (tag) => /^zh\b/i.test(tag) ? "zh-CN" : tag,
  });
}

export const provideUi: MiddlewareHandler<Env> = (c, next) => {
  const language = c.get("language") as Language;
  const cookies = getCookie(c);
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => {
    const values: readonly string[] = SETTINGS[name];
    return [name, values.includes(cookies[name]) ? cookies[name] : values[0]];
  })) as Settings;
  c.set("ui", { t: CATALOGUES[language], language, settings, origin: originOf(c) });
  return next();
};

/**
 * A link with `?lang=` sets the language of a visitor who has none. The switch adds `keep`, which replaces a saved
 * one and leads on to the plain address, so that the Back button cannot switch again.
 */
export const rememberLanguage: MiddlewareHandler<Env> = async (c, next) => {
  const { language } = c.var;
  if (c.req.query("lang") !== language || isHtmx(c)) return await next();
  const url = new URL(c.req.url), keep = url.searchParams.has("keep");
  if (keep || !getCookie(c, "lang")) remember(c, "lang", language);
  if (!keep) return await next();
  for (const name of ["lang", "keep"]) url.searchParams.delete(name);
  // Two slashes in front would lead to another site.
  return c.redirect(url.pathname.replace(/^\/+/, "/") + url.search, 303);
};
