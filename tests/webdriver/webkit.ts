/** WebKit stands in for a desktop Safari: `deno task test:webkit`. */
import { openWebKit } from "../support/webdriver.ts";
import { playEverything } from "./games.ts";

Deno.test("in WebKit", async (t) => {
  await using browser = await openWebKit();
  await playEverything(t, browser);
});
