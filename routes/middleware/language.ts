import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import { RecentMap } from "../../core/base/recent.ts";
import { UTC, zoneNamed } from "../../core/base/zones.ts";
import { CATALOGUES, type Language, LANGUAGES, languageServing } from "../../views/languages.ts";
import { SETTING_NAMES, SETTINGS, type Settings, type Ui } from "../../views/ui.ts";
import { type Context, type Env, isHtmx, originOf } from "../context.ts";
import { remember } from "./cookies.ts";

/** A visitor's language and settings. They are all in cookies, so a click need not read the player's record. */

const REMEMBERED = { visitors: 2000, longestKey: 500 };

/**
 * Sets `ui` for the request. It is cached by the request's headers, because parsing them each time would be a tenth of
 * a click's work.
 */
export function provideUi(): MiddlewareHandler<Env> {
  const recent = new RecentMap<string, Ui>(REMEMBERED.visitors);
  return (c, next) => {
    const sender = c.req.header("cookie") || `referer ${c.req.header("referer")}`;
    const key = `${originOf(c)}\n${c.req.query("lang")}\n${c.req.header("accept-language")}\n${sender}`;
    const known = recent.get(key), ui = known ?? readUi(c);
    if (!known && key.length <= REMEMBERED.longestKey) recent.set(key, ui);
    c.set("ui", ui);
    return next();
  };
}

/** The first language of `Accept-Language` that is served. A weight of 0 means "not this one". */
function acceptedLanguage(c: Context): Language | undefined {
  const accepted = parseAccept(c.req.header("accept-language")?.toLowerCase() ?? "").filter(({ q }) => q > 0);
  return accepted.map(({ type }) => languageServing(type)).find(Boolean);
}

function readUi(c: Context): Ui {
  const cookies = getCookie(c);
  const language = languageServing(c.req.query("lang")) ?? languageServing(cookies.lang) ??
    languageOfReferrer(c) ?? acceptedLanguage(c) ?? LANGUAGES[0];
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => {
    const values: readonly string[] = SETTINGS[name];
    return [name, values.includes(cookies[name]) ? cookies[name] : values[0]];
  })) as Settings;
  const zone = zoneNamed(cookies.zone ?? "");
  return {
    t: CATALOGUES[language],
    language,
    settings,
    zone: zone ?? UTC,
    hasZone: zone !== undefined,
    origin: originOf(c),
  };
}

/**
 * Saves the language of a link with `?lang=`, if the visitor has none. The language switch adds `keep`, which also
 * replaces a saved one. It then redirects to the plain address, so that Back does not switch again.
 */
export const rememberLanguage: MiddlewareHandler<Env> = async (c, next) => {
  if (isHtmx(c)) return await next();
  const { language } = c.get("ui"), { lang, keep } = c.req.query(), saved = getCookie(c, "lang");
  if (lang === undefined && languageOfReferrer(c)) return redirectWith(c, { lang: language });
  if (languageServing(lang) !== language) return await next();
  if (keep !== undefined || !saved) remember(c, "lang", language);
  if (keep === undefined) return await next();
  if (c.req.header("cookie")) return redirectWith(c, {});
  // One more request shows whether this browser keeps cookies. If not, the language stays in the address.
  return redirectWith(c, keep === "again" ? { lang } : { lang, keep: "again" });
};

/**
 * For a browser without cookies: the `?lang=` of the page that it came from. So no link or form has to carry the
 * language.
 */
export function languageOfReferrer(c: Context): Language | undefined {
  const referrer = c.req.header("referer");
  if (!referrer?.includes("lang=") || c.req.header("cookie") || c.req.query("lang")) return undefined;
  const url = URL.parse(referrer), { host } = new URL(c.req.url);
  return url?.host === host ? languageServing(url.searchParams.get("lang")) : undefined;
}

/** Leads to the same address with these in place of its `lang` and `keep`. */
function redirectWith(c: Context, fields: { lang?: string; keep?: string }): Response {
  const { pathname, searchParams } = new URL(c.req.url);
  const others = [...searchParams].filter(([name]) => name !== "lang" && name !== "keep");
  const query = `${new URLSearchParams([...others, ...Object.entries(fields)])}`;
  // Collapse leading slashes, since `//host` would redirect to another site.
  return c.redirect(pathname.replace(/^\/+/, "/") + (query && `?${query}`), 303);
}
