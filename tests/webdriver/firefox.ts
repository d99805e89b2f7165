/** The oldest supported Firefox: `deno task test:firefox`, with it and geckodriver on PATH. */
import assert from "node:assert/strict";
import { openFirefox } from "../support/webdriver.ts";
import { playEverything } from "./games.ts";

Deno.test("in Firefox 91", async (t) => {
  await using browser = await openFirefox();
  assert.match(browser.version, /^91\./);
  await playEverything(t, browser);
});
