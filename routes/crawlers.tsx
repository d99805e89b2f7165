import { Hono } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { pathsOf, PUBLIC_PAGES } from "../views/public_pages.ts";
import { type Env, originOf } from "./context.ts";

/** What crawlers read first. These files only save them work: each page itself says whether it may be listed. */

/** Rooms, challenges and replays, whose links people send to each other. Each entry covers all paths that begin with it. */
const SHARED_PATHS = ["/room/", "/c/", "/r/"];
const PRIVATE_PATHS = [
  "/g/",
  "/me",
  "/join/",
  "/recover",
  "/settings",
  "/challenges",
  "/reports",
  "/admin",
  // The picker's links, which only redirect.
  "/*&keep",
];

/** The programs that fetch a link's preview for a chat. Some of them obey robots.txt, and would show none. */
const PREVIEWERS = [
  "Discordbot",
  "facebookexternalhit",
  "LinkedInBot",
  "Slackbot",
  "Slackbot-LinkExpanding",
  "TelegramBot",
  "Twitterbot",
  "vkShare",
  "WhatsApp",
];

const FOR_AN_HOUR = { "Cache-Control": "public, max-age=3600" };

export const crawlerRoutes = new Hono<Env>()
  .get("/robots.txt", (c) => {
    const groups = [
      rules(["*"], [...SHARED_PATHS, ...PRIVATE_PATHS]),
      rules(PREVIEWERS, PRIVATE_PATHS),
      `Sitemap: ${originOf(c)}/sitemap.xml\n`,
    ];
    return c.text(groups.join("\n\n"), 200, FOR_AN_HOUR);
  })
  .get(
    "/sitemap.xml",
    (c) =>
      c.body(`<?xml version="1.0" encoding="UTF-8"?>\n${<Sitemap origin={originOf(c)} />}`, 200, {
        "Content-Type": "application/xml; charset=utf-8",
        ...FOR_AN_HOUR,
      }),
  );

function rules(agents: readonly string[], disallowed: readonly string[]): string {
  return [...agents.map((agent) => `User-agent: ${agent}`), ...disallowed.map((path) => `Disallow: ${path}`)]
    .join("\n");
}

/** Each page names its other languages itself, in `SearchTags`. */
function Sitemap({ origin }: { origin: string }): JSX.Element {
  return (
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
      {PUBLIC_PAGES.flatMap(pathsOf).map((path) => (
        <url>
          <loc>{origin + path}</loc>
        </url>
      ))}
    </urlset>
  );
}
