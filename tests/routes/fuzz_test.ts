import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readNotation } from "../../core/base/notation.ts";
import { parsePosition, symbolOf } from "../../core/base/position.ts";
import { Refusal } from "../../core/base/refusal.ts";
import { PUZZLE_NAMES, type PuzzleName, PUZZLES } from "../../core/puzzles.ts";
import {
  click,
  COOKIE_NAMES,
  FIELD_NAMES,
  HEADER_NAMES,
  headers,
  junk,
  LONG_HEADER_TEXTS,
  LONG_TEXTS,
  mostly,
  newGame,
  oddHeaders,
  oneOf,
  position,
  query,
  roomForm,
  settings,
} from "../support/arbitrary.ts";
import { makeTargets, openFuzzedSite } from "../support/fuzzed_site.ts";
import { storedGame } from "../support/stored.ts";

/** The same cases on every run. `FUZZ_SEED` and `FUZZ_SCALE` ask for others, and for more. */
const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 1), SCALE = Number(Deno.env.get("FUZZ_SCALE") ?? 1);
const runs = (count: number) => ({ seed: SEED, numRuns: count * SCALE });

/** Sound forms, in which one field at a time is spoilt, so that the checks before its own are passed. */
function soundForms(path: string, replay: string): Record<string, string>[] {
  const modes = PUZZLE_NAMES.flatMap((game) => PUZZLES[game].modes.map(({ name }) => ({ game, mode: name })));
  const forms: Record<string, Record<string, string>[]> = {
    "/games": [...modes, { game: "link", board: "11" }, { replay }],
    "/g/:id": [{ do: "name" }, { cell: "0.1" }],
    "/rooms": PUZZLE_NAMES.map((game) => ({ game })),
    "/room/:code": [{ do: "join" }, { do: "add" }, { do: "remove" }],
  };
  return forms[path] ?? [{}];
}

Deno.test("long text in any field, query, cookie, header or address is refused or ignored with little work", async () => {
  await using test = await openFuzzedSite();
  const { idsFor, replay, cookie } = await makeTargets(test);
  // It is shorter than a pasted position may be, so it gets past every first check that can let it.
  const long = LONG_TEXTS[1];

  for (const { method, path } of test.routes) {
    const url = path.replace(/:\w+/, idsFor(path)[0]), forms = soundForms(path, replay);
    // Unescaped, three times as many accents fit in a body.
    const send = (url: string, form: Record<string, string>, headers = {}) =>
      method === "POST"
        ? test.send(method, url, Object.entries(form).map((field) => field.join("=")).join("&"), {
          cookie,
          ...headers,
        })
        : test.send(method, `${url}?${new URLSearchParams(form)}`, undefined, { cookie, ...headers });

    if (path.includes(":")) await send(path.replace(/:\w+/, encodeURIComponent(long)), forms[0]);
    await send(url, { [long]: "1" });
    for (const form of forms) {
      const mode = form.mode && PUZZLES[form.game as PuzzleName].modes.find(({ name }) => name === form.mode);
      await tryEach(
        mode ? [...mode.fields, "day"] : FIELD_NAMES,
        long,
        (fields) => send(url, { ...form, ...fields }),
      );
    }
    for (const text of LONG_HEADER_TEXTS) {
      await send(url, forms[0], { cookie: COOKIE_NAMES.map((name) => `${name}=${text}`).join("; ") });
      await tryEach(HEADER_NAMES, text, (headers) => send(url, forms[0], headers));
    }
  }
});

/** Gives every name the text at once. If that is refused, one refusal may hide the others, so then each in turn. */
async function tryEach(
  names: readonly string[],
  text: string,
  send: (fields: Record<string, string>) => Promise<Response>,
) {
  const { status } = await send(Object.fromEntries(names.map((name) => [name, text])));
  for (const name of status >= 400 && status !== 404 ? names : []) await send({ [name]: text });
}

Deno.test("no request to any route gets a 500, and none that is refused writes anything", async () => {
  await using test = await openFuzzedSite();
  const { idsFor, replay, cookie } = await makeTargets(test);
  const address = oneOf(...test.routes).chain(({ method, path }) =>
    mostly(oneOf(...idsFor(path)), junk.map((text) => encodeURIComponent(text.toWellFormed())))
      .map((id) => ({ method, path: path.replace(/:\w+/, () => id) }))
  );
  const body = fc.oneof(
    newGame,
    click,
    roomForm,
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
      address,
      query,
      body,
      headers,
      odd,
      async (route, query, body, headers, odd) => {
        const { method = route.method } = odd;
        const path = `${route.path}?${query}`;
        await test.send(method, path, /GET|HEAD/.test(method) ? undefined : body, {
          cookie,
          ...headers,
          ...odd.headers,
        });
      },
    ),
    runs(1200),
  );
});

Deno.test("any game that the fields can make takes any clicks, and then opens in another instance", async () => {
  await using test = await openFuzzedSite();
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
        board = parsePosition(readNotation(text));
      } catch (error) {
        return error instanceof Refusal && error.field === "board";
      }
      const { rows, cols, cells } = board;
      assert.ok(cells.length > 0 && cells.length === rows * cols && cells.every((kind) => kind <= 35));
      const typed = [...cells].map((kind, i) => (i % cols ? "" : "/") + symbolOf(kind)).join("");
      assert.deepEqual(parsePosition(readNotation(typed)), board);
    }),
    runs(3000),
  );
});
