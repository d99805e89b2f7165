import assert from "node:assert/strict";
import { FILES } from "../../views/files.ts";
import { CATALOGUES } from "../../views/languages.ts";
import { textsOf } from "../support/catalogues.ts";
import { openTestSite } from "../support/site.ts";

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** Big5 starts with Taiwan's 5401 common characters. Its rarer ones are left out, as they include 万, 体 and 机. */
const COMMON = new TextDecoder("big5").decode(
  Uint8Array.from(range(0xa440, 0xc67e).flatMap((code) => [code >> 8, code & 0xff, 0x20])),
);
/** Traditional characters that the catalogue needs beyond those. */
const RARE = "菇獼剉浣蝟";
const TRADITIONAL = new Set(COMMON + RARE);

const strangersIn = (text: string) =>
  [...new Set(text.match(/\p{Script=Han}/gu))].filter((character) => !TRADITIONAL.has(character)).join("");

Deno.test("the zh-TW catalogue has no Simplified character", () => {
  assert.equal(strangersIn("連连萬万發发體体"), "连万发体");
  const t = CATALOGUES["zh-TW"];
  const aliases = range(0, 19).map((n) => t.rooms.party.alias({ adjective: n, animal: n, number: 1 }));
  assert.equal(strangersIn([...textsOf(t, 2), ...aliases].join()), "");
});

Deno.test("no Simplified character reaches a zh-TW page, except in that language's own name", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.post("/settings", { lang: "zh-TW", tiles: "characters" });
  const games = [
    await visitor.start({ game: "link" }),
    await visitor.start({ game: "link", mode: "shisen" }),
    await visitor.start({ game: "lines" }),
  ];
  const paths = ["/", "/help", "/settings", "/daily", "/me", "/nowhere", ...games.map(({ url }) => url)];
  for (const path of paths) {
    const html = (await visitor.get(path)).find("html");
    assert.equal(html.getAttribute("lang"), "zh-TW", path);
    assert.equal(strangersIn(html.outerHTML.replaceAll(CATALOGUES["zh-CN"].language.name, "")), "", path);
  }
});

Deno.test("a link's preview picture has the seal of the page's language", async () => {
  using site = await openTestSite();
  const pictures = { "zh-TW": FILES.traditionalPreview, "zh-CN": FILES.preview, "en": FILES.preview };
  for (const [language, { url }] of Object.entries(pictures)) {
    const page = await site.visitor().get(`/?lang=${language}`);
    assert.equal(new URL(page.find('meta[property="og:image"]').getAttribute("content")).pathname, url);
    assert.equal((await site.app.request(url)).headers.get("content-type"), "image/png");
  }
});
