import assert from "node:assert/strict";
import axe from "axe-core";
import { browserTest, DESKTOP, openGame, PHONE, type Tab } from "../support/browser.ts";
import { everyPage } from "../support/pages.ts";

/** The cells of a board are all alike, and hundreds of them would take most of the time. */
const ALL_BUT_LATER_ROWS = { exclude: [".board tr:nth-child(n + 3)"] };

/** Every rule in the light theme, and the one that the dark theme can change. */
const RUNS = [["light", {}], ["dark", { runOnly: ["color-contrast"] }]] as const;

async function violations(tab: Tab, title: string) {
  await tab.evaluate(
    `document.getAnimations().filter((a) => a.animationName === "reveal").forEach((a) => a.finish());${axe.source}`,
  );
  const found = [];
  for (const [colorScheme, rules] of RUNS) {
    await tab.emulateMedia({ colorScheme });
    const options = JSON.stringify([ALL_BUT_LATER_ROWS, { ...rules, resultTypes: ["violations"] }]);
    for (
      const { id, nodes } of await tab.evaluate<axe.Result[]>(
        `axe.run(...${options}).then((r) => r.violations)`,
      )
    ) {
      found.push(`${title}, ${colorScheme}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
  }
  return found;
}

browserTest("axe-core finds no violation on any page, in either theme", async (stage) => {
  const tab = await stage.open({ ...DESKTOP, reducedMotion: "reduce" }), found = [];
  for await (const { title, enter } of everyPage(stage, tab)) {
    // About half of the pages are seen in Chinese on a phone, always the same ones.
    const [{ viewport }, language] = title.length % 2 ? [PHONE, "zh-CN"] : [DESKTOP, "en"];
    await tab.setViewportSize(viewport);
    await tab.goto(await enter(language));
    found.push(...await violations(tab, title));
  }
  await tab.context().clearCookies();
  await openGame(tab, { game: "lines" });
  await tab.click("nav [popovertarget=share]");
  assert.deepEqual([...found, ...await violations(tab, "the share panel")], []);
});
