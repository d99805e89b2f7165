import { findRemovablePair } from "../../core/link/path.ts";
import { atRandom, begin, byHints, playLines, TRAP } from "../support/reviews.ts";
import type { TestSite } from "../support/site.ts";

export async function pages({ site, clock }: TestSite) {
  const lost = await begin(site, TRAP.form);
  clock.now += 4200;
  await lost.click(...TRAP.pair);
  await lost.press("resign");

  const slow = await begin(site, { game: "link", seed: "review" });
  for (let move = 0; move < 40; move++) {
    clock.now += 600 + (move * 7 % 13) ** 3 * 4;
    await slow.click(...findRemovablePair((await slow.view()).board)!);
  }
  await slow.press("resign");

  const games = {
    "a lost board of Link": lost,
    "a slow game of Link": slow,
    "random Lines": await playLines(site, { seed: "review" }, atRandom("review"), 60),
    "random Lines 98": await playLines(site, { mode: "98", seed: "review" }, atRandom("review"), 60),
    "flawless Lines": await playLines(site, { seed: "review" }, byHints, 5),
    "no move": await playLines(site, {}, byHints, 0),
  };
  return Object.entries(games).map(([name, { path }]) => ({ name: `review of ${name}`, path }));
}
