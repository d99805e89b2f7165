import assert from "node:assert/strict";
import { LANGUAGES } from "../../views/ui.ts";
import { browserTest, PHONE } from "../support/browser.ts";
import { clearBoard } from "../support/moves.ts";

browserTest(
  "a cleared level's whole panel is in view on a phone on its side",
  async ({ site, open, origin }) => {
    // A ranked run has the tallest panel: it shows a place, and asks for a name.
    const visitor = site.visitor(), run = await visitor.start({ game: "link", mode: "levels" });
    assert.ok((await clearBoard(run)).find(".naming"));
    for (const locale of LANGUAGES) {
      const tab = await open({ ...PHONE, viewport: { width: 664, height: 330 }, locale });
      await tab.context().addCookies([{
        name: "player",
        value: visitor.cookies.get("player")!,
        url: origin,
      }]);
      await tab.goto(run.url);
      const { y, height } = (await tab.locator("#result .panel").boundingBox())!;
      assert.ok(y >= 0 && y + height <= 330, `${locale}: from ${y} to ${y + height}`);
    }
  },
);

browserTest("with large text, the menu is no wider than a phone", async ({ open }) => {
  for (const locale of LANGUAGES) {
    const tab = await open({ viewport: { width: 320, height: 568 }, locale });
    const width = () => tab.evaluate("document.documentElement.scrollWidth");
    const session = await tab.context().newCDPSession(tab);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await tab.goto("/");
    assert.equal(await width(), 320, `${locale}, with a default font of 32 px`);

    // Android's setting multiplies every font size, also one given in px or vw.
    await session.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
    await tab.reload();
    await tab.evaluate(`[...document.querySelectorAll("body *")]
      .map((element) => [element, parseFloat(getComputedStyle(element).fontSize)])
      .forEach(([element, size]) => element.style.fontSize = 1.5 * size + "px")`);
    assert.equal(await width(), 320, `${locale}, with all text half as large again`);
  }
});
