import assert from "node:assert/strict";
import { type Browser, type BrowserContextOptions, chromium, type Page as Tab } from "playwright-core";
import { PATIENT } from "./faults.ts";
import { Page } from "./page.ts";
import { findProgram, testWith } from "./programs.ts";
import { openTestSite } from "./site.ts";

export type { Tab };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** The headless shell opens a visitor's tab in about half the time, since it has no window to build. */
const CHROMIUM = Deno.env.get("LIAN_CHROMIUM") ||
  findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
/** The headless shell has no back-forward cache. */
const FULL_CHROMIUM = findProgram("chromium", "chromium-browser", "google-chrome");
const NO_CHROMIUM = "browser tests need Chromium on PATH, or its path in LIAN_CHROMIUM";

/** The app on a local port, behind a network that the test controls. */
export async function serveTestSite() {
  const stopping = new AbortController();
  const site = await openTestSite({ stopping: stopping.signal, retryPolicy: PATIENT });
  const started = Date.now();
  const newApp = () => site.instance(() => site.clock.now + Date.now() - started).app;
  let app = newApp();
  const network = {
    /** Holds back each reply to a click. */
    delay: () => Promise.resolve() as Promise<unknown>,
    /** Answers in the app's place. */
    intercept: (_request: Request): Response | undefined => undefined,
    posts: [] as URLSearchParams[],
  };
  const closing = Promise.withResolvers<void>();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const clicked = request.method === "POST" && request.headers.has("hx-request");
    const { url, method, headers } = request, body = method === "POST" ? await request.text() : undefined;
    if (clicked) network.posts.push(new URLSearchParams(body));
    const response = network.intercept(request) ?? await app.request(url, { method, headers, body });
    if (clicked) await Promise.race([network.delay(), closing.promise]);
    return response;
  });
  return {
    site,
    network,
    origin: `http://127.0.0.1:${server.addr.port}`,
    /** Forgets all that is not in the store. */
    restart: () => void (app = newApp()),
    async [Symbol.asyncDispose]() {
      closing.resolve();
      stopping.abort();
      await server.shutdown();
      site[Symbol.dispose]();
    },
  };
}

const launch = () => chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });

/** A site, and a browser to visit it with: its own, unless it is lent one. */
export async function openStage(lent?: Browser) {
  const served = await serveTestSite();
  const browser = lent ?? await launch();
  const faults: string[] = [];

  /** A new visitor's tab. Script errors and breaches of the security policy are noted as faults. */
  async function open(options: BrowserContextOptions = DESKTOP) {
    const tab = await (await browser.newContext({ baseURL: served.origin, ...options })).newPage();
    tab.on("pageerror", (error) => faults.push(String(error)));
    tab.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    return tab;
  }

  return {
    ...served,
    open,
    faults,
    async [Symbol.asyncDispose]() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      if (!lent) await browser.close();
      await served[Symbol.asyncDispose]();
    },
  };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** The tests of one file share a browser. Each has a site and visitors of its own. */
let shared: Promise<Browser> | undefined;
Deno.test.afterAll(async () => await (await shared)?.close());

export function browserTest(name: string, test: (stage: Stage) => Promise<void>) {
  testWith(CHROMIUM, NO_CHROMIUM, name, async () => {
    await using stage = await openStage(await (shared ??= launch()));
    await test(stage);
    assert.deepEqual([...stage.faults, ...stage.site.logged], []);
  });
}

/** A test in a browser of its own that has the back-forward cache on, as players' browsers do. */
export function cachingBrowserTest(name: string, test: (stage: Stage) => Promise<void>) {
  testWith(FULL_CHROMIUM, "this test needs the whole Chromium on PATH", name, async () => {
    await using browser = await chromium.launch({
      executablePath: FULL_CHROMIUM,
      args: ["--disable-quic"],
      ignoreDefaultArgs: ["--disable-back-forward-cache"],
    });
    await using stage = await openStage(browser);
    await test(stage);
    assert.deepEqual([...stage.faults, ...stage.site.logged], []);
  });
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Creates a game as this tab's player, opens it, and starts it unless told not to. */
export async function openGame(tab: Tab, form: Record<string, string | number>, start = true) {
  const answer = await tab.request.post("/games", { form, maxRedirects: 0 });
  assert.equal(answer.status(), 303);
  await tab.goto(answer.headers().location);
  if (start && form.game === "link") {
    await tab.click("button[value=start]");
    await tab.waitForSelector("#board");
  }
  return snapshot(tab);
}

/** The page once every click has been answered. */
export async function snapshot(tab: Tab) {
  await tab.locator("[data-pending]").first().waitFor({ state: "detached" });
  return new Page(new Response(), await tab.content());
}

/** Stops every animation where it is, and each later one at its first frame. */
export async function freezeAnimations(tab: Tab) {
  const session = await tab.context().newCDPSession(tab);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

export const cell = (index: number) => `#game [data-cell="${index}"]`;

/** Real clicks, as fast as the mouse can be driven, at the places where the cells are at the start. */
export async function clickQuickly(tab: Tab, cells: readonly number[]) {
  const boxes = await Promise.all(cells.map((index) => tab.locator(cell(index)).boundingBox()));
  for (const box of boxes) await tab.mouse.click(box!.x + box!.width / 2, box!.y + box!.height / 2);
}

/** Holds back every reply to a click until the function that it gives is called. */
export function holdReplies({ network }: Pick<Stage, "network">) {
  const { promise, resolve } = Promise.withResolvers<void>();
  network.delay = () => promise;
  return resolve;
}

/** Fails every request of the tab's script until the function that it gives is called. */
export async function cutNetwork(tab: Tab) {
  await tab.context().setOffline(true);
  return () => tab.context().setOffline(false);
}

/** The server gets the tab's next post and acts on it, but the reply is lost on the way. */
export async function loseNextReply(tab: Tab) {
  let lost = false;
  await tab.route("**/*", async (route) => {
    if (lost || route.request().method() !== "POST") return route.fallback();
    lost = true;
    await route.fetch();
    await route.abort("connectionreset");
  });
  // A page may send a request before it has heard that requests are intercepted, so this waits until one is.
  let isIntercepted = false;
  await tab.route("**/healthz", (route) => (isIntercepted = true, route.fulfill({ status: 204 })));
  while (!isIntercepted) await tab.evaluate(`fetch("/healthz").then(() => {})`);
}

/** Headless Chromium never hides a tab by itself. */
export function setHidden(tab: Tab, hidden: boolean) {
  return tab.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    new Promise((resume) => setTimeout(resume));`);
}

/** Two clicks on one spot. Their events bear times 200 ms apart, however long `between` and a busy machine take. */
export async function doubleClick(
  tab: Tab,
  selector: string,
  between: () => Promise<unknown> = async () => {},
) {
  const box = (await tab.locator(selector).boundingBox())!;
  const session = await tab.context().newCDPSession(tab), start = Date.now() / 1000;
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" } as const;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const timestamp = start + (clickCount - 1) * 0.2;
      await session.send("Input.dispatchMouseEvent", { ...spot, type, clickCount, timestamp });
    }
    if (clickCount === 1) await between();
  }
}

/** The game as the server has it, whatever the tab shows. */
export async function storedPage({ site }: Pick<Stage, "site">, url: string) {
  return await site.visitor().get(new URL(url).pathname);
}
