import assert from "node:assert/strict";
import { browserTest, DESKTOP, type Tab } from "../support/browser.ts";

const POSITION = "1,,1\n2,2,";

const follow = (tab: Tab, selector: string) => Promise.all([tab.waitForEvent("load"), tab.click(selector)]);
const typedIn = (tab: Tab) => Promise.all([tab.inputValue("[name=seed]"), tab.inputValue("[name=board]")]);

for (const javaScriptEnabled of [true, false]) {
  const how = `${javaScriptEnabled ? "with" : "without"} JavaScript`;

  browserTest(
    `the custom form shows a position as it is read, and never loses it, ${how}`,
    async ({ open }) => {
      const tab = await open({ ...DESKTOP, javaScriptEnabled });
      await tab.goto("/custom/link");
      await tab.fill("[name=board]", POSITION);
      if (!javaScriptEnabled) await follow(tab, "text=Show the position first");
      await tab.getByText("Read as 2 rows of 3 cells").waitFor();
      assert.equal(await tab.locator("#preview [data-kind]").count(), 4);

      await tab.fill("[name=seed]", "a & b");
      await tab.click("#language summary");
      await follow(tab, "#language [lang=zh-CN]");
      assert.deepEqual([await tab.getAttribute("html", "lang"), ...await typedIn(tab)], [
        "zh-CN",
        "a & b",
        POSITION,
      ]);

      await tab.fill("[name=board]", "112");
      await follow(tab, ".primary");
      await tab.waitForSelector("[name=board][aria-invalid]");
      await tab.fill("[name=board]", POSITION);
      await Promise.all([tab.waitForURL("**/g/*"), tab.press("[name=seed]", "Enter")]);
      await tab.goBack();
      assert.deepEqual(await typedIn(tab), ["a & b", POSITION]);
    },
  );
}
