import { type Board, without } from "../base/grid.ts";
import { findHint, type Hint } from "./hint.ts";
import type { Pair } from "./pair.ts";
import type { Plan } from "./plan.ts";
import { type Shift, slide } from "./shift.ts";
import { Moves } from "./solver/moves.ts";
import { isCleared } from "./stones.ts";

/** The move that lost a board. Its cells are those of the board just before it. */
export interface Blunder {
  /** How many moves came before it: `boards[move]` is proven winnable, and the next board proven lost. */
  move: number;
  /** The pair removed. Where several pairs leave the very same board, it is any one of them. */
  played: Pair;
  /** A pair that would have won. */
  better: Pair;
  /** A whole solution that begins with the better pair. */
  plan: Plan;
}

/**
 * The first move after which no win existed, or null if there is none or it cannot be proven. The boards
 * follow one another by one move each, with no shuffle or undo between. Once lost, a board stays lost, so
 * this bisects: it costs one hint for each halving, and one more.
 */
export function findBlunder(boards: readonly Board[], shift: Shift): Blunder | null {
  if (boards.length < 2 || isCleared(boards[boards.length - 1])) return null;
  let open = -1, lost = boards.length;
  let hint: Hint | null = null;
  for (let probe = lost - 1; lost - open > 1; probe = (open + lost) >> 1) {
    const found = findHint(boards[probe], shift, []);
    if (found === null || found.winnable === "no") lost = probe;
    else [open, hint] = [probe, found];
  }
  if (hint?.winnable !== "yes" || lost === boards.length) return null;
  const played = moveBetween(boards[open], boards[lost], shift);
  return played ? { move: open, played, better: hint.pair, plan: hint.plan } : null;
}

function moveBetween(before: Board, after: Board, shift: Shift): Pair | undefined {
  return new Moves(before).scan(before.cells).all().find((pair) =>
    slide(without(before, pair), shift).board.cells.every((kind, cell) => kind === after.cells[cell])
  );
}
