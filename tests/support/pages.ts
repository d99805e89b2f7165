import assert from "node:assert/strict";
import { type Language, LANGUAGES } from "../../views/ui.ts";
import type { Stage, Tab } from "./browser.ts";
import { ADMIN_TOKEN } from "./owner.ts";
import { openTestSite, type TestSite } from "./site.ts";

export interface ListedPage {
  name: string;
  path: string | ((language: Language) => string);
  cookies?: Record<string, string>;
}

const FOLDER = new URL("../pages/", import.meta.url);
const FILES = Array.from(Deno.readDirSync(FOLDER), ({ name }) => name).sort();

/** In `deno task test:pages rooms podium`, a word that names a file chooses it. A page's name must hold the others. */
const CHOSEN_FILES = FILES.filter((file) => Deno.args.some((word) => [word, `${word}.ts`].includes(file)));
const WORDS = Deno.args.filter((word) =>
  !word.startsWith("--") && !FILES.includes(word) && !FILES.includes(`${word}.ts`)
);

/** The value of `--name=value`, or the empty string for a bare `--name`. */
export function option(name: string) {
  return Deno.args.find((word) => word.split("=")[0] === `--${name}`)?.slice(`--${name}=`.length);
}

export const CHOSEN_LANGUAGE = LANGUAGES.find((language) => language === option("lang"));
assert.ok(CHOSEN_LANGUAGE || option("lang") === undefined, `Use one of --lang=${LANGUAGES.join(", ")}`);

/** Gives each page that a file of tests/pages/ lists. Each file gets a site of its own, whose clock stands still. */
export async function* everyPage(stage: Stage, tab: Tab) {
  let site: TestSite, count = 0;
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => answer(site, request),
  );
  const origin = `http://127.0.0.1:${server.addr.port}`;
  await tab.goto(`${origin}/blank`);
  for (const file of CHOSEN_FILES.length > 0 ? CHOSEN_FILES : FILES) {
    using _ = site = await openTestSite({ adminToken: ADMIN_TOKEN });
    const pages: ListedPage[] = await (await import(new URL(file, FOLDER).href)).pages(site);
    for (const { name, path, cookies = {} } of pages) {
      if (!WORDS.every((word) => name.includes(word))) continue;
      count++;
      /** Makes the tab this page's visitor, and gives the address to open. */
      const enter = async (lang: Language) => {
        await tab.context().clearCookies();
        await tab.context().addCookies(
          Object.entries({ ...cookies, lang }).map(([name, value]) => ({ name, value, url: origin })),
        );
        return origin + (typeof path === "string" ? path : path(lang));
      };
      yield { title: `${file}, ${name}`, enter };
    }
    stage.faults.push(...site.logged);
  }
  assert.ok(count > 0, `No page matches: ${Deno.args.join(" ")}`);
}

/** Serves a page. Its own later requests get no answer, so that it stays as it was listed. Framing is allowed. */
async function answer(site: TestSite, request: Request) {
  if (request.url.endsWith("/blank")) {
    return new Response("<!doctype html>", { headers: { "content-type": "text/html" } });
  }
  if (request.headers.has("hx-request") || request.method !== "GET") {
    return new Response(null, { status: 204 });
  }
  const response = await site.app.fetch(request), policy = response.headers.get("content-security-policy");
  if (policy) response.headers.set("content-security-policy", policy.replace(/frame-ancestors[^;]*/, ""));
  return response;
}
