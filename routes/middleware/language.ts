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
import { type Context, type Env, isHtmx, originOf } from "../context.ts";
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
  const language = languageOfReferrer(c) ?? c.get("language") as Language;
  c.set("language", language);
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
  if (isHtmx(c)) return await next();
  const { language } = c.var, { lang, keep } = c.req.query(), saved = getCookie(c, "lang");
  if (lang === undefined && languageOfReferrer(c)) return redirectWith(c, { lang: language });
  if (lang !== language) return await next();
  if (keep !== undefined || !saved) remember(c, "lang", language);
  if (keep === undefined) return await next();
  if (c.req.header("cookie")) return redirectWith(c, {});
  // One more request shows whether this browser keeps cookies. If not, the language stays in the address.
  return redirectWith(c, keep === "again" ? { lang } : { lang, keep: "again" });
};

/** Without cookies, each page hands its `?lang=` on to the next. So no link or form has to carry it. */
export function languageOfReferrer(c: Context): Language | undefined {
  const referrer = c.req.header("referer");
  if (!referrer?.includes("lang=") || c.req.header("cookie") || c.req.query("lang")) return undefined;
  const url = URL.parse(referrer), { host } = new URL(c.req.url);
  return LANGUAGES.find((tag) => url?.host === host && url?.searchParams.get("lang") === tag);
}

/** Leads to the same address with these in place of its `lang` and `keep`. */
function redirectWith(c: Context, fields: { lang?: string; keep?: string }): Response {
  const { pathname, searchParams } = new URL(c.req.url);
  const others = [...searchParams].filter(([name]) => name !== "lang" && name !== "keep");
  const query = `${new URLSearchParams([...others, ...Object.entries(fields)])}`;
  // Two slashes in front would lead to another site.
  return c.redirect(pathname.replace(/^\/+/, "/") + (query && `?${query}`), 303);
}
