import { msUsed } from "../../base/time.ts";
import type { LinkState } from "../state.ts";
import { countTiles } from "../stones.ts";

/** A daily board's pairs are divided into equal parts, and the playing time at the end of each is a split. */

export const PARTS = 8;

/** Adds a split if the action has finished a part. A game that an earlier release began may lack some, and gets no more. */
export function withSplit(state: LinkState, before: LinkState, now: number): LinkState {
  if (state.pairs === before.pairs) return state;
  const { splits = [], countdown, pairs } = state;
  if (pairs !== pairsAfter(splits.length + 1, state)) return state;
  return { ...state, splits: [...splits, Math.round(msUsed(countdown!, now))] };
}

/** The milliseconds that a pair took in each finished part, on average. Null if splits are missing. */
export function msPerPair(state: LinkState): number[] | null {
  const { splits = [], pairs } = state;
  if (pairs >= pairsAfter(splits.length + 1, state)) return null;
  return splits.map((ms, part) =>
    (ms - (splits[part - 1] ?? 0)) / (pairsAfter(part + 1, state) - pairsAfter(part, state))
  );
}

/** How many pairs are gone after this many parts. */
function pairsAfter(parts: number, { pairs, board }: LinkState): number {
  return Math.ceil((pairs + countTiles(board) / 2) * parts / PARTS);
}
