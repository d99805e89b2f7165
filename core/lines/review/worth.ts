import { without } from "../../base/grid.ts";
import { MODEL } from "../advisor/advise.ts";
import { moved } from "../advisor/effects.ts";
import { Foresight } from "../advisor/foresight.ts";
import type { Move } from "../advisor/moves.ts";
import { type Effort, Search } from "../advisor/search.ts";
import { cellsInLines } from "../clearing.ts";
import type { Seen } from "./seen.ts";

const AFTER_CLEARING: Effort = { judged: 16, followed: 3, landings: 0 };

/**
 * The advisor's opinion of any legal move. Moves from one position can be compared, whether or not they clear:
 * a clearing brings no balls, so it is followed until a move that does.
 */
export function worthOf(seen: Seen, move: Move): number {
  const after = moved(seen.board, move);
  const gone = cellsInLines(after);
  if (gone.length === 0) return searchFrom(seen).worthOfQuiet(move);

  const left = { ...seen, board: without(after, gone) };
  const sequel = searchFrom(left).best(AFTER_CLEARING);
  return sequel ? worthOf(left, sequel) : new Search(left.board, left.next, MODEL).worth();
}

function searchFrom({ board, next, landing }: Seen): Search | Foresight {
  return landing ? new Foresight(board, { next, landing }, MODEL) : new Search(board, next, MODEL);
}
