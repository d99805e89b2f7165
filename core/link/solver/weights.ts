/**
 * The weights by which the search chooses what to try first. They were fitted together, by random perturbation, to
 * shorten the search on hard positions of the hardest levels. They affect its speed, and never the truth of its answer.
 */

/** Which of a position's moves is tried first. */
export const MERIT = {
  /** For each tile of the pair's kind that is on the board. */
  tileOfKind: -11,
  /** If the pair is the last of its kind. */
  lastPair: 47,
  /** If the plan pairs these two tiles. */
  planned: 66,
  /** For each tile that slides after the move. The fewer slide, the more of the plan still works. */
  tileBehind: -19,
  /** For each tile between the pair's tiles and the ends towards which they slide. */
  tileAhead: -5,
  /** For each lane between the two tiles. */
  laneApart: -5,
  /** For each doubling of the tries of this pair, and of each of its tiles. Otherwise every dive repeats one mistake. */
  pairTries: -41,
  tileTries: -12,
};

/** What each move on the way to a position adds to its priority. The names mean what they do in `MERIT`. */
export const PATH = {
  /** For each step by which the plan puts off either tile. */
  planOrder: -0.4,
  planned: 18,
  tileBehind: -1,
  tileAhead: 3.7,
  pairTries: 1.4,
};

/** What the position itself adds to its priority. */
export const WORTH = {
  /** For each kind with a removable pair, and for each such pair. */
  removableKind: 64,
  removablePair: 33,
  /** For each kind on the board. The fewer kinds the tiles have, the more of them match. */
  kindLeft: -142,
  /** For each tile that has a free side, and for each that has none and is one of the last two of its kind. */
  exposedTile: 5,
  lastTileBuried: -20,
  /** For each lane from the first to the last that has tiles. A board that stays wide has more tiles on its rim. */
  laneInUse: 85,
  /** For each position found before it, so that the search moves on from old ones. */
  lateness: 2.9,
  /** As in `MERIT`, for the move that reached it. */
  pairTries: -76,
  tileTries: -10,
  /** For each of its own moves that has been tried. */
  moveTried: -262,
};
