import assert from "node:assert/strict";
import { senderOf } from "../../routes/middleware/address.ts";
import { Hono } from "hono";
import type { Env } from "../../routes/context.ts";
import {
  ADDRESSES_REMEMBERED,
  RATE_LIMITS,
  rateLimiter,
  type RateLimits,
} from "../../routes/middleware/limits.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { HTMX, Visitor } from "../support/visitor.ts";

const TIGHT = { creating: { burst: 2, perSecond: 0.1 }, costly: { burst: 2, perSecond: 0.1 } };
const peer = (hostname: string) => ({ remoteAddr: { transport: "tcp", hostname, port: 1 } as const });

/** The limiter alone, for tests that need more requests than real games would allow. */
function gate(limits: RateLimits, trustedProxies?: number) {
  const clock = { now: 0 };
  const limiter = rateLimiter(limits, (c) => senderOf(c, trustedProxies), () => clock.now);
  const app = new Hono<Env>().get("/:kind", (c) => {
    limiter.count(c, c.req.param("kind") as keyof RateLimits, Number(c.req.query("cost") ?? 1));
    return c.body(null);
  }).onError((_error, c) => c.body(null, 429));
  async function passes(address: string, forwarded?: string, kind = "creating") {
    const headers: Record<string, string> = forwarded ? { "x-forwarded-for": forwarded } : {};
    return (await app.request(`/${kind}`, { headers }, peer(address))).ok;
  }
  /** How many seconds to wait, or 0 if the cost was taken. */
  async function waitFor(cost: number, kind = "creating") {
    return Number((await app.request(`/${kind}?cost=${cost}`)).headers.get("retry-after") ?? 0);
  }
  return { clock, passes, waitFor };
}

const ONE_EACH = { ...TIGHT, creating: { burst: 1, perSecond: 0.001 } };

Deno.test("new games beyond the allowance get 429 and store nothing, until the time that it names", async () => {
  using test = await openTestSite({ rateLimits: TIGHT });
  const from = (address: string) => new Visitor((path, init) => test.app.request(path, init, peer(address)));
  const create = (address: string) => from(address).post("/games", { game: "lines" });
  for (let i = 0; i < 2; i++) assert.equal((await create("192.0.2.1")).code, 303);

  const before = await dump(test.kv);
  const refused = await create("192.0.2.1");
  assert.deepEqual([refused.code, refused.response.headers.get("retry-after")], [429, "10"]);
  assert.deepEqual(await dump(test.kv), before);
  assert.equal((await create("192.0.2.2")).code, 303);

  test.clock.now += 9000;
  assert.equal((await create("192.0.2.1")).code, 429);
  test.clock.now += 1001;
  assert.equal((await create("192.0.2.1")).code, 303);
});

Deno.test("a cost is taken whole or not at all, and the stated wait is enough for any cost", async () => {
  for (const perSecond of [0.05, 0.1, 0.7, 5]) {
    const { clock, waitFor } = gate({ creating: { burst: 20, perSecond } });
    assert.equal(await waitFor(17), 0);
    assert.equal(await waitFor(4), Math.ceil(1 / perSecond));
    assert.equal(await waitFor(3), 0);
    for (const cost of [7, 13, 20, 500]) {
      const wait = await waitFor(cost);
      clock.now += (wait - 1) * 1000;
      assert.equal(await waitFor(cost), 1);
      clock.now += 1000;
      assert.equal(await waitFor(cost), 0);
    }
  }
});

Deno.test("hints and shuffles are limited, but clicks on cells, pausing and reading are not", async () => {
  using test = await openTestSite({ rateLimits: TIGHT });
  const game = await test.visitor().start({ game: "link" });
  await game.press("hint");
  await game.press("shuffle");
  for (const control of ["hint", "shuffle", "next"]) {
    assert.equal((await game.visitor.post(game.url, { do: control }, HTMX)).code, 429);
  }
  await game.click(0, 0, 0, 0);
  await game.press("pause");
  assert.equal((await game.reload()).status, "paused");
});

Deno.test("a hundred fast players behind one address are never refused", async () => {
  const { clock, passes, waitFor } = gate(RATE_LIMITS);
  // For ten minutes, all at the same instants: a hint every 2 s, a review each minute, and a round with seven
  // computers every two minutes.
  for (let second = 0; second < 600; second++, clock.now += 1000) {
    if (second % 2 === 0) assert.equal(await waitFor(100, "costly"), 0);
    if (second % 60 === 0) assert.equal(await waitFor(100, "reviewing"), 0);
    if (second % 120 === 0) assert.equal(await waitFor(100 * 40), 0);
  }
  assert.ok(await passes(""));
});

Deno.test("only so many addresses are remembered, and one that keeps asking stays among them", async () => {
  const { passes } = gate(ONE_EACH);
  await passes("192.0.2.1");
  await passes("192.0.2.2");
  for (let i = 0; i < ADDRESSES_REMEMBERED; i++) {
    await passes(`2001:db8:${i}::1`);
    if (i % 1000 === 0) assert.equal(await passes("192.0.2.2"), false);
  }
  assert.equal(await passes("192.0.2.1"), true);
  assert.equal(await passes("192.0.2.2"), false);
});

Deno.test("X-Forwarded-For is ignored unless a proxy is trusted", async () => {
  const { passes } = gate(ONE_EACH);
  assert.equal(await passes("192.0.2.1", "198.51.100.1"), true);
  assert.equal(await passes("192.0.2.1", "198.51.100.2"), false);
});

Deno.test("with no setting, a connection from this machine is one trusted proxy, and 0 trusts nobody", async () => {
  for (const loopback of ["127.0.0.1", "::1", "::ffff:127.0.0.1"]) {
    const unset = gate(ONE_EACH), nobody = gate(ONE_EACH, 0), answers = [];
    for (const forwarded of ["198.51.100.1", "198.51.100.2", "203.0.113.9, 198.51.100.1"]) {
      answers.push([await unset.passes(loopback, forwarded), await nobody.passes(loopback, forwarded)]);
    }
    assert.deepEqual(answers, [[true, true], [true, false], [false, false]]);
  }
});

Deno.test("behind trusted proxies the client is whom the first of them saw, whatever it claims", async () => {
  const one = gate(ONE_EACH, 1), two = gate(ONE_EACH, 2);
  assert.equal(await one.passes("127.0.0.1", "198.51.100.1"), true);
  assert.equal(await one.passes("127.0.0.1", "198.51.100.2"), true);
  assert.equal(await one.passes("127.0.0.1", "203.0.113.9, 198.51.100.1"), false);

  assert.equal(await two.passes("127.0.0.1", "198.51.100.1, 192.0.2.1"), true);
  assert.equal(await two.passes("127.0.0.1", "198.51.100.2, 192.0.2.1"), true);
  assert.equal(await two.passes("127.0.0.1", "203.0.113.9, 198.51.100.1, 192.0.2.2"), false);
});

Deno.test("an IPv6 /64 shares one allowance, but IPv4 addresses in IPv6 form do not", async () => {
  const { passes } = gate(ONE_EACH);
  assert.equal(await passes("2001:db8:0:1::1"), true);
  assert.equal(await passes("2001:db8:0:1:ffff::2"), false);
  assert.equal(await passes("2001:db8:0:2::1"), true);
  assert.equal(await passes("::ffff:192.0.2.1"), true);
  assert.equal(await passes("::ffff:192.0.2.2"), true);
});

Deno.test("a proxy that adds the client's port does not give each connection an allowance", async () => {
  const { passes } = gate(ONE_EACH, 1);
  for (const address of ["198.51.100.1", "[2001:db8::1]"]) {
    assert.equal(await passes("127.0.0.1", `${address}:5000`), true);
    assert.equal(await passes("127.0.0.1", `${address}:5001`), false);
  }
});

Deno.test("a request whose connection closes before its commit is still answered and charged", async () => {
  using site = await openTestSite({ rateLimits: {} });
  let reads = 0;
  const closing = {
    get remoteAddr() {
      if (reads++ > 0) throw new TypeError("Request closed");
      return { transport: "tcp", hostname: "192.0.2.1" };
    },
  };
  const answer = await site.app.request(
    "/games",
    { method: "POST", body: new URLSearchParams("game=lines") },
    closing,
  );
  assert.deepEqual([answer.status, site.logged], [303, []]);
});
