import assert from "node:assert/strict";
import { newPublicId, newSecret } from "../../core/base/ids.ts";
import { CATALOGUES, LANGUAGES } from "../../views/ui.ts";
import { Faults } from "../support/faults.ts";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { type Game, HTMX } from "../support/visitor.ts";

type Headers = Record<string, string>;
const FORM = { "content-type": "application/x-www-form-urlencoded" };
const MAX_BODY = 16 * 1024;

const postText = (game: Game, body: BodyInit, headers: Headers = {}, path = game.url) =>
  game.visitor.request(path, { method: "POST", body }, { ...FORM, ...headers });

const padded = (length: number) => "do=resign&pad=".padEnd(length, "x");

const inChunks = (text: string) =>
  ReadableStream.from(text.match(/.{1,1000}/g)!).pipeThrough(new TextEncoderStream());

const REFUSALS: Record<number, (game: Game, headers: Headers) => Promise<Page>> = {
  400: (game, headers) => postText(game, "{}", { ...headers, "content-type": "application/json" }),
  403: (game, headers) => postText(game, "do=resign", { ...headers, origin: "https://elsewhere.example" }),
  404: (game, headers) => postText(game, "do=resign", headers, `/g/${newSecret()}`),
  413: (game, headers) => postText(game, padded(MAX_BODY + 1), headers),
  429: (game, headers) => postText(game, "do=hint", headers),
  503: (game, headers) => postText(game, "do=resign", headers),
};

for (const [status, provoke] of Object.entries(REFUSALS)) {
  Deno.test(`${status} is a page in the player's language, or a notice beside the board, and changes nothing`, async () => {
    const faults = new Faults();
    using test = await openTestSite({
      wrap: faults.wrap,
      retryPolicy: { callMs: 60_000, totalMs: 60_000, attempts: 1 },
      rateLimits: { creating: { burst: 1, perSecond: 1 }, costly: { burst: 0, perSecond: 1 } },
    });
    const game = await test.visitor().create({ game: "lines" });
    const before = await dump(test.kv);
    if (status === "503") faults.choose = () => "locked";

    for (const language of LANGUAGES) {
      const [title, explanation] = CATALOGUES[language].errors[Number(status) as 400];
      const page = await provoke(game, { "accept-language": language });
      assert.equal(page.code, Number(status));
      assert.equal(page.find("html").getAttribute("lang"), language);
      assert.equal(page.text("h1"), title);
      assert.ok(page.text("main").includes(explanation));
      assert.ok(page.find(`main a[href="${status === "404" ? "/" : game.url}"]`));

      const notice = await provoke(game, { "accept-language": language, ...HTMX });
      assert.equal(notice.code, Number(status));
      assert.equal(notice.text("p"), explanation);
      assert.equal(notice.response.headers.get("hx-retarget"), "#alert");
      assert.equal(notice.response.headers.get("hx-reswap"), "innerHTML");
    }
    assert.deepEqual(await dump(test.kv), before);
  });
}

/** Each bad form, and the field that its refusal must name. */
const BAD_GAMES = {
  "": "game",
  "game=chess": "game",
  "game=link&game=lines": "game",
  "game=link&mode=classic": "mode",
  "game=link&rows=1": "rows",
  "game=link&rows=17": "rows",
  "game=link&cols=31": "cols",
  "game=link&cols=1e1": "cols",
  "game=link&rows=3&cols=3": "cols",
  "game=link&kinds=0": "kinds",
  "game=link&kinds=41": "kinds",
  "game=link&rows=2&cols=2&kinds=3": "kinds",
  "game=link&shift=sideways": "shift",
  "game=link&seconds=0": "seconds",
  "game=link&seconds=3601": "seconds",
  "game=link&mode=casual&seconds=60": "seconds",
  "game=link&level=2": "level",
  "game=link&mode=levels&level=26": "level",
  "game=link&mode=levels&rows=4": "rows",
  "game=link&mode=daily&seed=a": "seed",
  [`game=link&seed=${"s".repeat(65)}`]: "seed",
  "game=link&size=9": "size",
  "game=link&board=12/1": "board",
  "game=link&board=112": "board",
  [`game=link&board=${"11/".repeat(17)}`]: "board",
  [`game=link&board=${"1".repeat(32)}`]: "board",
  "game=lines&mode=basic": "mode",
  "game=lines&size=6": "size",
  "game=lines&size=13": "size",
  "game=lines&colors=4": "colors",
  "game=lines&colors=8": "colors",
  "game=lines&rows=8": "rows",
  "game=lines&mode=daily&size=9": "size",
  "game=lines&board=1./..": "board",
};

const BAD_CLICKS = {
  "": "do",
  "do=cheat": "do",
  "do=hint&do=resign": "do",
  "do=resign&cell=0.0": "do",
  "cell=": "cell",
  "cell=first": "cell",
  "cell=0.0&cell=-1.0": "cell",
  ["cell=0.0&".repeat(33)]: "cell",
  "do=shuffle&layouts=x": "layouts",
  [`do=name&name=${"n".repeat(21)}`]: "name",
};

Deno.test("a bad field gets 400 and is named, in both languages", async () => {
  using test = await openTestSite();
  const game = await test.visitor().create({ game: "lines" });
  const before = await dump(test.kv);
  for (const [path, forms] of [["/games", BAD_GAMES], [game.url, BAD_CLICKS]] as const) {
    for (const [form, field] of Object.entries(forms)) {
      for (const language of LANGUAGES) {
        const page = await postText(game, form, { "accept-language": language }, path);
        assert.equal(page.code, 400, form);
        const notice = (await postText(game, form, { "accept-language": language, ...HTMX }, path)).text("p");
        assert.ok(notice.includes(field), `${form}: ${notice}`);
        assert.equal(/\p{Script=Han}/u.test(notice), language.startsWith("zh"), notice);
        assert.ok(page.text("main").includes(notice), `${form}: ${notice}`);
      }
    }
  }
  assert.deepEqual(await dump(test.kv), before);
});

Deno.test("a bad query gets 400, and an unknown address 404", async () => {
  using test = await openTestSite();
  const expected = {
    "/scores?board=chess": 400,
    "/scores?board=link-daily&day=2027-02-30": 400,
    [`/r/${newPublicId()}?move=-1`]: 400,
    [`/r/${newPublicId()}`]: 404,
    [`/g/${"long".repeat(1000)}`]: 404,
    "/g/%00": 404,
    "/static/nothing.css": 404,
    "/deno.json": 404,
  };
  for (const [path, code] of Object.entries(expected)) {
    assert.equal((await test.visitor().get(path)).code, code, path);
  }
});

Deno.test("a game's id opens no replay, and a replay's id no game", async () => {
  using test = await openTestSite();
  const game = await test.visitor().create({ game: "lines" });
  const replay = (await game.press("resign")).find('a[href^="/r/"]').getAttribute("href");
  assert.equal((await game.visitor.get(`/r/${game.id}`)).code, 404);
  assert.equal((await game.visitor.get(replay.replace("/r/", "/g/"))).code, 404);
});

const SENDERS: [string, Headers, number][] = [
  ["curl or a text browser, which names no origin", {}, 303],
  ["our own page", { "origin": "http://localhost", "sec-fetch-site": "same-origin" }, 303],
  ["an older browser on our own page", { "origin": "http://localhost" }, 303],
  ["an https page behind a TLS proxy", { "origin": "https://localhost" }, 303],
  ["our page behind a proxy that changes Host", {
    "origin": "https://a.example",
    "sec-fetch-site": "same-origin",
  }, 303],
  ["another site", { "origin": "https://elsewhere.example", "sec-fetch-site": "cross-site" }, 403],
  ["another site that names no origin", { "sec-fetch-site": "cross-site" }, 403],
  ["a sibling subdomain", { "origin": "http://blog.localhost", "sec-fetch-site": "same-site" }, 403],
  ["another port", { "origin": "http://localhost:81" }, 403],
  ["a sandboxed frame", { "origin": "null" }, 403],
  [
    "another site, as JSON",
    { "origin": "https://elsewhere.example", "content-type": "application/json" },
    403,
  ],
];

for (const [sender, headers, code] of SENDERS) {
  Deno.test(`a post from ${sender} is ${code === 403 ? "refused" : "taken"} on every route`, async () => {
    using test = await openTestSite();
    const game = await test.visitor().create({ game: "lines" });
    const posts = {
      "/games": "game=lines",
      [game.url]: "do=resign",
      "/settings": "theme=dark",
      "/help/link": "restart=",
    };
    for (const [path, form] of Object.entries(posts)) {
      assert.equal((await postText(game, form, headers, path)).code, code);
    }
  });
}

Deno.test("a body may hold 16 KiB and no more, whether it declares its length or comes in chunks", async () => {
  using test = await openTestSite();
  const game = await test.visitor().create({ game: "lines" });
  for (const [length, code] of [[MAX_BODY + 1, 413], [MAX_BODY, 303]]) {
    const text = padded(length);
    assert.equal((await postText(game, text, { "content-length": `${length}` })).code, code);
    assert.equal((await postText(game, inChunks(text), { "transfer-encoding": "chunked" })).code, code);
    const lying = { "transfer-encoding": "chunked", "content-length": "9" };
    assert.equal((await postText(game, inChunks(text), lying)).code, code);
  }
});

Deno.test("a body that breaks off is the sender's fault, and is not logged as ours", async () => {
  using test = await openTestSite();
  const game = await test.visitor().create({ game: "lines" });
  for (const headers of [{ "content-length": "99" }, { "transfer-encoding": "chunked" }] as Headers[]) {
    const broken = new ReadableStream({ pull: (stream) => stream.error(new Error("connection reset")) });
    assert.equal((await postText(game, broken, headers)).code, 400);
  }
  assert.deepEqual(test.logged, []);
});
