import { boardAfter, canBeWon, removablePairs } from "./link_oracle.ts";
import type { Page } from "./page.ts";
import type { Game } from "./visitor.ts";

/** By the oracle: an open pair of an endgame after which it can be won, or one after which it cannot. */
export function endgamePair(page: Page, wins: boolean) {
  const { board } = page;
  return removablePairs(board).find((pair) => canBeWon(boardAfter(board, pair, "down"), "down") === wins);
}

/** Makes the first losing move there is, and plays on to the dead end. Gives that move's number and its page. */
export async function loseEndgame(page: Page, remove: (pair: readonly number[]) => Promise<Page>) {
  let lostAt = 1;
  for (; !endgamePair(page, false); lostAt++) page = await remove(endgamePair(page, true)!);
  const before = page;
  while (page.data("stuck") === null) page = await remove(endgamePair(page, false)!);
  return { lostAt, before, page };
}

export async function winEndgame(page: Page, remove: (pair: readonly number[]) => Promise<Page>) {
  while (page.status === "playing") page = await remove(endgamePair(page, true)!);
  return page;
}

export const removerOf = (game: Game) => (pair: readonly number[]) => game.send(game.page.clicking(...pair));
