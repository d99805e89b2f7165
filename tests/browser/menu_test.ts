import assert from "node:assert/strict";
import { LANGUAGES } from "../../views/ui.ts";
import { axeViolations } from "../support/axe.ts";
import { browserTest, DESKTOP, type Stage, type Tab } from "../support/browser.ts";
import { accept, challenge } from "../support/challenges.ts";
import { layoutFaults } from "../support/layout.js";
import { clearBoard } from "../support/moves.ts";
import { beginAGame } from "../support/players.ts";
import type { Visitor } from "../support/visitor.ts";

const SHORT_PHONE = { viewport: { width: 390, height: 664 } };

async function openAs(stage: Stage, visitor: Visitor, options: Parameters<Stage["open"]>[0]) {
  const tab = await stage.open(options);
  await tab.context().addCookies(
    [...visitor.cookies].map(([name, value]) => ({ name, value, url: stage.origin })),
  );
  return tab;
}

async function isInView(tab: Tab, selector: string) {
  const { y, height } = (await tab.locator(selector).first().boundingBox())!;
  return y >= 0 && y + height <= tab.viewportSize()!.height;
}

const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden])";

/** A player with games to continue, a challenge that has a new result, and a seat in a room. */
async function regularOf({ site }: Stage) {
  const visitor = site.visitor(), played = await visitor.start({ game: "lines" });
  await played.press("resign");
  const url = await challenge(played);
  site.clock.now += 1000;
  await (await accept(site.visitor(), url)).press("resign");
  await visitor.get((await visitor.post("/rooms", { game: "link" })).response.headers.get("location")!);
  for (let games = 0; games < 3; games++) await beginAGame(visitor);
  return visitor;
}

browserTest("the menu shows at most 12 controls, all on a phone's first screen", async (stage) => {
  const regular = await regularOf(stage), discarded = await beginAGame(regular);
  await regular.post("/me/discard", { id: discarded.id });
  const visits = [
    [stage.site.visitor(), "/"],
    [regular, "/"],
    [regular, `/?discarded=${discarded.id}`],
  ] as const;
  for (const locale of LANGUAGES) {
    for (const [visitor, path] of visits) {
      const tab = await openAs(stage, visitor, { ...SHORT_PHONE, locale });
      await tab.goto(path);
      const shown = tab.locator(CONTROLS).filter({ visible: true });
      assert.ok(await shown.count() <= 12, `${await shown.allInnerTexts()}`);
      assert.equal(await tab.locator(".primary:visible").count(), 1);
      assert.equal(await tab.locator(".puzzle .modes .entry:visible, .places a:visible").count(), 6);
      assert.ok(await isInView(tab, ".places"), `${path} in ${locale}`);
      await tab.goto("/?easy=on");
      assert.ok(await shown.count() <= 8, `${await shown.allInnerTexts()}`);
    }
  }
});

browserTest(
  "one press opens a fold, by keyboard and with no script, and shows every control in it",
  async (stage) => {
    const regular = await regularOf(stage);
    const tab = await openAs(stage, regular, { ...SHORT_PHONE, javaScriptEnabled: false });
    await tab.goto("/");
    for (const summary of await tab.locator(".fold > summary").all()) await summary.press("Enter");
    await tab.press("#language summary", "Enter");
    assert.equal(await tab.locator(CONTROLS).filter({ visible: false }).count(), 0);
    for (
      const href of ["/daily", "/journey", "/shisen", "/custom/", "/me", "/room/", "/c/", "/g/", "/?easy=on"]
    ) {
      assert.ok(await tab.locator(`.fold a[href^="${href}"]`).count() > 0, href);
    }
  },
);

browserTest(
  "with its folds open and all text half as large again, nothing on the menu overlaps",
  async (stage) => {
    const regular = await regularOf(stage);
    for (const locale of LANGUAGES) {
      for (const [width, scale] of [[320, 1], [360, 1.5], [390, 1.5]]) {
        const tab = await openAs(stage, regular, { viewport: { width, height: 664 }, locale });
        await tab.goto("/");
        for (const summary of await tab.locator(".fold > summary").all()) await summary.click();
        // Android's setting multiplies every font size, also one given in px or vw.
        await tab.evaluate(`[...document.querySelectorAll("body *")]
        .map((element) => [element, parseFloat(getComputedStyle(element).fontSize)])
        .forEach(([element, size]) => element.style.fontSize = ${scale} * size + "px")`);
        assert.deepEqual(await tab.evaluate(layoutFaults), [], `${locale} at ${width} px`);
        if (width === 320) assert.deepEqual(await axeViolations(tab), []);
      }
    }
  },
);

browserTest("the map opens at the next stage with no script, and no stage covers another", async (stage) => {
  const visitor = stage.site.visitor();
  for (let number = 1; number <= 8; number++) {
    await clearBoard(await visitor.start({ game: "link", mode: "journey", stage: number }));
  }
  for (const device of [SHORT_PHONE, { viewport: { width: 320, height: 454 } }, DESKTOP]) {
    const tab = await openAs(stage, visitor, { ...device, javaScriptEnabled: false });
    await tab.goto("/journey");
    await tab.locator('[data-stage="9"] :focus').waitFor();
    assert.ok(await isInView(tab, '[data-stage="9"]'));
    const boxes = await tab.locator(".stop, .signpost").evaluateAll((all) =>
      all.map((stop) => stop.getBoundingClientRect().toJSON())
    );
    const overlapping = boxes.slice(1).filter((box, index) => {
      const above = boxes[index];
      return box.top < above.bottom && box.left < above.right && box.right > above.left;
    });
    assert.deepEqual(overlapping, []);
  }
});
