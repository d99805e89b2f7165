import { filledCells, type Piece, without, withPieces } from "../../base/grid.ts";
import type { VisiblePosition } from "../position.ts";
import { reach } from "../route.ts";
import type { Fit, Shape } from "./shape.ts";

/** Why a move is good. Where several are true, the first is given. */
export const SHAPE_REASONS = [
  "completes",
  /** A previewed ball will complete a shape that the moved ball is part of. */
  "awaitsLast",
  "allButOne",
  /** The ball joins others of its colour. */
  "joins",
  /** It joins a previewed ball of its colour. */
  "meets",
  /** None of those: it goes where it spoils least. */
  "aside",
] as const;

export type ShapeReason = typeof SHAPE_REASONS[number];

export interface ShapeHint {
  readonly from: number;
  readonly to: number;
  readonly reason: ShapeReason;
}

/**
 * The rule: complete a shape if any move can. Otherwise make the move after which the ball fits
 * best, compared with where it stood, counting the previewed balls as landed. Null if no ball can move.
 */
export function shapeHint(shape: Shape, { board, next, landing = [] }: VisiblePosition): ShapeHint | null {
  const previewed = landing.map((cell, i): Piece => [cell, next[i]]);
  let best: ShapeHint | null = null, mostCompleted = 0, mostGained = -Infinity;
  for (const from of filledCells(board)) {
    const color = board.cells[from], lifted = without(board, [from]);
    const fitNow = shape.survey(lifted), fitSoon = shape.survey(withPieces(lifted, previewed));
    const lost = fitSoon(from, color).gain;
    for (const to of reach(board, from).keys()) {
      const now = fitNow(to, color), completed = now.built >= shape.size ? now.built : 0;
      // No ball lands after a move that completes a shape, and one whose cell is taken may land anywhere.
      const soon = completed || landing.includes(to) ? now : fitSoon(to, color);
      const gained = soon.gain - lost;
      if (completed < mostCompleted || completed === mostCompleted && gained <= mostGained) continue;
      best = { from, to, reason: reasonFor(shape, now, soon) };
      mostCompleted = completed;
      mostGained = gained;
    }
  }
  return best;
}

function reasonFor({ size }: Shape, now: Fit, soon: Fit): ShapeReason {
  if (now.built >= size) return "completes";
  if (soon.built >= size) return "awaitsLast";
  if (now.built === size - 1) return "allButOne";
  if (now.built > 1) return "joins";
  return soon.built > 1 ? "meets" : "aside";
}
