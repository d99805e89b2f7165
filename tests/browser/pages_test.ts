/** The layout check and axe-core, on every page that tests/pages/ lists. */
import assert from "node:assert/strict";
import { Random } from "../../core/base/random.ts";
import { LANGUAGES } from "../../views/ui.ts";
import { axeViolations } from "../support/axe.ts";
import { browserTest, DESKTOP, openGame, PHONE, type Tab } from "../support/browser.ts";
import { DEADLINE_MS } from "../support/deadline.ts";
import { layoutFaults } from "../support/layout.js";
import { CHOSEN_LANGUAGE, everyPage } from "../support/pages.ts";

const SCREENS = [[320, 454], [390, 664], [750, 340], [1280, 800]];
const FONT_SIZES = [16, 24];

/** Russian has the longest words, and Vietnamese the most words and the tallest letters. */
const LONGEST = LANGUAGES.filter((language) => ["ru", "vi"].includes(language));

/**
 * Every language on every page would take too long. So a page gets two full visits, in which axe-core sees it at one
 * size and the layout check at all of them. Its title chooses their languages, so it is the same in every run. Any of
 * the longest languages that is left over gets a quick visit, on the narrowest screen.
 */
function visitsTo(title: string) {
  if (CHOSEN_LANGUAGE) return [{ language: CHOSEN_LANGUAGE, ...PHONE, isFull: true }];
  const first = Math.floor(Random.fromSeed(title).fraction() * LANGUAGES.length);
  const full = [DESKTOP, PHONE].map((device, index) => {
    return { language: LANGUAGES[(first + index) % LANGUAGES.length], ...device, isFull: true };
  });
  const [width, height] = SCREENS[0];
  const leftOver = LONGEST.filter((language) => !full.some((visit) => visit.language === language));
  return [...full, ...leftOver.map((language) => ({ language, viewport: { width, height }, isFull: false }))];
}

/** A frame that is never painted changes its size at once, which is far quicker than resizing a window. */
async function loadFrame(tab: Tab, attributes: Record<string, string | number>) {
  const all = JSON.stringify({ ...attributes, style: "border: 0; visibility: hidden" });
  await tab.evaluate(`new Promise((resolve, reject) => {
    const frame = Object.assign(document.createElement("iframe"), ${all}, { onload: () => resolve() });
    document.body.replaceChildren(frame);
    setTimeout(reject, ${DEADLINE_MS}, new Error("The frame did not load"));
  })`);
  return tab.frames().at(-1)!;
}

/**
 * The cells of a board are all alike, and hundreds of them would take most of the time. The first two rows and the
 * first column stay, so each board keeps its size.
 */
const THIN_OUT_BOARDS =
  `for (const cell of document.querySelectorAll(".board tr:nth-child(n + 3) td + td")) cell.remove()`;

const faultsOn = (screens: number[][]) =>
  `${JSON.stringify(screens)}.map(([width, height]) => {
  Object.assign(frameElement, { width, height }).offsetWidth;
  return [width + "×" + height, (${layoutFaults})()];
})`;

browserTest(
  "every page fits every screen, and axe-core finds no violation in either theme",
  async (stage) => {
    const tab = await stage.open({ reducedMotion: "reduce" }),
      session = await tab.context().newCDPSession(tab);
    const setFontSize = (standard: number) => session.send("Page.setFontSizes", { fontSizes: { standard } });
    const report: string[] = [];
    for await (const { title, enter } of everyPage(stage, tab)) {
      for (const { language, viewport, isFull } of visitsTo(title)) {
        const frame = await loadFrame(tab, { src: await enter(language), ...viewport });
        assert.equal(await frame.evaluate("document.documentElement.lang"), language, title);
        await frame.evaluate(THIN_OUT_BOARDS);
        const check = faultsOn(isFull ? SCREENS : SCREENS.slice(0, 1));
        for (const violation of isFull ? await axeViolations(tab) : []) {
          report.push(`${title}, ${language}, ${violation}`);
        }
        for (const size of FONT_SIZES) {
          await setFontSize(size);
          for (const [screen, faults] of await frame.evaluate<[string, string[]][]>(check)) {
            if (faults.length === 0) continue;
            report.push(`${title}, ${language}, ${screen}, ${size} px: ${faults.slice(0, 3).join("; ")}`);
          }
        }
        // The next page's first settings cost nothing while there is no page to restyle.
        await tab.evaluate("document.body.replaceChildren()");
        await Promise.all([setFontSize(FONT_SIZES[0]), tab.emulateMedia({ colorScheme: "dark" })]);
      }
    }
    assert.ok(report.length === 0, `\n${report.join("\n")}`);
  },
);

browserTest("axe-core finds no violation in the share panel", async ({ open }) => {
  const tab = await open({ ...DESKTOP, reducedMotion: "reduce" });
  await openGame(tab, { game: "lines" });
  await tab.click("nav [popovertarget=share]");
  assert.deepEqual(await axeViolations(tab), []);
});

browserTest("axe-core finds faults in one hidden frame after another, in each theme", async ({ open }) => {
  const tab = await open();
  for (const theme of ["light", "dark"]) {
    const srcdoc = `<style media="(prefers-color-scheme: ${theme})">p { color: #eee }</style>
      <main><h1>Title</h1><p>Pale</p><input></main>`;
    await loadFrame(tab, { srcdoc, ...PHONE.viewport });
    const found = (await axeViolations(tab)).map((violation) => violation.split(": ", 2).join(" "));
    const expected = [
      "light document-title",
      "light html-has-lang",
      "light label",
      `${theme} color-contrast`,
    ];
    assert.deepEqual(found.sort(), expected.sort());
  }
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
