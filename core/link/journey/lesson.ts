import type { JourneyView } from "../mode_view.ts";
import { findPath } from "../path.ts";
import { Moves } from "../solver/moves.ts";
import type { LinkState } from "../state.ts";

const MOST_TURNS = 2;

/**
 * The pair that stage 1 points out next. The first has a path with no turn, the second one turn and the third two,
 * or as near to that as the board allows.
 */
export function lessonOf({ status, board, pairs }: LinkState): JourneyView["lesson"] {
  if (status !== "playing" || pairs > MOST_TURNS) return null;
  const open = new Moves(board).scan(board.cells).all()
    .map((pair) => ({ pair, turns: findPath(board, ...pair)!.length - 2 }));
  return open.sort((a, b) => Math.abs(a.turns - pairs) - Math.abs(b.turns - pairs))[0] ?? null;
}
