import assert from "node:assert/strict";
import { Game, type Visitor } from "./visitor.ts";

/** Four pairs, against the clock. */
export const SMALL_LINK = { game: "link", rows: 2, cols: 4 };

/** The replay's id, from a result screen. */
export function replayOf(game: Game): string {
  return game.page.find('#result a[href^="/r/"]').getAttribute("href").split("/")[2];
}

/** Makes a finished game a challenge, and gives its path. */
export async function challenge(game: Game) {
  const answer = await game.visitor.post("/challenges", { replay: replayOf(game) });
  assert.equal(answer.code, 303);
  return answer.response.headers.get("location")!;
}

/** The visitor's try. */
export async function accept(visitor: Visitor, url: string, name = "") {
  const answer = await visitor.post(url, { name });
  assert.equal(answer.code, 303);
  const game = new Game(visitor, answer.response.headers.get("location")!);
  await game.reload();
  return game;
}
