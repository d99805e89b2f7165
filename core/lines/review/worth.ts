import { without } from "../../base/grid.ts";
import { MODEL } from "../advisor/advise.ts";
import { moved } from "../advisor/effects.ts";
import { KnownLandingSearch } from "../advisor/known_landing_search.ts";
import type { Move } from "../advisor/moves.ts";
import { type Effort, Search } from "../advisor/search.ts";
import { cellsInLines } from "../clearing.ts";
import type { VisiblePosition } from "../position.ts";

const AFTER_CLEARING: Effort = { judged: 16, followed: 3, landings: 0 };

/**
 * The advisor's rating of any legal move. A move that clears a line brings no new balls, so the best moves after it
 * are played too, up to one that clears nothing. All moves from one position are thus rated with one landing to come.
 */
export function worthOf(visible: VisiblePosition, move: Move): number {
  const after = moved(visible.board, move);
  const gone = cellsInLines(after);
  if (gone.length === 0) return searchFrom(visible).worthOfQuiet(move);

  const left = { ...visible, board: without(after, gone) };
  const sequel = searchFrom(left).best(AFTER_CLEARING);
  return sequel ? worthOf(left, sequel) : new Search(left.board, left.next, MODEL).worth();
}

function searchFrom({ board, next, landing }: VisiblePosition): Search | KnownLandingSearch {
  return landing ? new KnownLandingSearch(board, { next, landing }, MODEL) : new Search(board, next, MODEL);
}
