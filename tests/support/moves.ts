import assert from "node:assert/strict";
import { type Board, emptyCells, filledCells, without, withPieces } from "../../core/base/grid.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import { reach } from "../../core/lines/route.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { STONE } from "../../core/link/stones.ts";
import type { Page } from "./page.ts";
import type { Game } from "./visitor.ts";

/** Four red balls that the fifth, on cell 48, completes on cell 4. */
export const ALMOST_A_LINE = "1111.../......./......./...2.../......./......./......1";

/** Some legal move of Lines, the same for the same board. */
export function anyMove(board: Board): [number, number] {
  for (const from of filledCells(board)) {
    const reached = reach(board, from);
    const to = emptyCells(board).findLast((cell) => reached.has(cell));
    if (to !== undefined) return [from, to];
  }
  throw new Error("No ball can move");
}

/** The clicks that remove this many pairs, or fewer if no more can go, and the board that they leave. */
export function clicksToRemove(board: Board, pairs: number) {
  const clicks: number[] = [];
  for (let pair; clicks.length < 2 * pairs && (pair = findRemovablePair(board));) {
    clicks.push(...pair);
    board = without(board, pair);
  }
  return { clicks, board };
}

/** The page's board of Link, with a stone in place of each tile that a twist holds. */
function pickableBoard(page: Page) {
  const held = page.cells(":is([data-ice], [data-hidden], [data-locked])");
  return withPieces(page.board, held.map((cell) => [cell, STONE]));
}

export async function removeAPair(game: Game) {
  return await game.send(game.page.clicking(...findRemovablePair(pickableBoard(game.page))!));
}

/** Clears a timed board of Link without a hint. Where no tile slides, it posts up to 32 clicks at once, as a page may. */
export async function clearBoard(game: Game) {
  while (game.page.status === "playing") {
    const pairs = game.page.data("shift") === "none" ? 16 : 1;
    await game.send(game.page.clicking(...clicksToRemove(pickableBoard(game.page), pairs).clicks));
  }
  return game.page;
}

/** Plays good moves of Lines, without asking the server for hints, until the score has reached `points`. */
export async function scoreAtLeast(game: Game, points: number) {
  while (game.page.score < points) {
    assert.equal(game.page.status, "playing", `The game ended below ${points} points`);
    const { from, to } = advise(game.page.board, game.page.data("next")!.split(" ").map(Number))!;
    await game.send(game.page.clicking(from, to));
  }
  return game.page;
}
