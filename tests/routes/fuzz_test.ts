import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parsePosition, symbolOf } from "../../core/base/position.ts";
import { Refusal } from "../../core/base/refusal.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import {
  click,
  headers,
  junk,
  mostly,
  newGame,
  oddHeaders,
  oneOf,
  position,
  query,
  settings,
} from "../support/arbitrary.ts";
import { Faults } from "../support/faults.ts";
import { openTestSite } from "../support/site.ts";
import { fields, newPlayer, storedGame } from "../support/stored.ts";

/** The same cases on every run. `FUZZ_SEED` and `FUZZ_SCALE` ask for others, and for more. */
const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 1), SCALE = Number(Deno.env.get("FUZZ_SCALE") ?? 1);
const runs = (count: number) => ({ seed: SEED, numRuns: count * SCALE });

/** The app, with a check of what must hold for any request at all. */
async function openFuzzedSite() {
  const faults = new Faults();
  const generous = { burst: 1e9, perSecond: 1 };
  const rateLimits = { creating: generous, costly: generous };
  const test = await openTestSite({ wrap: faults.wrap, rateLimits, trustedProxies: 1 });
  let commits = 0;
  faults.choose = (call) => void (call === "commit" && commits++);

  async function send(method: string, path: string, body?: string, headers: Record<string, string> = {}) {
    commits = 0;
    const response = await test.app.request(path, {
      method,
      body,
      headers: { "content-type": "application/x-www-form-urlencoded", ...headers },
    });
    const text = await response.text();
    assert.ok(
      [200, 303, 400, 403, 404, 413].includes(response.status),
      `${response.status} ${test.logged.at(-1)}`,
    );
    assert.ok(!text.includes("<x-injected"));
    assert.match(response.headers.get("location") ?? "/", /^\/(?![/\\])/);
    if (response.status >= 400) assert.equal(commits, 0);
    return response;
  }
  return { ...test, send };
}

Deno.test("no request to any route gets a 500, and none that is refused writes anything", async () => {
  using test = await openFuzzedSite();
  const create = (form: Record<string, string>) => createGame(test.site, newPlayer(), fields(form));
  const ids = [
    await create({ game: "link", board: "1221/3443" }),
    await create({ game: "lines", size: "7", seed: "a" }),
  ];
  const ended = await create({ game: "lines", seed: "a" });
  await play(test.site, ended, [{ type: "resign" }]);
  const { replay } = await storedGame(test.kv, ended);

  // The routes come from the app itself, so a new one is fuzzed too.
  const routes = test.app.routes.filter(({ method, path }) =>
    method !== "ALL" && !/^\/static\/|\*/.test(path)
  );
  const id = mostly(
    oneOf(...ids, ended, replay),
    junk.map((text) => encodeURIComponent(text.toWellFormed())),
  );
  const body = fc.oneof(
    newGame,
    click,
    settings,
    junk,
    oneOf(`replay=${replay}`, "restart=", "x".repeat(20_000)),
  );
  const odd = mostly<{ method?: string; headers?: object }>(
    fc.constant({}),
    fc.record({ method: oneOf("GET", "POST", "HEAD", "PUT", "DELETE", "OPTIONS"), headers: oddHeaders }),
  );
  await fc.assert(
    fc.asyncProperty(
      oneOf(...routes),
      id,
      query,
      body,
      headers,
      odd,
      async (route, id, query, body, headers, odd) => {
        const { method = route.method } = odd;
        const path = `${route.path.replace(/:\w+/, id)}?${query}`;
        await test.send(method, path, /GET|HEAD/.test(method) ? undefined : body, {
          ...headers,
          ...odd.headers,
        });
      },
    ),
    runs(1200),
  );
});

Deno.test("any game that the fields can make takes any clicks, and then opens in another instance", async () => {
  using test = await openFuzzedSite();
  const other = test.instance();
  const clicks = fc.array(fc.tuple(click, headers, fc.nat(2000)), { maxLength: 12 });
  let made = 0;
  await fc.assert(
    fc.asyncProperty(newGame, clicks, async (form, clicks) => {
      const url = (await test.send("POST", "/games", form)).headers.get("location");
      if (!url) return;
      made++;
      await test.send("POST", url, "do=start");
      for (const [click, headers, ms] of clicks) {
        test.clock.now += ms;
        await test.send("POST", url, click, headers);
      }
      await test.send("POST", url, "do=resign");
      const { replay } = await storedGame(test.kv, url.slice("/g/".length));
      for (const path of [url, `/r/${replay}?move=1`]) {
        assert.equal((await other.app.request(path)).status, 200);
      }
    }),
    runs(400),
  );
  assert.ok(made > 50, `only ${made} forms made a game`);
});

Deno.test("any text is either refused as a position or read as a rectangle that reads the same again", () => {
  fc.assert(
    fc.property(fc.oneof(position, junk, fc.string({ unit: "grapheme" })), (text) => {
      let board;
      try {
        board = parsePosition(text);
      } catch (error) {
        return error instanceof Refusal && error.field === "board";
      }
      const { rows, cols, cells } = board;
      assert.ok(cells.length > 0 && cells.length === rows * cols && cells.every((kind) => kind <= 35));
      const typed = [...cells].map((kind, i) => (i % cols ? "" : "/") + symbolOf(kind)).join("");
      assert.deepEqual(parsePosition(typed), board);
    }),
    runs(3000),
  );
});
