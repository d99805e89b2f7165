import assert from "node:assert/strict";
import { anyMove, removeAPair } from "./moves.ts";
import type { Page } from "./page.ts";
import type { TestSite } from "./site.ts";
import type { Game, Visitor } from "./visitor.ts";

export const LINK = { game: "link", mode: "daily" }, LINES = { game: "lines", mode: "daily" };

export async function streakOf(visitor: Visitor) {
  return Number((await visitor.get("/daily")).find("[data-streak]").getAttribute("data-streak"));
}

export async function scoresOn(visitor: Visitor, board: string, day: string) {
  const page = await visitor.get(`/scores?board=${board}&day=${day}`);
  return page.all("[data-score]").map((row) => Number(row.getAttribute("data-score")));
}

export const summaryOf = (page: Page) => page.find("[data-copy*=daily]").getAttribute("data-copy");
export const replayOf = (result: Page) => result.find('#result a[href^="/r/"]').getAttribute("href");

export async function playAndResign(game: Game) {
  await (game.page.data("next") ? game.click(...anyMove(game.page.board)) : removeAPair(game));
  return await game.press("resign");
}

export function setTime(site: TestSite, time: string) {
  site.clock.now = Date.parse(time);
}

export async function moveTo(visitor: Visitor, zone: string) {
  assert.equal((await visitor.post("/settings", { zone })).code, 303);
  return visitor;
}

export async function todayOf(visitor: Visitor) {
  return (await visitor.get("/daily")).find("time").getAttribute("datetime");
}
