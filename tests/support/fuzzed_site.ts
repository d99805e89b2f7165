import assert from "node:assert/strict";
import { newSecret } from "../../core/base/ids.ts";
import { Faults, PATIENT } from "./faults.ts";
import { scoreAtLeast } from "./moves.ts";
import { openTestSite } from "./site.ts";
import { storedGame } from "./stored.ts";

/**
 * The longest text that may be normalised or split into characters, since both take quadratic time on a run of accents.
 * A seed's limit is our longest.
 */
const MOST_UNITS = 1200;

/** Notes the longest text that is normalised or split into characters. */
function watchUnicodeWork() {
  const { normalize } = String.prototype, { segment } = Intl.Segmenter.prototype;
  const watch = {
    longest: 0,
    [Symbol.dispose]() {
      String.prototype.normalize = normalize;
      Intl.Segmenter.prototype.segment = segment;
    },
  };
  String.prototype.normalize = function (form?: string) {
    watch.longest = Math.max(watch.longest, this.length);
    return normalize.call(this, form);
  };
  Intl.Segmenter.prototype.segment = function (text) {
    watch.longest = Math.max(watch.longest, text.length);
    return segment.call(this, text);
  };
  return watch;
}

/** The app, with a check of what must hold for any request at all. */
export async function openFuzzedSite() {
  const faults = new Faults(), stopping = new AbortController();
  const generous = { burst: 1e9, perSecond: 1 };
  const rateLimits = {
    creating: generous,
    costly: generous,
    guessing: generous,
    reviewing: { burst: 0, perSecond: 1e-9 },
  };
  const test = await openTestSite({
    wrap: faults.wrap,
    retryPolicy: PATIENT,
    rateLimits,
    trustedProxies: 1,
    stopping: stopping.signal,
  });
  let commits = 0;
  faults.choose = (call) => void (call === "commit" && commits++);

  async function send(method: string, path: string, body?: string, headers: Record<string, string> = {}) {
    using work = watchUnicodeWork();
    commits = 0;
    const response = await test.app.request(path, {
      method,
      body,
      headers: { "content-type": "application/x-www-form-urlencoded", ...headers },
    });
    const text = await firstPartOf(response), what = `${method} ${path.slice(0, 60)} ${body?.slice(0, 60)}`;
    assert.ok(
      [200, 204, 303, 400, 403, 404, 410, 413, 429].includes(response.status),
      `${what}: ${response.status} ${test.logged.at(-1)}`,
    );
    assert.deepEqual(test.logged, [], what);
    assert.ok(!text.includes("<x-injected"), what);
    assert.match(response.headers.get("location") ?? "/", /^\/(?![/\\])/);
    assert.ok(work.longest <= MOST_UNITS, `${what}: ${work.longest} units were worked on`);
    if (response.status >= 400) assert.equal(commits, 0, what);
    return response;
  }

  // The routes come from the app itself, so a new one is fuzzed too.
  const routes = [
    ...new Map(test.app.routes.map(({ method, path }) => [`${method} ${path}`, { method, path }])).values(),
  ].filter(({ method, path }) => method !== "ALL" && !/^\/static\/|\*/.test(path));
  return {
    ...test,
    send,
    routes,
    async [Symbol.asyncDispose]() {
      stopping.abort();
      await faults.settle();
      test[Symbol.dispose]();
    },
  };
}

/** All of a page, but only the first event of a stream, which never ends. */
async function firstPartOf(response: Response) {
  if (!response.body || !response.headers.get("content-type")?.includes("event-stream")) {
    return response.text();
  }
  for await (const part of response.body) return new TextDecoder().decode(part);
  return "";
}

/** Something real for each kind of address, by the address's first part, and the cookie of its owner. */
export async function makeTargets(test: Awaited<ReturnType<typeof openFuzzedSite>>) {
  const owner = test.visitor();
  const games = [
    await owner.start({ game: "link", board: "1221/3443" }),
    await owner.start({ game: "lines", size: 7 }),
  ];
  await scoreAtLeast(games[1], 10);
  await games[1].press("resign");
  const { replay } = await storedGame(test.kv, games[1].id);
  const made = async (path: string, form: Record<string, string>) =>
    (await owner.post(path, form)).response.headers.get("location")?.split("/").slice(-1) ?? [];
  const ids: Record<string, string[]> = {
    g: games.map(({ id }) => id).reverse(),
    r: [replay],
    room: await made("/rooms", { game: "link" }),
    c: await made("/challenges", { replay }),
  };
  const idsFor = (path: string) => [...ids[path.split("/")[1]] ?? [], newSecret()];
  return { idsFor, replay, cookie: `player=${owner.cookies.get("player")}` };
}
