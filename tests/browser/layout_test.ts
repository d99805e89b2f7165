import assert from "node:assert/strict";
import { browserTest } from "../support/browser.ts";
import { layoutFaults } from "../support/layout.js";
import { everyPage } from "../support/pages.ts";

const SCREENS = [[320, 454], [390, 664], [750, 340], [1280, 800]];
const FONT_SIZES = [16, 24];

/** A frame that is never painted changes its size at once, which is far quicker than resizing a window. */
const loadFrame = (url: string) =>
  `new Promise((onload) => document.body.replaceChildren(Object.assign(document.createElement("iframe"),
    { src: ${JSON.stringify(url)}, style: "border: 0; visibility: hidden", onload: () => onload() })))`;

const FAULTS_ON_EACH_SCREEN = `${JSON.stringify(SCREENS)}.flatMap(([width, height]) => {
  Object.assign(frameElement, { width, height }).offsetWidth;
  return (${layoutFaults})().map((fault) => [fault, width + "×" + height]);
})`;

browserTest("on every page and screen, nothing overflows, overlaps or lies out of reach", async (stage) => {
  const tab = await stage.open({ reducedMotion: "reduce" }), session = await tab.context().newCDPSession(tab);
  const report: string[] = [];
  for await (const { title, enter } of everyPage(stage, tab)) {
    const found = new Map<string, Set<string>>();
    for (const language of ["en", "zh-CN"]) {
      await tab.evaluate(loadFrame(await enter(language)));
      const frame = tab.frames().at(-1)!;
      assert.equal(await frame.evaluate("document.documentElement.lang"), language, title);
      for (const standard of FONT_SIZES) {
        await session.send("Page.setFontSizes", { fontSizes: { standard } });
        for (const [fault, screen] of await frame.evaluate<string[][]>(FAULTS_ON_EACH_SCREEN)) {
          const where = `${screen}, ${standard} px`;
          found.set(where, (found.get(where) ?? new Set<string>()).add(fault));
        }
      }
    }
    for (const [where, faults] of found) {
      report.push(`${title} at ${where}: ${[...faults].slice(0, 3).join("; ")}`);
    }
  }
  assert.ok(report.length === 0, `\n${report.join("\n")}`);
});

browserTest("the layout check finds each kind of fault", async ({ open }) => {
  const tab = await open({ viewport: { width: 320, height: 454 } });
  const faulty = {
    "px wide": `<p style="width:400px">Wide</p>`,
    "overlaps": `<button>One</button><button style="margin-left:-20px">Two</button>`,
    "is cut off": `<div style="height:8px;overflow:hidden"><button>Low</button></div>`,
    "is off screen": `<button style="position:fixed;top:450px">Low</button>`,
    "is squeezed": `<p style="width:1px;overflow-wrap:anywhere">Narrow</p>`,
    "spills out": `<p class="card" style="width:20px">Spilling</p>`,
  };
  for (const [fault, html] of Object.entries(faulty)) {
    await tab.setContent(`<!doctype html>${html}`);
    assert.match((await tab.evaluate(layoutFaults)).join(), new RegExp(fault));
  }
});
