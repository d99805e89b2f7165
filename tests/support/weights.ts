import { brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { findRemovablePair } from "../../core/link/path.ts";
import { LANGUAGES } from "../../views/ui.ts";
import { anyMove } from "./moves.ts";
import { openTestSite } from "./site.ts";
import { type Form, HTMX } from "./visitor.ts";

/** An answer's size as HTTP/1.1 sends it, and its text. */
async function weigh(response: Response) {
  const body = new Uint8Array(await response.arrayBuffer());
  const head = [...response.headers].reduce(
    (bytes, [name, value]) => bytes + name.length + value.length + 4,
    80,
  );
  const encoding = response.headers.get("content-encoding");
  const plain = encoding === "br"
    ? brotliDecompressSync(body)
    : encoding === "gzip"
    ? gunzipSync(body)
    : body;
  return { head, body: body.length, text: new TextDecoder().decode(plain) };
}

/** A dealt Link game and every file that it names, even those for the other theme, with headers. */
export async function measureVisit(
  encoding: string,
  language = LANGUAGES[0],
  fields: Form = { seed: "visit" },
) {
  using site = await openTestSite();
  const { url } = await site.visitor().start({ game: "link", ...fields });
  const urls = new Set([url]), files = new Map<string, string | null>();
  let bytes = 0;
  for (const url of urls) {
    const headers = { "accept-encoding": encoding, "accept-language": language };
    const response = await site.app.request(url, { headers });
    const { head, body, text } = await weigh(response);
    bytes += head + body;
    if (url.startsWith("/static/")) files.set(url, response.headers.get("cache-control"));
    for (const [, file] of text.matchAll(/"(\/static\/[\w./-]+)/g)) urls.add(file);
  }
  return { bytes, files };
}

/** The sum of our own gzipped modules that a game's page loads, with the sound on. */
export async function measureScripts() {
  using site = await openTestSite();
  const visitor = site.visitor();
  await visitor.post("/settings", { effects: "on" });
  const { url } = await visitor.start({ game: "link" });
  let bytes = 0;
  for (const [file] of (await visitor.get(url)).html.matchAll(/\/static\/js\.\w+\/[\w-]+\.js/g)) {
    bytes += gzipSync(await (await site.app.request(file)).text()).length;
  }
  return bytes;
}

const GAMES = {
  "Basic": { game: "link" },
  "Level 25": { game: "link", mode: "levels", level: 25 },
  "Lines": { game: "lines" },
};

/**
 * The largest body of each kind of reply over the first moves of each game, in every language: as our pages
 * get it, and as a client gets it that does not say what it shows.
 */
export async function measureReplies(encoding: string, moves: number) {
  using site = await openTestSite();
  const largest = new Map<string, number>();

  async function measure(name: string, fields: Form, language: string, inStep: boolean) {
    const game = await site.visitor().start(fields);
    const asking = { ...HTMX, "accept-language": language };
    let page = await game.visitor.get(game.url, asking);

    async function send(what: string, body: URLSearchParams) {
      const headers = {
        ...asking,
        "accept-encoding": encoding,
        "lian-patch": inStep ? page.data("shown")! : "",
      };
      const weight = await weigh(await site.app.request(game.url, { method: "POST", body, headers }));
      largest.set(what, Math.max(weight.body, largest.get(what) ?? 0));
      page = await game.visitor.get(game.url, asking);
    }

    if (inStep && name !== "Lines") await send(`${name}, shuffle`, new URLSearchParams("do=shuffle"));
    for (let move = 0; move < moves; move++) {
      for (const cell of name === "Lines" ? anyMove(page.board) : findRemovablePair(page.board)!) {
        await send(`${name}, ${inStep ? "changed cells" : "whole board"}`, page.clicking(cell));
      }
    }
  }

  for (const [name, fields] of Object.entries(GAMES)) {
    for (const language of LANGUAGES) {
      for (const inStep of [true, false]) {
        await measure(name, { ...fields, seed: "replies" }, language, inStep);
      }
    }
  }
  return largest;
}
