import { type Board, emptyCells } from "../../base/grid.ts";
import { advise } from "../advisor/advise.ts";
import { largestRegion } from "../advisor/effects.ts";
import type { Move } from "../advisor/moves.ts";
import { shortestRoute } from "../route.ts";
import { type Fault, faultOf, isFatal } from "./faults.ts";
import type { VisiblePosition } from "../position.ts";
import { worthOf } from "./worth.ts";

/** A move that was not the best found. */
export interface Slip {
  readonly made: Move;
  readonly better: Move;
  readonly reason: Fault;
  /** How much worse the advisor thinks it, as a whole number above 0. */
  readonly cost: number;
}

export interface Judged {
  /** The room on the board before the move, from 0 to 100. */
  readonly safety: number;
  /** Null if no better move was found. */
  readonly slip: Slip | null;
}

/** The cost of ending a game that could have gone on. Every other cost is capped below it. */
const FATAL_COST = 1000;

/** Compares a move with the hint for the same position. It throws if the move is not legal. */
export function judgeTurn(visible: VisiblePosition, { from, to }: Move): Judged {
  const { board, next, landing } = visible;
  if (!board.cells[from] || !shortestRoute(board, from, to)) {
    throw new RangeError(`No ball can move from cell ${from} to cell ${to}`);
  }
  const hint = advise(board, next, landing)!;
  const made = { from, to };
  const better = { from: hint.from, to: hint.to };
  const cost = costOf(visible, made, better);
  return {
    safety: safetyOf(board),
    slip: cost > 0 ? { made, better, reason: faultOf(visible, made, better), cost } : null,
  };
}

/** The share of the cells that are empty, in per cent. One that is cut off from the largest space counts half. */
export function safetyOf(board: Board): number {
  return Math.round(100 * (emptyCells(board).length + largestRegion(board)) / 2 / board.cells.length);
}

function costOf(visible: VisiblePosition, made: Move, better: Move): number {
  if (made.from === better.from && made.to === better.to) return 0;
  if (isFatal(visible, better)) return 0;
  if (isFatal(visible, made)) return FATAL_COST;
  return Math.min(FATAL_COST - 1, Math.round(worthOf(visible, better) - worthOf(visible, made)));
}
