import { type Board, without } from "../base/grid.ts";
import { Random } from "../base/random.ts";
import { type Deal, deal } from "./deal.ts";
import { findRemovablePair } from "./path.ts";
import { slide } from "./shift.ts";
import { chanceOfRandomWin } from "./solver/odds.ts";
import { isCleared } from "./stones.ts";

/** Every endgame has this size, shift and number of kinds: one pair of each. */
export const ENDGAME = { rows: 6, cols: 6, kinds: 18, shift: "down" } as const;

/** Random play wins an endgame at most this often. */
const MOST_CHANCE = 0.1;

/**
 * A deal is passed over unless this many moves visit all its positions. That is far inside the solver's
 * budget, so the solver decides every position of an endgame.
 */
const MOVES_PER_DEAL = 10_000;

/** About one deal in thirty-five is hard enough, so the odds against reaching this are astronomical. */
const MOST_DEALS = 1_000;

/** The first hard deal that the seed gives, or failing that the hardest. Its plan wins it. */
export function findEndgame(seed: string): Deal {
  const { kinds, shift } = ENDGAME;
  const random = Random.fromSeed(seed);
  const candidate = (): { dealt: Deal; chance: number } => {
    const dealt = deal(ENDGAME, kinds, shift, random);
    if (yieldsToTopmostPairs(dealt.board)) return { dealt, chance: 1 };
    return { dealt, chance: chanceOfRandomWin(dealt.board, shift, MOVES_PER_DEAL) ?? 1 };
  };
  let hardest = candidate();
  for (let deals = 1; deals < MOST_DEALS && hardest.chance > MOST_CHANCE; deals++) {
    const next = candidate();
    if (next.chance < hardest.chance) hardest = next;
  }
  return hardest.dealt;
}

/** Always taking the topmost pair moves few tiles, and wins many a deal that is hard for random play. */
function yieldsToTopmostPairs(board: Board): boolean {
  for (let pair; (pair = findRemovablePair(board));) board = slide(without(board, pair), ENDGAME.shift).board;
  return isCleared(board);
}
