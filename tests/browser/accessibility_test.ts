import assert from "node:assert/strict";
import axe from "axe-core";
import { browserTest, DESKTOP, openGame, PHONE, type Tab } from "../support/browser.ts";
import { everyPage } from "../support/pages.ts";

/** The cells of a board are all alike, and hundreds of them would take most of the time. */
const ALL_BUT_LATER_ROWS = { exclude: [".board tr:nth-child(n + 3)"] };

async function violations(tab: Tab, title: string) {
  await tab.evaluate(
    "document.getAnimations().filter((a) => a.animationName === 'reveal').forEach((a) => a.finish())",
  );
  await tab.evaluate(axe.source);
  const found = await tab.evaluate<axe.Result[]>(
    `axe.run(${
      JSON.stringify(ALL_BUT_LATER_ROWS)
    }, { resultTypes: ["violations"] }).then((r) => r.violations)`,
  );
  return found.map(({ id, nodes }) => `${title}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

browserTest(
  "axe-core finds no violation on any page, light on a desktop or dark on a phone",
  async (stage) => {
    const tab = await stage.open({ ...DESKTOP, reducedMotion: "reduce" }), found = [];
    for await (const { title, enter } of everyPage(stage, tab)) {
      for (
        const [colorScheme, { viewport }, language] of [["light", DESKTOP, "en"], [
          "dark",
          PHONE,
          "zh-CN",
        ]] as const
      ) {
        await Promise.all([tab.emulateMedia({ colorScheme }), tab.setViewportSize(viewport)]);
        await tab.goto(await enter(language));
        found.push(...await violations(tab, `${title}, ${colorScheme}`));
      }
    }
    await openGame(tab, { game: "lines" });
    await tab.getByTitle(/another device|换台设备/).click();
    assert.deepEqual([...found, ...await violations(tab, "the share panel")], []);
  },
);
