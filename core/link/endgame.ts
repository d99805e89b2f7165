import { Random } from "../base/random.ts";
import { RecentMap } from "../base/recent.ts";
import { type Deal, deal } from "./deal.ts";
import { isWonByHabit } from "./habits.ts";
import { chanceOfRandomWin } from "./solver/odds.ts";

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
  const found = recent.get(seed) ?? firstHardDeal(Random.fromSeed(seed));
  recent.set(seed, found);
  return found;
}

/** Deals until a board defeats every simple habit and most random play. About one deal in 300 does. */
function firstHardDeal(random: Random): Deal {
  const { kinds, shift } = ENDGAME;
  while (true) {
    const dealt = deal(ENDGAME, kinds, shift, random);
    if (isWonByHabit(dealt.board, shift)) continue;
    const chance = chanceOfRandomWin(dealt.board, shift, MOVES_PER_DEAL);
    if (chance !== null && chance <= MOST_CHANCE) return dealt;
  }
}
