import { type Board, EMPTY, emptyCells, type Piece, withPieces } from "../base/grid.ts";
import type { Random } from "../base/random.ts";

/** How many balls are previewed, and land together. */
export const BALLS_PER_TURN = 3;

/** What the player is shown of the balls that land next. */
export interface Preview {
  /** Their colours. */
  readonly next: readonly number[];
  /** The empty cell on which each will land, if the rules show that. */
  readonly landing?: readonly number[];
}

/**
 * How new balls come onto the board. Each method draws the same amount of random numbers whatever the board holds,
 * so games with one seed get the same colours however they are played.
 */
export interface Arrival {
  preview(board: Board, colors: number, random: Random): Preview;
  /** The cell and colour of each previewed ball as it lands. The board must have room for all of them. */
  land(board: Board, preview: Preview, random: Random): Piece[];
}

/** Only the colours are shown, and the balls land on random empty cells. */
export const ANYWHERE: Arrival = {
  preview: (_board, colors, random) => ({ next: drawColors(BALLS_PER_TURN, colors, random) }),
  land: (board, { next }, random) => scatter(board, next, random),
};

/** Each ball is shown on the cell where it will land. If the move takes that cell, it lands last, on a random one. */
export const ON_SHOWN_CELLS: Arrival = {
  preview(board, colors, random) {
    // With fewer than three empty cells, three are still drawn but only those that fit are shown.
    const next = drawColors(BALLS_PER_TURN, colors, random);
    const free = emptyCells(board);
    const landing = next.flatMap(() => free.splice(random.below(free.length), 1));
    return { next: next.slice(0, landing.length), landing };
  },

  land(board, { next, landing = [] }, random) {
    const balls = landing.map((cell, i): Piece => [cell, next[i]]);
    const placed = balls.filter(([cell]) => board.cells[cell] === EMPTY);
    const displaced = balls.find(([cell]) => board.cells[cell] !== EMPTY);
    // Drawn even if no ball was displaced, to use the same amount of random numbers.
    const spare = random.pick(emptyCells(withPieces(board, placed)));
    return displaced ? [...placed, [spare, displaced[1]]] : placed;
  },
};

export function drawColors(count: number, colors: number, random: Random): number[] {
  return Array.from({ length: count }, () => 1 + random.below(colors));
}

/** Chooses a different empty cell for each colour. The board must have room for all. */
export function scatter(board: Board, colors: readonly number[], random: Random): Piece[] {
  const free = emptyCells(board);
  return colors.map((color) => [free.splice(random.below(free.length), 1)[0], color]);
}
