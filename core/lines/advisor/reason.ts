import { type Board, type Piece, withPieces } from "../../base/grid.ts";
import { cellsInLines, LINE_LENGTH } from "../clearing.ts";
import type { Preview } from "../arrival.ts";
import { effectsOf, landsLine, largestRegion, moved } from "./effects.ts";

/** Why a move is good. Where several are true, the first is given. */
export const REASONS = [
  "line",
  /** In Lines 98, it lets a previewed ball complete a line. */
  "landing",
  /** Four side by side, with room for a fifth. */
  "four",
  /** Four with a gap among them. */
  "oneShort",
  "three",
  "twoShort",
  "unblock",
  "space",
  /** Two of a colour, with room to become five. */
  "prepare",
  /** None of those. */
  "position",
] as const;

export type Reason = typeof REASONS[number];

/** What a legal move achieves, read from the board before and after it. Only Lines 98 has a preview to give. */
export function reasonFor(board: Board, from: number, to: number, preview?: Required<Preview>): Reason {
  const move = { from, to };
  const { built, unbroken, unblocked } = effectsOf(board, move);
  if (built === LINE_LENGTH) return "line";
  if (preview && landsLine(board, move, preview) && !landsLineUnaided(board, preview)) return "landing";
  if (built === 4) return unbroken ? "four" : "oneShort";
  if (built === 3) return unbroken ? "three" : "twoShort";
  if (unblocked >= 3) return "unblock";
  if (largestRegion(moved(board, move)) > largestRegion(board)) return "space";
  return built === 2 ? "prepare" : "position";
}

function landsLineUnaided(board: Board, { next, landing }: Required<Preview>): boolean {
  return cellsInLines(withPieces(board, landing.map((cell, i): Piece => [cell, next[i]]))).length > 0;
}
