import { without } from "../../base/grid.ts";
import type { JourneyView } from "../mode_view.ts";
import { findPath } from "../path.ts";
import { Moves } from "../solver/moves.ts";
import type { LinkState } from "../state.ts";
import { twistAfter, twistedBoard } from "../twists/twist.ts";

const MOST_TURNS = 2;

/** How many of a twist's first pairs are pointed out. */
const TWIST_LESSON_PAIRS = 3;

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

/**
 * The pair that a twist's first stage points out: the one that frees most tiles. After the first few pairs it points
 * out only one that frees them all, as the keys do.
 */
export function twistLessonOf(state: LinkState): JourneyView["lesson"] {
  const { status, board, twist, pairs } = state;
  if (status !== "playing" || !twist?.held.length) return null;
  const [best] = new Moves(twistedBoard(state)).scan(board.cells).all()
    .map((pair) => ({ pair, stillHeld: twistAfter(twist, board, without(board, pair)).held.length }))
    .sort((a, b) => a.stillHeld - b.stillHeld);
  const mostStillHeld = pairs < TWIST_LESSON_PAIRS ? twist.held.length - 1 : 0;
  if (!best || best.stillHeld > mostStillHeld) return null;
  return { pair: best.pair, turns: findPath(board, ...best.pair)!.length - 2 };
}
