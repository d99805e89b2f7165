import axe from "axe-core";
import type { Tab } from "./browser.ts";

/** Check only a board's first two rows. Its cells are all alike, and hundreds of them would take most of the time. */
const ALL_BUT_LATER_ROWS = { exclude: [".board tr:nth-child(n + 3)"] };

/** Every rule in the light theme, and the one that the dark theme can change. */
const RUNS = [["dark", { runOnly: ["color-contrast"] }], ["light", {}]] as const;

/**
 * What axe-core finds in the tab's frame, or in the tab itself if it has none.
 * Its source is large, so the tab compiles it once, as a function, and calls that for each page.
 */
export async function axeViolations(tab: Tab) {
  if (!await tab.evaluate("'installAxe' in window")) {
    await tab.evaluate(`void (window.installAxe = (window) => { ${axe.source} })`);
  }
  const found: string[] = [];
  for (const [colorScheme, rules] of RUNS) {
    await tab.emulateMedia({ colorScheme });
    const options = JSON.stringify([ALL_BUT_LATER_ROWS, { ...rules, resultTypes: ["violations"] }]);
    const violations = await tab.evaluate<axe.Result[]>(`{
      const page = frames[0] ?? window;
      if (!page.axe) installAxe(page);
      for (const animation of page.document.getAnimations()) {
        if (animation.animationName === "reveal" || animation.transitionProperty) animation.finish();
      }
      page.axe.run(...${options}).then(({ violations }) => violations);
    }`);
    for (const { id, nodes: [first] } of violations) {
      found.push(`${colorScheme}: ${id}: ${first.html} ${first.failureSummary}`);
    }
  }
  return found;
}
