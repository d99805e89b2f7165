import assert from "node:assert/strict";
import { browserTest, DESKTOP } from "../support/browser.ts";

/** It is noon UTC on the 15th, and so 01:00 on the 16th in Auckland. */
const AUCKLAND = { ...DESKTOP, timezoneId: "Pacific/Auckland" };

browserTest("a first visit to the daily page draws only the browser's own date", async ({ open }) => {
  const tab = await open(AUCKLAND), drawn: string[] = [];
  await tab.exposeFunction("noteDrawn", (date: string) => drawn.push(date));
  await tab.addInitScript(`requestAnimationFrame(function look() {
    const leaf = document.querySelector(".leaf");
    if (leaf?.offsetWidth) noteDrawn(leaf.dateTime);
    requestAnimationFrame(look);
  })`);
  await tab.goto("/daily", { waitUntil: "commit" });
  await tab.locator('.leaf[datetime="2027-01-16"]').waitFor();
  await tab.locator(".dailies .primary").first().click();
  await tab.locator("#game").waitFor();
  assert.deepEqual([...new Set(drawn)], ["2027-01-16"]);
});

browserTest(
  "the menu learns the zone without loading again, and Settings overrules the browser",
  async ({ open }) => {
    const tab = await open(AUCKLAND), loads: string[] = [];
    tab.on(
      "request",
      (request) => request.isNavigationRequest() && loads.push(new URL(request.url()).pathname),
    );
    await tab.goto("/");
    await tab.goto("/settings");
    assert.deepEqual([loads, await tab.inputValue("#zone")], [["/", "/settings"], "Pacific/Auckland"]);

    await tab.selectOption("#zone", "America/Los_Angeles");
    await tab.click("form .primary");
    await tab.locator(".saved").waitFor();
    await tab.goto("/daily");
    assert.equal(await tab.getAttribute(".leaf", "datetime"), "2027-01-15");
  },
);

browserTest(
  "a zone that the server does not know leaves the page in UTC, after one more load",
  async ({ open }) => {
    const tab = await open();
    await tab.addInitScript(
      `Intl.DateTimeFormat = () => ({ resolvedOptions: () => ({ timeZone: "Etc/Unknown" }) })`,
    );
    await tab.goto("/daily", { waitUntil: "commit" });
    await tab.locator('.leaf[datetime="2027-01-15"]').waitFor();
  },
);
