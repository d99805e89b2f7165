import type { BattleView } from "./battle/state.ts";
import type { Pair } from "./pair.ts";

/** The fields that only some modes add to a view of Link. */
export interface ModeView {
  readonly journey?: JourneyView;
  readonly daily?: DailyView;
  readonly endgame?: EndgameView;
  readonly together?: TogetherView;
  readonly battle?: BattleView;
}

export const STARS = ["clear", "par", "chain"] as const;
export type Star = typeof STARS[number];

export interface JourneyView {
  readonly stage: number;
  /** `length` is 0 when no chain is running. */
  readonly chain: { readonly length: number; readonly longest: number; readonly msLeft: number };
  /** The stars that this game has earned. There are none until it is won. */
  readonly stars: readonly Star[];
  /** Stage 1, and the first stage of each twist, point out some pairs for free. */
  readonly lesson: { readonly pair: Pair; readonly turns: number } | null;
}

export interface DailyView {
  /** The day whose shape it has, unless it has the board of the earlier releases. */
  readonly shapeDay?: number;
  /** The average time of a pair, in each finished part of the board. Null if that is not known. */
  readonly msPerPair: readonly number[] | null;
}

/** What one partner sees of the others on a shared board. */
export interface TogetherView {
  /** The revision in which this partner's `event` happened. The others' selections do not change it. */
  readonly turn: number;
  /** The others' selections. */
  readonly pointers: readonly { readonly seat: number; readonly cell: number }[];
  /** The seat that took the latest pair. */
  readonly mover: number | null;
}

export interface EndgameView {
  readonly attempts: number;
  /** At a dead end: the pair that lost the board, numbered from 1, and how many moves ago that was. */
  readonly lost: { readonly pair: number; readonly kind: number; readonly movesBack: number } | null;
}
