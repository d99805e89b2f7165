import assert from "node:assert/strict";
import { CATALOGUES } from "../../views/ui.ts";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";
import { HTMX } from "../support/visitor.ts";

const languageOf = (page: Page) => page.find("html").getAttribute("lang");
const toContinue = (page: Page) => page.all(".unfinished a").map((link) => link.getAttribute("href"));
const sheetsOf = (page: Page) =>
  page.all("link[rel=stylesheet]").map((link) =>
    `${link.getAttribute("href").match(/(\w+)\./)[1]} ${link.getAttribute("media") ?? ""}`.trim()
  );

Deno.test("every link and every button of the site's pages leads somewhere, and each page has its own title", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), titles = new Map<string, string>(), paths = new Set(["/"]);
  for (const path of paths) {
    const page = await visitor.get(path);
    assert.equal(page.code, 200, path);
    assert.equal(page.find('[property="og:title"]').getAttribute("content"), page.text("title"));
    // A landing page's links name its language, and lead to the same pages as those that do not.
    if (path !== "/scores") titles.set(path.replace("?lang=en", ""), page.text("title"));
    for (const link of page.all("main a")) {
      if (!/day=|easy=|#|^\/g\/|^\/me\/export/.test(link.getAttribute("href"))) {
        paths.add(link.getAttribute("href"));
      }
    }
    for (const form of page.all('form[action="/games"]')) {
      if (form.querySelector("button[disabled]")) continue;
      const inputs = [...form.querySelectorAll("[type=hidden]")];
      await visitor.create(
        Object.fromEntries(inputs.map((input) => [input.getAttribute("name"), input.getAttribute("value")])),
      );
    }
  }
  assert.equal(new Set(titles.values()).size, titles.size);
  const pages = [
    "/journey",
    "/levels",
    "/casual",
    "/shisen",
    "/daily",
    "/custom/link",
    "/custom/lines",
    "/settings",
    "/help",
  ];
  assert.deepEqual(pages.filter((path) => !titles.has(path)), []);
});

Deno.test("the menu lists a player's own unfinished games of both puzzles, the last played first", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), games = [];
  for (
    const fields of [{ game: "link", seconds: 60 }, { game: "lines" }, {
      game: "link",
      mode: "casual",
    }] as Record<string, string | number>[]
  ) {
    games.push(await visitor.start(fields));
    site.clock.now += 1000;
  }
  const [timed, lines, casual] = games;
  await timed.click(0);
  assert.deepEqual(toContinue(await visitor.get("/")), [timed.url, casual.url, lines.url]);
  assert.deepEqual(toContinue(await site.visitor().get("/")), []);
  await lines.press("resign");
  site.clock.now += 60_000;
  assert.deepEqual(toContinue(await visitor.get("/")), [casual.url]);
});

Deno.test("the language comes from ?lang=, then the saved setting, then Accept-Language", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), chinese = { "accept-language": "fr, zh-SG;q=0.8, en;q=0.5" };
  assert.deepEqual([languageOf(await visitor.get("/")), languageOf(await visitor.get("/", chinese))], [
    "en",
    "zh-CN",
  ]);
  await visitor.post("/settings", { lang: "en" });
  const english = await visitor.get("/help", chinese);
  assert.equal(languageOf(english), "en");
  assert.deepEqual([languageOf(await visitor.get("/?lang=zh-CN")), languageOf(await visitor.get("/"))], [
    "zh-CN",
    "en",
  ]);
  const leadsTo = async (path: string) => (await visitor.get(path)).response.headers.get("location");
  assert.equal(await leadsTo("//example.com/?lang=en&keep"), "/example.com/");
  assert.equal(await leadsTo(english.find("#language [lang=zh-CN]").getAttribute("href")), "/help");
  assert.match(
    (await visitor.get("/")).text("main"),
    /基本模式.*休闲模式.*关卡模式.*连珠球.*每日挑战.*排行榜.*设置.*帮助/,
  );
});

Deno.test("no Chinese page shows English words", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.post("/settings", { lang: "zh-CN" });
  const link = await visitor.start({ game: "link", mode: "levels", level: 2 }),
    lines = await visitor.start({ game: "lines" });
  const pages = [
    link.page,
    await link.press("hint"),
    await link.press("pause"),
    await lines.press("hint"),
    await link.press("resign"),
  ];
  for (
    const path of ["/", "/help", "/levels", "/daily", "/scores", "/settings", "/custom/link", "/nowhere"]
  ) pages.push(await visitor.get(path));
  for (const page of pages) {
    // `Intl` translates the names of time zones, but not their cities. An address has no language.
    page.find("#zone")?.remove();
    for (const name of page.all("body [lang]")) name.remove();
    page.find("#easy-link samp")?.remove();
    const text = (page.find("body") ?? page.find("#game")).textContent;
    assert.deepEqual(
      text.replace(/Lian|UTC|CSV|Cookie|Fluent Emoji|Microsoft|MIT|Shutterstock/g, "").match(
        /[a-z]{3,}/gi,
      ),
      null,
    );
  }
});

Deno.test("every piece has a name and a label of its own, free of markup", () => {
  for (const { link, lines } of Object.values(CATALOGUES)) {
    for (const [all, count] of [[link.pieces, 40], [lines.pieces, 7]] as const) {
      for (const words of [all.map(({ name }) => name), all.map(({ label }) => label)]) {
        assert.equal(new Set(words).size, count);
        assert.ok(words.every((word) => /^[^<>&"]+$/.test(word)));
      }
    }
  }
});

Deno.test("settings apply to a game under way, and a muted page does not even link the sound", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start({ game: "link" });
  await visitor.post("/settings", { effects: "off" });
  const before = await game.reload();
  assert.deepEqual(sheetsOf(before), [
    "lian",
    "pictures",
    "dark (prefers-color-scheme: dark)",
    "still (prefers-reduced-motion: reduce)",
  ]);
  assert.doesNotMatch(before.html, /static\/(sound|tunes)/);

  const choices = { theme: "dark", tiles: "characters", motion: "reduced", music: "on" };
  assert.equal(
    (await visitor.post(`/settings?back=${game.url}`, choices)).response.headers.get("location"),
    game.url,
  );
  assert.deepEqual(sheetsOf(await game.reload()), ["lian", "characters", "dark all", "still all"]);
  assert.equal(game.page.find("[data-tunes]").getAttribute("data-music"), "on");
  const otherTab = await visitor.get(game.url, { ...HTMX, "lian-patch": before.data("shown")! });
  assert.equal(otherTab.response.headers.get("hx-refresh"), "true");
});

Deno.test("a bad setting saves nothing and keeps what was typed; settings lead back only to a game", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  const page = await visitor.post("/settings", { theme: "dark", name: "x".repeat(21) });
  assert.deepEqual([page.code, visitor.cookies.size, page.find("[name=name]").getAttribute("value")], [
    400,
    0,
    "x".repeat(21),
  ]);
  assert.ok(page.find("[value=dark]").hasAttribute("checked"));
  const saved = await visitor.post("/settings?back=//example.com", { name: " Ada " });
  assert.equal(saved.response.headers.get("location"), "/settings?saved");
  assert.equal((await visitor.get("/settings")).find("[name=name]").getAttribute("value"), "Ada");
});

Deno.test("only a first game of each puzzle shows its instruction", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), shown = [];
  for (const game of ["link", "lines", "link", "lines"]) {
    shown.push((await visitor.start({ game })).page.find(".idle") !== null);
  }
  assert.deepEqual(shown, [true, true, false, false]);
});

Deno.test("the help's pictures show what their captions say", async () => {
  using site = await openTestSite();
  const page = await site.visitor().get("/help");
  const paths = page.all(".link-gallery [data-path]").map((path) =>
    path.getAttribute("data-path").split(" ").length - 1
  );
  assert.deepEqual(paths, [1, 2, 3, 3]);
  assert.deepEqual(
    ["blocked", "unreachable"].map((event) => page.all(`.picture [data-event=${event}]`).length),
    [1, 1],
  );
  assert.equal(page.all(".lines-gallery .burst").length, 5);
  const shifted = page.all(".shift-gallery table").map((board) => board.textContent);
  assert.equal(new Set(shifted).size, 13);
});

Deno.test("the help's practice boards can be played to their goal, and started again", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  async function practise(puzzle: string, cells: number[]) {
    for (const cell of cells) {
      const button = (await visitor.get("/help")).find(`#practice-${puzzle} [data-cell="${cell}"]`);
      await visitor.post(`/help/${puzzle}`, { cell: button.getAttribute("value") });
    }
    return (await visitor.get("/help")).text(`#practice-${puzzle} .notice`);
  }
  assert.match(await practise("link", [0, 3, 1, 5, 2, 6, 4, 10, 7, 11, 8, 9]), /That is all there is to it/);
  assert.match(await practise("lines", [47, 19]), /5 balls cleared/);
  assert.equal((await visitor.post("/help/link", { restart: "on" }, HTMX)).all("[data-kind]").length, 12);
});

Deno.test("practising in the help keeps the way back to the game, and to nowhere else", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), { url } = await visitor.create({ game: "lines" });
  const help = await visitor.get(`/help?back=${url}`);
  for (const puzzle of ["link", "lines"]) {
    const action = help.find(`#practice-${puzzle}`).getAttribute("action");
    const { headers } = (await visitor.post(action, { restart: "on" })).response;
    assert.equal(headers.get("location"), `/help?back=${url}#practice-${puzzle}`);
    const swapped = await visitor.post(action, { restart: "on" }, HTMX);
    assert.equal(swapped.find("form").getAttribute("action"), action);
  }
  const astray = await visitor.post("/help/link?back=//example.com", { restart: "on" });
  assert.equal(astray.response.headers.get("location"), "/help#practice-link");
});

Deno.test("a game's page offers its address as text and as a QR code, with a warning", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), { url } = await visitor.create({ game: "lines" });
  const page = await visitor.get(url, { "x-forwarded-proto": "https" });
  assert.equal(page.find("#share [data-copy]").getAttribute("data-copy"), `https://localhost${url}`);
  assert.match(page.find(".qr path").getAttribute("d"), /^M3 3h7/);
  assert.match(page.text("#share"), /Whoever has this address can play/);
});

Deno.test("the manifest names the site in the player's language, and its icons exist", async () => {
  using site = await openTestSite();
  const manifest = await (await site.app.request("/manifest.webmanifest?lang=zh-CN")).json();
  assert.equal(manifest.short_name, "连");
  for (const { src } of manifest.icons) {
    assert.equal((await site.app.request(src)).headers.get("content-type"), "image/png");
  }
});

Deno.test("the security policy allows no inline script, no eval and no other origin", async () => {
  using site = await openTestSite();
  const { url } = await site.visitor().start({ game: "link" });
  const refused = { method: "POST", body: new URLSearchParams("do=fly") };
  for (const [path, init] of [["/"], [url], ["/nowhere"], [url, refused]] as const) {
    const { headers } = await site.app.request(path, init);
    assert.equal(
      headers.get("content-security-policy"),
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; style-src-elem 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    );
    assert.equal(headers.get("referrer-policy"), "same-origin");
  }
});

Deno.test("no two routes overlap, so Hono uses its quickest router", async () => {
  using site = await openTestSite({ adminToken: "a token that is long enough" });
  await site.visitor().get("/healthz");
  assert.equal(site.app.router.name, "SmartRouter + RegExpRouter");
});
