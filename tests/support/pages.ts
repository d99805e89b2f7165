import type { Stage, Tab } from "./browser.ts";
import { openTestSite, type TestSite } from "./site.ts";

export interface ListedPage {
  name: string;
  path: string;
  cookies?: Record<string, string>;
}

const FOLDER = new URL("../pages/", import.meta.url);

/**
 * Gives each page that a file of tests/pages/ lists. Each file gets a site of its own, whose clock stands still.
 * Arguments after `--` choose pages by name: `deno test -A FILE -- rooms`.
 */
export async function* everyPage(stage: Stage, tab: Tab) {
  let site: TestSite;
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => answer(site, request),
  );
  const origin = `http://127.0.0.1:${server.addr.port}`;
  await tab.goto(`${origin}/blank`);
  for (const file of Array.from(Deno.readDirSync(FOLDER), ({ name }) => name).sort()) {
    using _ = site = await openTestSite();
    const pages: ListedPage[] = await (await import(new URL(file, FOLDER).href)).pages(site);
    for (const { name, path, cookies = {} } of pages) {
      const title = `${file}, ${name}`;
      if (!Deno.args.every((word) => title.includes(word))) continue;
      /** Makes the tab this page's visitor, and gives the address to open. */
      const enter = async (lang: string) => {
        await tab.context().clearCookies();
        await tab.context().addCookies(
          Object.entries({ ...cookies, lang }).map(([name, value]) => ({ name, value, url: origin })),
        );
        return origin + path;
      };
      yield { title, enter };
    }
    stage.faults.push(...site.logged);
  }
}

/** What a page asks for by itself gets no answer, so that it stays as it was listed. It may be put in a frame. */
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
