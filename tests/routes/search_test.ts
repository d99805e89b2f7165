import assert from "node:assert/strict";
import { LANDING_GAMES, LANDING_NAMES } from "../../views/landing/puzzles.ts";
import { landingPath } from "../../views/public_pages.ts";
import { CATALOGUES, LANGUAGES } from "../../views/ui.ts";
import { challenge } from "../support/challenges.ts";
import type { Page } from "../support/page.ts";
import { openTestSite, type TestSite } from "../support/site.ts";

const ORIGIN = "https://localhost";
const BEHIND_PROXY = { "x-forwarded-proto": "https" };

const crawl = (site: TestSite, address: string) =>
  site.visitor().get(address.replace(ORIGIN, ""), BEHIND_PROXY);
const languageOf = (page: Page) => page.find("html").getAttribute("lang");
const alternatesOf = (page: Page): Record<string, string> =>
  Object.fromEntries(
    page.all("link[hreflang]").map((link) => [link.getAttribute("hreflang"), link.getAttribute("href")]),
  );

async function sitemapOf(site: TestSite) {
  const response = await site.app.request("/sitemap.xml", { headers: BEHIND_PROXY });
  assert.match(response.headers.get("content-type")!, /^application\/xml/);
  return [...(await response.text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
}

/** Whether robots.txt lets this agent fetch the path. */
async function robotsOf(site: TestSite) {
  const text = await (await site.app.request("/robots.txt", { headers: BEHIND_PROXY })).text();
  assert.ok(text.includes(`\nSitemap: ${ORIGIN}/sitemap.xml\n`));
  return (agent: string, path: string) => {
    const group = text.split("\n\n").find((group) => group.includes(`User-agent: ${agent}\n`))!;
    return ![...group.matchAll(/^Disallow: (.+)$/gm)].some(([, start]) =>
      new RegExp(`^${start.replace("*", ".*")}`).test(path)
    );
  };
}

Deno.test("each page of the sitemap is its own canonical, and all its languages name each other", async () => {
  using site = await openTestSite();
  const addresses = await sitemapOf(site), allows = await robotsOf(site), pages = new Map<string, Page>();
  for (const address of addresses) pages.set(address, await crawl(site, address));
  assert.equal(pages.size, addresses.length);
  for (const [address, page] of pages) {
    assert.deepEqual([page.code, allows("*", address.replace(ORIGIN, ""))], [200, true], address);
    assert.equal(page.all("[name=robots]").length, 0, address);
    assert.equal(page.find("[rel=canonical]").getAttribute("href"), address);
    assert.equal(page.find("[property='og:url']").getAttribute("content"), address);
    const alternates = alternatesOf(page);
    assert.ok(Object.values(alternates).includes(address));
    for (const language of [...LANGUAGES, "x-default"]) {
      const other = pages.get(alternates[language])!;
      assert.equal(languageOf(other), language === "x-default" ? "en" : language);
      assert.deepEqual(alternatesOf(other), alternates);
    }
  }
});

Deno.test("a landing page's address decides its language, and its button plays on in it", async () => {
  using site = await openTestSite();
  const addresses = await sitemapOf(site);
  for (const language of LANGUAGES) {
    const other = LANGUAGES.find((other) => other !== language)!, t = CATALOGUES[language];
    const menu = await crawl(site, `/?lang=${language}`);
    for (const [index, name] of LANDING_NAMES.entries()) {
      const path = landingPath(name, language), visitor = site.visitor(), keepsCookies = index % 2 === 0;
      assert.ok(addresses.includes(ORIGIN + path) && menu.find(`a[href="${path}"]`), path);
      if (keepsCookies) visitor.cookies.set("lang", other);
      const headers = { "accept-language": other, "referer": `http://localhost/?lang=${other}` };
      const page = await visitor.get(path, headers);
      assert.deepEqual([page.code, languageOf(page), page.text("h1")], [
        200,
        language,
        t.landing.games[name].name,
      ]);
      assert.equal(page.find("[property='og:locale']").getAttribute("content"), t.language.previewLocale);
      assert.ok(
        page.all("[role=img] [data-kind]").length > 10 && page.all("button[type=submit]").length === 1,
      );

      let next = await visitor.post(page.find("form").getAttribute("action"), LANDING_GAMES[name].fields);
      while (next.code === 303) {
        if (!keepsCookies) visitor.cookies.clear();
        next = await visitor.get(next.response.headers.get("location")!, headers);
      }
      assert.ok(next.find("#game"), path);
      assert.equal(languageOf(next), language);
      if (keepsCookies) assert.equal(languageOf(await visitor.get("/")), language);
    }
  }
});

Deno.test("private pages are kept out, but a chat can still preview a room or a challenge", async () => {
  using site = await openTestSite({ adminToken: "t".repeat(20) });
  const visitor = site.visitor(),
    game = await visitor.start({ game: "lines" }),
    allows = await robotsOf(site);
  await game.press("resign");
  const room = (await visitor.post("/rooms", { game: "link" })).response.headers.get("location")!;
  const replay =
    (await visitor.get(game.url)).find("a[href^='/r/']").getAttribute("href").split(/\?|\/review/)[0];
  const shared = [room, await challenge(game), replay];
  const secret = [game.url, "/me", "/settings", "/recover", `/join/${"a".repeat(22)}`, "/admin"];
  const unlisted = ["/nowhere", `/help?back=${game.url}`, "/custom/link", "/scores"];
  for (const path of [...shared, ...secret, ...unlisted]) {
    const page = await crawl(site, path);
    assert.deepEqual(page.all("[name=robots]").map((tag) => tag.getAttribute("content")), ["noindex"], path);
    assert.equal(page.all("[rel=canonical]").length, 0, path);
  }
  for (const path of shared) assert.deepEqual([allows("*", path), allows("Twitterbot", path)], [false, true]);
  for (const path of secret) {
    assert.deepEqual([allows("*", path), allows("Twitterbot", path)], [false, false]);
  }
});
