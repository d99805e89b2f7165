/** WebKitGTK and Firefox through plain WebDriver, since Playwright drives only its own builds of them. */
import { eventually } from "./server.ts";

/** The key under which WebDriver names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** With these, Firefox asks for nothing but the pages that a test opens. */
const QUIET_FIREFOX = {
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.blocklist.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "browser.search.update": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "browser.newtabpage.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "toolkit.telemetry.unified": false,
  "toolkit.telemetry.server": "",
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Its remote settings have no switch. The tests use an IP address, so no name needs looking up.
  "network.dns.disabled": true,
};

/** It needs a display, which `xvfb-run` gives. */
export const openWebKit = () => openBrowser("WebKitWebDriver");

/** The `firefox` on PATH, with no window. */
export function openFirefox(prefs: object = {}) {
  const options = { args: ["-headless"], prefs: { ...QUIET_FIREFOX, ...prefs } };
  return openBrowser("geckodriver", { "moz:firefoxOptions": options });
}

export type DrivenBrowser = Awaited<ReturnType<typeof openBrowser>>;

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** A new browser with one window. Start it with `await using`. */
async function openBrowser(program: string, options: object = {}) {
  const port = freePort();
  const driver = new Deno.Command(program, {
    args: ["--host=127.0.0.1", `--port=${port}`],
    stdout: "null",
    stderr: "null",
  }).spawn();

  async function ask(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}, in ${path} ${JSON.stringify(body)}`);
    return value;
  }

  async function quit() {
    driver.kill();
    await driver.status;
  }

  async function startSession() {
    await eventually("the driver answers", () => ask("GET", "/status").then(() => true, () => false));
    const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 }, ...options } };
    return await ask("POST", "/session", { capabilities });
  }

  const { sessionId, capabilities } = await startSession().catch(async (error) => {
    await quit();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const post = (path: string, body = {}) => ask("POST", session + path, body);
  /** Waits until something matches. */
  const find = async (selector: string) =>
    (await post("/element", { using: "css selector", value: selector }))[ELEMENT];
  await post("/window/rect", { width: 1280, height: 900 });

  return {
    version: capabilities.browserVersion as string,
    find,
    open: (url: string) => post("/url", { url }),
    click: async (selector: string) => post(`/element/${await find(selector)}/click`),
    /** Runs a function's body in the page. */
    run: (script: string) => post("/execute/sync", { script, args: [] }),
    async [Symbol.asyncDispose]() {
      await ask("DELETE", session).finally(quit);
    },
  };
}
