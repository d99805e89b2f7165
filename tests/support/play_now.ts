import assert from "node:assert/strict";
import { clearBoard, removeAPair } from "./moves.ts";
import type { Page } from "./page.ts";
import { act, gameIn } from "./rooms.ts";
import type { Visitor } from "./visitor.ts";

/** From a press to the first tile: the wait and the countdown. */
export const TO_START_MS = 9000;

/** Presses Play now, and gives the room's address. */
export async function press(visitor: Visitor, game = "link", kind?: string) {
  const answer = await visitor.post("/play", { game, ...kind && { kind } });
  assert.equal(answer.code, 303, answer.find("main")?.textContent);
  return answer.response.headers.get("location")!;
}

export const rivalsOf = (page: Page) =>
  page.all("[data-seat]").map((seat) => seat.getAttribute("data-rival"));

export async function ratingOf(visitor: Visitor, game = "link") {
  await visitor.get("/me");
  return JSON.parse((await visitor.get("/me/export")).html).ratings[game];
}

/** A whole Link race alone: `pairs` at one a second, or the whole board, and then on to its end. */
export async function raceAlone(site: { clock: { now: number } }, visitor: Visitor, pairs = Infinity) {
  const url = await press(visitor);
  site.clock.now += TO_START_MS;
  const game = await gameIn(visitor, url), { position } = game.page;
  for (let n = 0; n < pairs && pairs < Infinity; n++) {
    site.clock.now += 1000;
    await removeAPair(game);
  }
  if (pairs < Infinity) site.clock.now += 120_000;
  else {
    site.clock.now += 60_000;
    await clearBoard(game);
    await act(visitor, url, "skip");
  }
  return { url, game, position, page: await visitor.get(url) };
}
