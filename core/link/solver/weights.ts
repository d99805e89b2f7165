/**
 * The weights by which the search chooses what to try first. They were fitted together, by random perturbation, to
 * shorten the search on hard positions of the hardest levels. They affect its speed, and never the truth of its answer.
 */

/** Which of a position's moves is tried first. */
export const MERIT = {
  /** If the move has this `Age`. Fresh moves come first, so that a dive follows up what its last move opened. */
  waiting: -222,
  postponed: -670,
  /** For each tile of the pair's kind that is on the board. */
  tileOfKind: -11,
  /** If the pair is the last of its kind. */
  lastPair: 117,
  /** For each lane that the pair adds to the shortest pairing of its kind. Tiles left far apart seldom meet. */
  detour: -12,
  /** If the plan pairs these two tiles. */
  planned: 115,
  /** For each tile that slides after the move. The fewer slide, the more of the plan still works. */
  tileBehind: -14,
  /** For each doubling of the tries of this pair, and of each of its tiles. Otherwise every dive repeats one mistake. */
  pairTries: -52,
  tileTries: -17,
};

/** What each move on the way to a position adds to its priority. */
export const PATH = {
  /** If the pair is the last of its kind, or leaves only one more. The fewer kinds the tiles have, the more of them match. */
  lastPair: 260,
  lastPairButOne: -70,
  /** As in `MERIT`, unless the pair is the last of its kind and so leaves no choice of partner. */
  planned: 74,
  detour: -11,
  /** For each step by which the plan puts off either tile. */
  planOrder: -0.7,
  /** For each lane between the two tiles. */
  laneApart: 9,
  /** For each tile between the pair's tiles and the ends towards which they slide. */
  tileAhead: 7,
};

/** What the position itself adds to its priority. */
export const WORTH = {
  /** Times the square root of the number of kinds with a removable pair: the first few matter most. */
  removableKinds: 470,
  /** For each removable pair. */
  removablePair: 63,
  /** For each of those that is postponed. Such a position mostly repeats another, with its moves in a new order. */
  postponedPair: -67,
  /** For each tile that has a free side, and again if it is one of the last two of its kind. */
  exposedTile: 5,
  lastTileExposed: 42,
  /** For each lane from the first to the last that has tiles, and each that has any. Empty lanes between open paths. */
  laneSpanned: 233,
  laneInUse: -205,
  /** For each position found before it, so that the search moves on from old ones. */
  lateness: 7.1,
  /** As in `MERIT`, for the move that reached it. */
  pairTries: -135,
  tileTries: -2,
  /** For each of its own moves that has been tried. */
  moveTried: -347,
};
