import { type Board, without } from "../base/grid.ts";
import { Random } from "../base/random.ts";
import { RecentMap } from "../base/recent.ts";
import { deal } from "./deal.ts";
import type { Deal } from "./dealer.ts";
import { isWonByHabit } from "./habits.ts";
import { findRemovablePair } from "./path.ts";
import { slide } from "./shift.ts";
import { chanceOfRandomWin } from "./solver/odds.ts";
import { isCleared } from "./stones.ts";

/** Every endgame has this size, shift and number of kinds: one pair of each. */
export const ENDGAME = { rows: 6, cols: 6, kinds: 18, shift: "down" } as const;

/** Random play wins an endgame at most this often. */
const MOST_CHANCE = 0.1;

/**
 * A deal is rejected if visiting all its positions takes more moves than this. The solver's budget is much larger,
 * so for every position of an endgame it can prove whether a win exists.
 */
const MOVES_PER_DEAL = 10_000;

/** Everyone asks for the same daily seed, and a search can take half a second, so recent results are kept. */
const recent = new RecentMap<string, Deal>(128);

/** The endgame of a seed. Its plan wins it. */
export function findEndgame(seed: string): Deal {
  const found = recent.get(seed) ?? firstHardDeal(seed, (board) => isWonByHabit(board, ENDGAME.shift));
  recent.set(seed, found);
  return found;
}

/** The easier endgame that a seed gave before format 3, for the dates that began before the upgrade. */
export function findFormerEndgame(seed: string): Deal {
  return firstHardDeal(seed, isWonByTopmostPairs);
}

function isWonByTopmostPairs(board: Board): boolean {
  for (let pair; (pair = findRemovablePair(board));) board = slide(without(board, pair), ENDGAME.shift).board;
  return isCleared(board);
}

/** Deals until a board is not too simple, and defeats most random play. About one deal in 300 defeats every habit too. */
function firstHardDeal(seed: string, isTooSimple: (board: Board) => boolean): Deal {
  const { kinds, shift } = ENDGAME, random = Random.fromSeed(seed);
  while (true) {
    const dealt = deal(ENDGAME, kinds, shift, random);
    if (isTooSimple(dealt.board)) continue;
    const chance = chanceOfRandomWin(dealt.board, shift, MOVES_PER_DEAL);
    if (chance !== null && chance <= MOST_CHANCE) return dealt;
  }
}
