import { Random } from "../../core/base/random.ts";
import { DAY_MS, dayOf } from "../../core/base/time.ts";
import { DAYS_KEPT, saveFigures } from "../../core/owner/figures.ts";
import type { Figure } from "../../core/play/tally.ts";
import { modeId, PRESET_SETUPS } from "../../core/puzzles.ts";
import { signedInOwner } from "../support/owner.ts";
import type { ListedPage } from "../support/pages.ts";
import type { TestSite } from "../support/site.ts";

/** Made-up figures of a site that grows, is busier at weekends, and had one spike of visitors and one outage. */
async function addFigures(test: TestSite) {
  const random = Random.fromSeed("figures");
  for (let age = 0; age < DAYS_KEPT; age++) {
    const now = test.clock.now - (DAYS_KEPT - 1 - age) * DAY_MS, { site } = test.instance(() => now);
    const count = (figure: Figure, label: string, about: number) => {
      const times = Math.round(about * (80 + random.below(40)) / 100);
      for (let i = 0; i < times; i++) site.tally.count(figure, label);
    };
    const regulars = (10 + 2 * age) * (dayOf(now) % 7 === 2 || dayOf(now) % 7 === 3 ? 1.4 : 1);
    const newcomers = 15 + age / 3 + (age >= 50 ? 280 / 2 ** (age - 50) : 0), all = regulars + newcomers;
    count("players", "returning", regulars);
    count("players", "new", newcomers);
    PRESET_SETUPS.forEach((setup, i) => {
      count("begun", modeId(setup), 1.5 * all / (1 + i * 5 % 17));
      count("finished", modeId(setup), all / (1 + i * 5 % 17));
    });
    count("races", "link-race", all / 8);
    count("pages", "en", 4 * all);
    count("pages", "zh-CN", 7 * all);
    count("errors", "503 POST /g/:id", age === 51 ? 34 : age % 17 ? 0 : 2);
    count("errors", "503 GET /room/:code/events", age === 51 ? 5 : 0);
    count("limited", "POST /games", age === 84 ? 1200 : 0);
    await saveFigures(site, 200_000 + 52_000 * age ** 2);
  }
}

export async function pages(site: TestSite): Promise<ListedPage[]> {
  await addFigures(site);
  const cookies = Object.fromEntries((await signedInOwner(site)).cookies);
  return [
    { name: "the owner's sign-in", path: "/admin" },
    { name: "the owner's figures", path: "/admin", cookies },
    { name: "About", path: "/about" },
  ];
}
