import { type Board, emptyCells } from "../../base/grid.ts";
import { Random } from "../../base/random.ts";
import { BALLS_PER_TURN, drawColors } from "../arrival.ts";

/** One way in which a turn might go on: where the previewed balls land, and what is previewed then. */
export interface Landing {
  readonly cells: readonly number[];
  readonly next: readonly number[];
}

/**
 * Samples random landings. The position is the seed, so the same position gets the same hint. Cells are drawn without
 * replacement, so that a few landings try nearly every empty cell. There are none if the balls have no room.
 */
export function sampleLandings(board: Board, next: readonly number[], count: number): Landing[] {
  const gaps = emptyCells(board);
  if (gaps.length < BALLS_PER_TURN) return [];
  const random = Random.fromSeed(board.cells.join("") + next.join(""));
  const colors = Math.max(...board.cells, ...next);
  let deck: number[] = [];
  return Array.from({ length: count }, () => {
    if (deck.length < BALLS_PER_TURN) deck = random.shuffled(gaps);
    return { cells: deck.splice(0, BALLS_PER_TURN), next: drawColors(BALLS_PER_TURN, colors, random) };
  });
}
