import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { readEnvironment } from "../../core/host/environment.ts";
import { sweep } from "../../core/play/site.ts";
import { createApp } from "../../routes/app.ts";
import { WRONG_TOKENS } from "../../routes/middleware/admin_token.ts";
import { ADMIN_TOKEN, BEARER, signedInOwner } from "../support/owner.ts";
import type { Page } from "../support/page.ts";
import { openTestSite } from "../support/site.ts";
import { HTMX, Visitor } from "../support/visitor.ts";

const openOwnedSite = () => openTestSite({ adminToken: ADMIN_TOKEN, trustedProxies: 1 });
const isSignedIn = (page: Page) => page.code === 200 && !!page.find('[action="/admin/sign-out"]');
const from = (n: number) => ({ "x-forwarded-for": `192.0.2.${n}` });

Deno.test("without a token the owner's pages do not exist", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();
  for (const path of ["/admin", "/admin/other", "/admin/sign-in"]) {
    assert.equal((await visitor.get(path, BEARER)).code, 404, path);
  }
  for (const path of ["/admin/sign-in", "/admin/sign-out"]) {
    assert.equal((await visitor.post(path, { token: "" })).code, 404, path);
  }
});

Deno.test("a token under 20 characters is refused, and is not repeated in the message", async () => {
  using site = await openTestSite();
  const short = "x".repeat(19),
    read = (token: string) => readEnvironment(new Map([["LIAN_ADMIN_TOKEN", token]]));
  const namesTheVariable = ({ message }: Error) =>
    /LIAN_ADMIN_TOKEN.*20/.test(message) && !/xxx/.test(message);
  assert.throws(() => read(short), namesTheVariable);
  assert.throws(() => createApp(site.site, { adminToken: short }), namesTheVariable);
  assert.equal(read(` ${short}y\n`).adminToken, `${short}y`);
  assert.equal(read(" ").adminToken, undefined);
});

Deno.test("the owner signs in with the form, or sends the bearer token", async () => {
  using site = await openOwnedSite();
  const visitor = site.visitor(), form = await visitor.get("/admin");
  assert.equal(form.code, 200);
  assert.ok(form.find('form[action="/admin/sign-in"] input[name=token][type=password]'));
  assert.equal(form.response.headers.get("x-robots-tag"), "noindex");

  const wrong = await visitor.post("/admin/sign-in", { token: ADMIN_TOKEN.slice(1) });
  assert.deepEqual([wrong.code, !!wrong.find("#complaint"), visitor.cookies.size], [401, true, 0]);
  assert.equal((await visitor.get("/admin", { authorization: "Bearer wrong" })).code, 401);
  assert.ok(isSignedIn(await visitor.get("/admin", BEARER)));

  const https = { "x-forwarded-proto": "https" };
  const right = await visitor.post("/admin/sign-in", { token: ` ${ADMIN_TOKEN}\n` }, https);
  assert.match(right.response.headers.get("set-cookie")!, /Path=\/admin; HttpOnly; Secure; SameSite=Lax/);
  const page = await visitor.get("/admin");
  assert.ok(isSignedIn(page));
  assert.equal(page.response.headers.get("x-robots-tag"), "noindex");
});

Deno.test("every route under /admin asks a stranger to sign in", async () => {
  using site = await openOwnedSite();
  const stranger = site.visitor();
  const routes = site.app.routes.filter(({ path }) => /^\/admin\/(?!sign-)/.test(path));
  assert.ok(routes.length > 0);
  for (const { path } of routes) {
    assert.equal((await stranger.get(path)).code, 401, path);
    const post = await stranger.post(path, {}, HTMX);
    assert.deepEqual([post.code, post.response.headers.get("hx-redirect")], [401, "/admin"], path);
  }
});

Deno.test("a session works on any instance, until sign-out, a new token or 30 days", async () => {
  using site = await openOwnedSite();
  const [leaving, staying] = [await signedInOwner(site), await signedInOwner(site)];
  const cookieOf = (owner: Visitor) => ({ cookie: `owner=${owner.cookies.get("owner")}` });
  const opens = async (cookie: Record<string, string>, adminToken = ADMIN_TOKEN) => {
    const app = createApp(site.instance().site, { adminToken });
    return isSignedIn(await new Visitor((path, init) => app.request(path, init)).get("/admin", cookie));
  };
  const copied = cookieOf(leaving);
  assert.equal(await opens(copied), true);
  assert.equal(await opens(copied, `${ADMIN_TOKEN}2`), false);

  const crossSite = { origin: "https://other.example", "sec-fetch-site": "cross-site" };
  assert.equal((await leaving.post("/admin/sign-out", {}, crossSite)).code, 403);
  await leaving.post("/admin/sign-out", {});
  assert.deepEqual([await opens(copied), await opens(cookieOf(staying))], [false, true]);

  site.clock.now += 29 * DAY_MS;
  await sweep(site.site);
  assert.equal(await opens(cookieOf(staying)), true);
  site.clock.now += DAY_MS;
  assert.equal(await opens(cookieOf(staying)), false);
  await sweep(site.site);
  assert.deepEqual(await Array.fromAsync(site.kv.list({ prefix: ["owner-session"] })), []);
});

Deno.test("wrong tokens share one limit, which shuts out no browser or program that is already in", async () => {
  using site = await openOwnedSite();
  const owner = await signedInOwner(site), guesser = site.visitor();
  assert.ok(isSignedIn(await guesser.get("/admin", { ...BEARER, ...from(200) })));

  const guesses = await Promise.all(
    Array.from(
      { length: 60 },
      (_, n) =>
        n % 2
          ? guesser.post("/admin/sign-in", { token: `guess ${n}` }, from(n))
          : guesser.get("/admin", { authorization: `Bearer guess${n}`, ...from(n) }),
    ),
  );
  const answered = (code: number) => guesses.filter((page) => page.code === code).length;
  assert.deepEqual([answered(401), answered(429)], [WRONG_TOKENS.burst, 60 - WRONG_TOKENS.burst]);

  const lucky = await guesser.post("/admin/sign-in", { token: ADMIN_TOKEN }, from(99));
  assert.deepEqual([lucky.code, lucky.response.headers.get("retry-after")], [429, "30"]);
  assert.ok(isSignedIn(await owner.get("/admin", from(98))));
  assert.ok(isSignedIn(await guesser.get("/admin", { ...BEARER, ...from(200) })));

  // Someone who shares that program's address gets one guess, not an allowance.
  const guessBeside = () => guesser.get("/admin", { authorization: "Bearer guess", ...from(200) });
  assert.deepEqual([(await guessBeside()).code, (await guessBeside()).code], [401, 429]);

  site.clock.now += 60_000;
  assert.equal((await guesser.post("/admin/sign-in", { token: ADMIN_TOKEN }, from(99))).code, 303);
});
