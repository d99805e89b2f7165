import { type Board, filledCells } from "../../base/grid.ts";
import { type Breadth, KnownLandingSearch } from "./known_landing_search.ts";
import { Model } from "./model.ts";
import { type Reason, reasonFor } from "./reason.ts";
import { bestMove, type Effort } from "./search.ts";
import { WEIGHTS } from "./weights.ts";

export { type Reason, REASONS } from "./reason.ts";

/** A move, and what it achieves. */
export interface Advice {
  readonly from: number;
  readonly to: number;
  readonly reason: Reason;
}

/**
 * Emptier boards are weighed as if they were this crowded. The weights were fitted mostly to half-full boards,
 * and extrapolated to emptier ones they make the advisor put off completing lines.
 */
const LEAST_CROWDEDNESS = 0.45;

export const MODEL = new Model(WEIGHTS, LEAST_CROWDEDNESS);

/**
 * From this share of filled cells on, the search works harder: there one new ball can cut a route and lose the
 * game.
 */
const CROWDED_SHARE = 0.47;
const WHEN_ROOMY: Effort = { judged: 30, followed: 5, landings: 0 };
const WHEN_CROWDED: Effort = { judged: 50, followed: 10, landings: 24 };

/** Larger boards than this try fewer landings, since each takes longer and matters less. */
const STANDARD_SIZE = 10;
const WHEN_LARGE_AND_CROWDED: Effort = { ...WHEN_CROWDED, landings: 8 };

function effortFor(board: Board): Effort {
  if (filledCells(board).length < CROWDED_SHARE * board.cells.length) return WHEN_ROOMY;
  return board.cols > STANDARD_SIZE ? WHEN_LARGE_AND_CROWDED : WHEN_CROWDED;
}

/** In Lines 98 the landing is known, and a narrow search is enough until the board begins to fill. */
function breadthFor(board: Board): Breadth {
  const share = filledCells(board).length / board.cells.length;
  if (share >= CROWDED_SHARE) return { judged: 60, followed: 14 };
  return share >= 0.4 ? { judged: 24, followed: 6 } : { judged: 20, followed: 1 };
}

/**
 * The best move found, from what the player sees and nothing else: a square board of up to 12 × 12 with up to
 * seven colours, the previewed colours, and in Lines 98 their landing cells. Null if no ball can move.
 */
export function advise(board: Board, next: readonly number[], landing?: readonly number[]): Advice | null {
  const preview = landing && { next, landing };
  const move = preview
    ? new KnownLandingSearch(board, preview, MODEL).best(breadthFor(board))
    : bestMove(board, next, MODEL, effortFor(board));
  if (!move) return null;
  return { from: move.from, to: move.to, reason: reasonFor(board, move.from, move.to, preview) };
}
