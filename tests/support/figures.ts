import { winLink } from "./autoplay.ts";
import type { TestSite } from "./site.ts";
import type { Game, Visitor } from "./visitor.ts";

/** The figures on a mode's card of /me, such as played, won and best. */
export async function cardOf(visitor: Visitor, mode: string) {
  return (await visitor.get("/me")).all(`[data-mode="${mode}"] [data-total]`).map((dd) => dd.textContent);
}

/** Starts a timed game of Link, and clears its board after this many seconds. Gives the result's text. */
export async function winAfter(test: TestSite, game: Game, seconds: number) {
  await game.press("start");
  test.clock.now += seconds * 1000;
  await winLink(test.site, game.id);
  return (await game.reload()).text("#result");
}
