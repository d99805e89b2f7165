import assert from "node:assert/strict";
import { browserTest, DESKTOP, type Stage, type Tab } from "../support/browser.ts";
import { clearBoard } from "../support/moves.ts";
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

browserTest(
  "a phone's first screen has the game to continue, both puzzles, the daily ones and friends",
  async (stage) => {
    const visitor = stage.site.visitor();
    for (const game of ["link", "lines", "link"]) await visitor.start({ game });
    for (const locale of ["en", "zh-CN"]) {
      const tab = await openAs(stage, visitor, { ...SHORT_PHONE, locale });
      await tab.goto("/");
      for (const part of [".unfinished a", ".way-in", ".puzzle + .puzzle", ".today", ".friends"]) {
        assert.ok(await isInView(tab, part), `${part} in ${locale}`);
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
