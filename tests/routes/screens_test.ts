import assert from "node:assert/strict";
import { anyMove } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { type Form, HTMX, Visitor } from "../support/visitor.ts";

/** A browser that follows redirects, and says which page it comes from. */
function browse(site: TestSite, { keepsCookies }: { keepsCookies: boolean }) {
  const visitor = new Visitor((path, init) => site.app.request(path, init));
  let here = "/";
  return async (path: string, form?: Form, headers = {}): Promise<Page & { address: string }> => {
    const sent = { referer: `http://localhost${here}`, ...headers };
    for (;; form = undefined) {
      if (!keepsCookies) visitor.cookies.clear();
      const page = await (form ? visitor.post(path, form, sent) : visitor.get(path, sent));
      if (page.code === 303) path = page.response.headers.get("location")!;
      else return Object.assign(page, { address: headers === HTMX ? here : here = path });
    }
  };
}

const languageOf = (page: Page) => page.find("html").getAttribute("lang");
const switchOf = (page: Page) => page.find("#language a:not(.current)").getAttribute("href");

Deno.test("without cookies the language switches, and lasts through links, forms and clicks", async () => {
  using site = await openTestSite();
  const go = browse(site, { keepsCookies: false });
  assert.equal(languageOf(await go(switchOf(await go("/")))), "zh-CN");
  assert.equal((await go("/scores?board=lines-9")).address, "/scores?board=lines-9&lang=zh-CN");
  const game = await go("/games", { game: "link" });
  assert.match((await go(game.address.split("?")[0], { do: "start" }, HTMX)).text(".hud"), /得分/);
  await go(switchOf(game));
  assert.equal(languageOf(await go("/help")), "en");
});

Deno.test("with cookies the switch leads to the plain address, even on a first visit", async () => {
  using site = await openTestSite();
  const page = await browse(site, { keepsCookies: true })("/help?lang=zh-CN&keep");
  assert.deepEqual([page.address, languageOf(page)], ["/help", "zh-CN"]);
});

Deno.test("another site's address sets no language", async () => {
  using site = await openTestSite();
  const page = await site.visitor().get("/", { referer: "https://example.com/?lang=zh-CN" });
  assert.deepEqual([page.code, languageOf(page)], [200, "en"]);
});

Deno.test("settings and the practice board say when they need cookies, and only then", async () => {
  using site = await openTestSite();
  for (const keepsCookies of [true, false]) {
    for (const form of [{ theme: "dark" }, {}] as Form[]) {
      const text = (await browse(site, { keepsCookies })("/settings", form)).text("form.card");
      assert.deepEqual([/are saved/.test(text), /blocks our cookies/.test(text)], [
        keepsCookies,
        !keepsCookies,
      ]);
    }
    const go = browse(site, { keepsCookies });
    const cell = (await go("/help")).find("#practice-link [data-kind]").getAttribute("value");
    const begun = (await go("/help/link", { cell }, HTMX)).hiddenFields("form");
    const second = await go("/help/link", { cell, ...Object.fromEntries(begun) }, HTMX);
    assert.equal(/needs cookies/.test(second.text(".notice")), !keepsCookies);
  }
});

Deno.test("the sound button's plain form leads back to a game that is still running", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start({ game: "link" }), { visitor } = game;
  await visitor.post("/settings/sound", { sound: "off" });
  const silent = await game.reload();
  const answer = await visitor.post(silent.find("#sound").getAttribute("action"), { sound: "on" });
  assert.equal(answer.response.headers.get("location"), game.url);
  const loud = await game.reload();
  assert.deepEqual([silent, loud].map((page) => page.all("[data-tunes]").length), [0, 1]);
  assert.deepEqual([loud.status, loud.find("#sound-button").getAttribute("value")], ["playing", "off"]);

  const abroad = await visitor.post("/settings/sound?back=//example.com", { sound: "off" });
  assert.equal(abroad.response.headers.get("location"), "/");
  assert.equal((await visitor.post("/settings/sound", { sound: "loud" })).code, 400);
});

Deno.test("muting stops the music too, and the same button brings it back, also after a reload", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.post("/settings", { music: "on" });
  await visitor.post("/settings/sound", { sound: "off" }, HTMX);
  assert.equal(visitor.cookies.get("music"), "off");
  await visitor.post("/settings/sound", { sound: "on" });
  assert.equal(visitor.cookies.get("music"), "on");

  await visitor.post("/settings", { music: "off" });
  for (const sound of ["off", "on"]) await visitor.post("/settings/sound", { sound });
  assert.equal(visitor.cookies.get("music"), "off");
});

Deno.test("each custom form's words on ranking agree with the game that it makes when left blank", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (
    const [puzzle, words, ranked] of [["link", /are not ranked/, false], [
      "lines",
      /10×10 .* are ranked/,
      true,
    ]] as const
  ) {
    const form = await visitor.get(`/custom/${puzzle}`);
    assert.match(form.text("#custom p"), words);
    assert.equal((await visitor.create(form.hiddenFields("#custom"))).page.ranked, ranked);
  }
});

Deno.test("a post with only some of a custom form's fields gets its refusal beside the field", async () => {
  using site = await openTestSite();
  const posts: [Form, string][] = [
    [{ game: "lines", size: 99 }, "size"],
    [{ game: "link", mode: "casual", kinds: 99 }, "kinds"],
    [{ game: "lines", board: "12" }, "board"],
  ];
  for (const [form, field] of posts) {
    const page = await site.visitor().post("/games", form);
    assert.deepEqual(
      [
        page.code,
        page.find("[aria-invalid]").getAttribute("name"),
        page.find("#complaint [hidden]").dataset.field,
      ],
      [400, field, field],
    );
  }
});

Deno.test("the preview refuses what creating the game would refuse, in the same words", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (
    const fields of [{ board: "112" }, { board: "1 2; <b>" }, { board: "11", kinds: "3" }, {
      board: "1".repeat(6001),
    }]
  ) {
    const query = new URLSearchParams({ game: "link", mode: "casual", ...Object(fields) });
    const preview = await visitor.get(`/custom/link?${query}`, HTMX);
    assert.equal(preview.text(".field-error"), (await visitor.post("/games", query)).text("#complaint"));
  }
});

Deno.test("a shared address that has picked up punctuation leads to its page", async () => {
  using site = await openTestSite();
  const { url } = await site.visitor().create({ game: "link" }), go = browse(site, { keepsCookies: true });
  for (const path of [url, "/daily", "/custom/lines"]) {
    for (const ending of ["/", ".", "。", ")", "）。", "/."]) {
      const page = await go(path + ending);
      assert.deepEqual([page.code, page.address], [200, path], path + ending);
    }
  }
});

Deno.test("an older Settings tab changes only what was changed in it", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.post("/settings", { name: "Old" });
  const was = (await visitor.get("/settings")).hiddenFields("form.card").get("was")!;
  await visitor.post("/settings", { name: "New", music: "on" });
  await visitor.post("/settings", { ...Object.fromEntries(new URLSearchParams(was)), was, theme: "dark" });
  assert.deepEqual(
    [
      (await visitor.get("/settings")).find("[name=name]").value,
      visitor.cookies.get("music"),
      visitor.cookies.get("theme"),
    ],
    ["New", "on", "dark"],
  );
});

Deno.test("a lost practice board says so, and a fresh one can be played", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const click = (page: Page, cell: number) =>
    visitor.post("/help/lines", {
      cell: page.find(`#practice-lines [data-cell="${cell}"]`).getAttribute("value"),
    }, HTMX);
  let page = await visitor.post("/help/lines", { restart: "on" }, HTMX);
  const balls = page.cells("[data-kind]");
  assert.equal(page.all("#aside [data-face]").length, 3);
  for (let turn = 0; !/filled up/.test(page.text(".notice")); turn++) {
    assert.ok(turn < 40);
    const cells = Uint8Array.from(page.all("[data-cell]"), (cell) => Number(cell.getAttribute("data-kind")));
    for (const cell of anyMove({ rows: 7, cols: 7, cells })) page = await click(page, cell);
  }
  assert.deepEqual(page.cells("[data-kind]"), balls);
  assert.match((await visitor.get("/help")).text("#practice-lines .notice"), /filled up/);
  assert.deepEqual((await click(page, balls[0])).selected, [balls[0]]);
});

Deno.test("a translating browser is told to leave the pieces alone, but not the cover's words", async () => {
  using site = await openTestSite();
  const game = await site.visitor().create({ game: "link" });
  const translation = (selector: string) =>
    game.page.find(selector).closest("[translate]").getAttribute("translate");
  assert.equal(translation("[value=start]"), "yes");
  await game.press("start");
  assert.equal(translation("[data-kind]"), "no");
});
