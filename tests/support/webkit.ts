/** WebKitGTK through plain WebDriver. It needs a display, which `xvfb-run` gives. */
import { eventually } from "./server.ts";

/** The key under which WebDriver names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** A new browser with one window. Start it with `await using`. */
export async function openWebKit() {
  const port = freePort();
  const driver = new Deno.Command("WebKitWebDriver", {
    args: ["--host=127.0.0.1", `--port=${port}`],
    stdout: "null",
    stderr: "null",
  }).spawn();

  async function ask(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  async function quit() {
    driver.kill();
    await driver.status;
  }

  async function startSession() {
    await eventually("the driver answers", () => ask("GET", "/status").then(() => true, () => false));
    const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 } } };
    return `/session/${(await ask("POST", "/session", { capabilities })).sessionId}`;
  }

  const session = await startSession().catch(async (error) => {
    await quit();
    throw error;
  });
  const post = (path: string, body = {}) => ask("POST", session + path, body);
  /** Waits until something matches. */
  const find = async (selector: string) =>
    (await post("/element", { using: "css selector", value: selector }))[ELEMENT];
  await post("/window/rect", { width: 1280, height: 900 });

  return {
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
