import assert from "node:assert/strict";
import { serialize } from "node:v8";
import { withMeter } from "../../core/store/usage.ts";
import { clicksOfAnyMove, formOf, viewAfter } from "../support/autoplay.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { type Game, HTMX, Visitor } from "../support/visitor.ts";

const LARGEST = { game: "link", mode: "casual", rows: 16, cols: 30, kinds: 1 };

function visitorAt(test: TestSite, hostname: string) {
  return new Visitor((path, init) =>
    test.app.request(path, init, { remoteAddr: { transport: "tcp", hostname } })
  );
}

async function move(test: TestSite, game: Game) {
  return game.visitor.post(game.url, formOf(clicksOfAnyMove(await viewAfter(test.site, game.id))), HTMX);
}

async function storedBytes(kv: Deno.Kv) {
  return (await dump(kv)).reduce(
    (sum, { key, value }) => sum + serialize(key).length + serialize(value).length,
    0,
  );
}

Deno.test("the bytes that are counted are those that the store gains, to within a fifth", async () => {
  for (const form of [LARGEST, { game: "link" }, { game: "lines" }]) {
    using test = await openTestSite();
    let counted = 0;
    await withMeter((bytes) => counted += bytes, async () => {
      const game = await test.visitor().start(form);
      for (let i = 0; i < 20; i++) await move(test, game);
    });
    const ratio = counted / await storedBytes(test.kv);
    assert.ok(ratio > 0.8 && ratio < 1.2, `${JSON.stringify(form)}: ${ratio}`);
  }
});

Deno.test("an address that has stored too much begins no game, then makes no move, until the stated wait", async () => {
  const burst = 60_000;
  using test = await openTestSite({ rateLimits: { storing: { burst, perSecond: 10 } } });
  const greedy = visitorAt(test, "192.0.2.1"), game = await greedy.start(LARGEST);
  const small = await greedy.start({ game: "link", mode: "casual" });
  let refused;
  while ((refused = await greedy.post("/games", { game: "lines" })).code === 303);
  assert.match(refused.text("main"), /saved as much here as it may/);
  assert.equal((await move(test, small)).code, 200);

  while ((refused = await move(test, game)).code === 200);
  const before = await dump(test.kv);
  assert.deepEqual([refused.code, (await move(test, game)).code, await dump(test.kv)], [429, 429, before]);
  assert.ok(await storedBytes(test.kv) < burst * 1.3);
  assert.equal((await greedy.get(game.url)).code, 200);
  await visitorAt(test, "192.0.2.2").start(LARGEST);

  test.clock.now += Number(refused.response.headers.get("retry-after")) * 1000;
  assert.equal((await move(test, game)).code, 200);
});
