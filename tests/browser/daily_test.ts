import assert from "node:assert/strict";
import { DAY_MS } from "../../core/base/time.ts";
import { boardOfDay } from "../../core/link/daily/week.ts";
import { browserTest, openGame, PHONE } from "../support/browser.ts";
import { LINK } from "../support/dailies.ts";
import { phoneTileSize, TWO_YEARS } from "../support/daily_boards.ts";

browserTest(
  "each size of daily board has the tiles on a phone that its formula says",
  async ({ open, site }) => {
    const tab = await open({ ...PHONE, viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });
    const sizes = Map.groupBy(
      TWO_YEARS,
      (day) => `${boardOfDay(day).shape.rows}x${boardOfDay(day).shape.cols}`,
    );
    // The last date of a size is often a weekend's, whose twist must take no room from the board.
    for (
      const day of [...sizes.values()].map((days) => days.at(-1)!).sort()
    ) {
      site.clock.now = (day + 0.5) * DAY_MS;
      await openGame(tab, LINK);
      const { width, height } = (await tab.locator("#board [data-kind]").first().boundingBox())!;
      const { shape } = boardOfDay(day), expected = phoneTileSize(shape);
      assert.ok(
        Math.abs(width - expected) < 0.5,
        `${shape.rows} × ${shape.cols}: ${width} px, not ${expected}`,
      );
      assert.ok(Math.min(width, height) >= 36);
    }
  },
);
