import { type Board, EMPTY, emptyCells, type Piece, withPieces } from "../base/grid.ts";
import type { Random } from "../base/random.ts";

/** How many balls are previewed, and land together. */
export const BALLS_PER_TURN = 3;

export function drawColors(count: number, colors: number, random: Random): number[] {
  return Array.from({ length: count }, () => 1 + random.below(colors));
}

/** Chooses a different empty cell for each colour. The board must have room for all. */
export function scatter(board: Board, colors: readonly number[], random: Random): Piece[] {
  const free = emptyCells(board);
  return colors.map((color) => [free.splice(random.below(free.length), 1)[0], color]);
}

/** What Lines 98 shows of the balls to come: their colours, and the cell of each. */
export interface Preview {
  readonly next: readonly number[];
  readonly landing: readonly number[];
}

/** Previews as many balls as have room. It draws for all three, so that games on one seed stay in step. */
export function drawPreview(board: Board, colors: number, random: Random): Preview {
  const next = drawColors(BALLS_PER_TURN, colors, random);
  const free = emptyCells(board);
  const landing = next.flatMap(() => free.splice(random.below(free.length), 1));
  return { next: next.slice(0, landing.length), landing };
}

/**
 * Where the previewed balls land. The move may have taken the cell of one, which then lands last on a spare
 * cell. The spare is drawn even when it is not wanted, so that games on one seed stay in step.
 */
export function settle(board: Board, { next, landing }: Preview, random: Random): Piece[] {
  const balls = landing.map((cell, i): Piece => [cell, next[i]]);
  const placed = balls.filter(([cell]) => board.cells[cell] === EMPTY);
  const displaced = balls.find(([cell]) => board.cells[cell] !== EMPTY);
  const spare = random.pick(emptyCells(withPieces(board, placed)));
  return displaced ? [...placed, [spare, displaced[1]]] : placed;
}
