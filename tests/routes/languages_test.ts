import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { readCode } from "../../core/rooms/code.ts";
import { CATALOGUES, LANGUAGES } from "../../views/ui.ts";
import type { Page } from "../support/page.ts";
import { LINK, playAndResign, replayOf, summaryOf } from "../support/dailies.ts";
import { recoveryKey, winAPair } from "../support/players.ts";
import { act, gather, getReady } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";

const languageOf = (page: Page) => page.find("html").getAttribute("lang");

/** Each language's tags. A language that has no catalogue is left out. */
const TAGS = Object.entries({
  "en": ["en", "EN-us", "en-GB"],
  "zh-CN": ["zh", "zh-CN", "ZH-cn", "zh-SG", "zh-Hans", "zh-Hans-TW", "zh_CN"],
  "zh-TW": ["zh-TW", "zh-tw", "zh-HK", "ZH-MO", "zh-Hant", "zh-Hant-CN", "zh-hant-hk", "zh_TW"],
  "vi": ["vi", "vi-VN", "VI-vn"],
  "ru": ["ru", "ru-RU", "RU", "ru-KZ"],
}).filter(([language]) => language in CATALOGUES);

Deno.test("a tag chooses the same language in the address, the cookie, the header and the settings", async () => {
  using site = await openTestSite();
  for (const [language, tags] of TAGS) {
    // Each way must win over a header that asks for something else.
    const other = { "accept-language": language === "en" ? "zh" : "en" };
    for (const tag of tags) {
      const saved = site.visitor(), linked = site.visitor(), withCookie = site.visitor();
      await saved.post("/settings", { lang: tag });
      withCookie.cookies.set("lang", tag);
      const pages = [
        await linked.get(`/about?lang=${tag}`, other),
        await withCookie.get("/about", other),
        await site.visitor().get("/about", { "accept-language": `fr, ${tag};q=0.9` }),
        await saved.get("/about", other),
      ];
      const chosen = [...pages.map(languageOf), saved.cookies.get("lang"), linked.cookies.get("lang")];
      assert.deepEqual(chosen, Array(6).fill(language), tag);
    }
  }
});

Deno.test("Accept-Language is read by weight, and what cannot be served gives English", async () => {
  using site = await openTestSite();
  const expected = {
    "en;q=0.5, zh;q=0.9": "zh-CN",
    "zh;Q=0.1, en;Q=0.2": "en",
    "de, zh-CN, en": "zh-CN",
    "fr, zh;q=0": "en",
    "*": "en",
    "zhx, ;;, constructor": "en",
  };
  for (const [header, language] of Object.entries(expected)) {
    const page = await site.visitor().get("/about?lang=fr", { "accept-language": header });
    assert.equal(languageOf(page), language, header);
  }
  assert.equal((await site.visitor().post("/settings", { lang: "fr" })).code, 400);
});

Deno.test("the picker and Settings name each language in itself", async () => {
  using site = await openTestSite();
  const names = LANGUAGES.map((language) => [language, CATALOGUES[language].language.name]);
  for (const language of LANGUAGES) {
    const page = await site.visitor().get(`/settings?lang=${language}`);
    for (const selector of ["#language a", ".segments [lang]"]) {
      assert.deepEqual(page.all(selector).map((one) => [one.getAttribute("lang"), one.textContent]), names);
    }
    assert.equal(page.find("#language .current").getAttribute("lang"), language);
  }
});

Deno.test("the daily page and Settings name the time zone in the reader's language", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(),
    nameOn = async (path: string, at: string) => (await visitor.get(path)).text(at);
  assert.match(await nameOn("/daily", 'a[href$="#zone"]'), /Coordinated Universal Time/);
  assert.match(await nameOn("/settings?lang=ru", "#zone [selected]"), /^Всемирное/);
  await visitor.post("/settings", { zone: "Asia/Shanghai" });
  const names = { "en": /China/, "zh-CN": /中国/, "zh-TW": /中國/, "vi": /Trung Quốc/, "ru": /Китай/ };
  for (const [lang, name] of Object.entries(names)) {
    assert.match(await nameOn(`/daily?lang=${lang}`, 'a[href$="#zone"]'), name);
  }
});

Deno.test("no ASCII bracket, comma or colon touches Chinese text, even in a label for screen readers", async () => {
  using site = await openTestSite();
  const { url, people: [ann] } = await gather(site, ["小明"]);
  const together = await gather(site, ["小明", "外婆"], { game: "link", kind: "together" });
  await act(ann, url, "add", { pace: "fast" });
  await getReady(together.url, together.people);
  const { url: game } = await ann.start({ game: "lines" });
  for (const lang of ["zh-CN", "zh-TW"]) {
    const pages = [
      await ann.get(`${url}?lang=${lang}`),
      await ann.get(`${game}?lang=${lang}`),
      await ann.post(`/games?lang=${lang}`, { game: "lines", size: 99 }),
      await together.people[0].get(`${together.url}?lang=${lang}`),
    ];
    for (const page of pages) {
      const labels = page.all("[aria-label]").map((element) => element.getAttribute("aria-label"));
      const text = [page.text("main"), ...labels].join("\n");
      assert.equal(text.match(/.?(\p{Script=Han} ?[(),:]|[(),:] ?\p{Script=Han}).?/u)?.[0], undefined);
    }
  }
});

Deno.test("a shared replay or daily result previews in its sender's language, and opens in the visitor's", async () => {
  using site = await openTestSite();
  const sender = site.visitor();
  sender.cookies.set("lang", "ru");
  const replay = await sender.get(replayOf((await winAPair(sender)).page));
  const daily = await sender.start(LINK), today = summaryOf(await playAndResign(daily));
  site.clock.now += DAY_MS;
  const links = [replay.text("samp"), today, summaryOf(await daily.reload())];
  for (const [index, title] of [/^Повтор/, /^Задачи дня/, /Архив/].entries()) {
    const page = await site.visitor().get(links[index].match(/http\S+/)[0], { "accept-language": "vi" });
    assert.match(page.find('[property="og:title"]').getAttribute("content"), title);
    assert.equal(languageOf(page), "vi");
    const urls = page.all('[property="og:url"]').map((tag) => tag.getAttribute("content"));
    assert.deepEqual(urls, links[index].match(/http\S+/g));
  }
});

Deno.test("a language's folder leads to the menu in that language", async () => {
  using site = await openTestSite();
  for (const language of LANGUAGES) {
    const { response } = await site.visitor().get(`/${language.toLowerCase()}`);
    assert.equal(response.headers.get("location"), `/?lang=${language}`);
  }
});

Deno.test("a room's code and a recovery key may be typed in Cyrillic look-alikes", async () => {
  assert.deepEqual(["авек мнрс", "ТХУЗ 2345", "ЖЖЖЖ 2345"].map(readCode), ["ABEKMHPC", "TXY32345", null]);
  using site = await openTestSite();
  const owner = site.visitor();
  await winAPair(owner);
  const latin = "ABEKMHPCTX03", cyrillic = "авекмнрстхоз";
  const key = [...await recoveryKey(owner)].map((letter) => cyrillic[latin.indexOf(letter)] ?? letter).join(
    "",
  );
  assert.equal((await site.visitor().post("/recover", { key })).code, 303);
});

Deno.test("Chinese sets a name in any alphabet off with spaces", () => {
  assert.deepEqual(
    ["Ann", "Дима", "Đặng Thị", "小明"].map(CATALOGUES["zh-TW"].challenges.challengesYou),
    ["Ann 向你下戰帖", "Дима 向你下戰帖", "Đặng Thị 向你下戰帖", "小明向你下戰帖"],
  );
});

Deno.test("a Russian calendar has two-letter weekdays, since their initials repeat", async () => {
  using site = await openTestSite();
  const days = (await site.visitor().get("/me?lang=ru")).all(".calendar th").map((day) => day.textContent);
  assert.equal(days.join(" "), "пн вт ср чт пт сб вс");
});
