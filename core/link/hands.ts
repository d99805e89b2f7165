import * as v from "valibot";
import { cellOf } from "./move.ts";
import { INTERFACE, type LinkEvent, type LinkState } from "./state.ts";

/**
 * Several people on one board. Each has a hand: their selection, their hint, and the outcome of their last click. The
 * rules know only one hand, so it is put into the state before its owner's action, and taken out afterwards.
 */

const { selected, hint, event } = INTERFACE;
export const HandSchema = v.object({ selected, hint, event });
export type Hand = Pick<LinkState, "selected" | "hint" | "event">;

export const EMPTY_HAND: Hand = { selected: null, hint: null, event: null };

export function handOf({ selected, hint, event }: LinkState): Hand {
  return { selected, hint, event };
}

export function withHand(state: LinkState, hand: Hand): LinkState {
  return { ...state, ...hand };
}

/**
 * Someone else's hand, after the board has changed from `before` to `after`. A selection follows its tile, and goes
 * with it. A hint stays only where nothing slides, since a slide may block its path.
 */
export function handAfter({ selected, hint }: Hand, before: LinkState, after: LinkState): Hand {
  const follow = (cell: number): number | null =>
    cellOf(after, { type: "cell", target: before.tiles[cell], expected: before.tileEdition });
  const hintHolds = after.shift === "none" && hint?.pair.every((cell) => follow(cell) !== null);
  return {
    selected: selected === null ? null : follow(selected),
    hint: hintHolds ? hint : null,
    event: changeBetween(before, after),
  };
}

function changeBetween(before: LinkState, after: LinkState): LinkEvent {
  if (after.tileEdition === before.tileEdition) return "matched";
  return after.pairs > before.pairs ? "reshuffled" : "shuffled";
}
