import type { CellClick, Rules } from "../base/puzzle.ts";
import { Random } from "../base/random.ts";
import type { Move } from "../lines/advisor/moves.ts";
import { classic } from "../lines/modes/classic.ts";
import { lines98 } from "../lines/modes/lines98.ts";
import { type LinesState, MAX_COLORS, openingState } from "../lines/state.ts";
import type { LinesView } from "../lines/view.ts";
import { positionOf } from "./positions.ts";
import type { Exercise } from "./records.ts";

/** An exercise's board, played by the real rules of Lines up to its one move. */

type Selection = Pick<Exercise, "selected" | "event">;
type Asked = Selection & Pick<Exercise, "position">;

const CLASSIC_RULES = classic.rules(classic.parse(new Map()));
const RULES_OF_98 = lines98.rules(lines98.parse(new Map()));

/** The balls that land after the move are never shown, so any random state will do. */
const RANDOM = Random.fromSeed("trainer").state;

function gameOf({ position, selected, event }: Asked): [Rules<LinesState, LinesView>, LinesState] {
  const visible = positionOf(position);
  const state = { ...openingState({ ...visible, colors: MAX_COLORS, random: RANDOM }), selected, event };
  return [visible.landing ? RULES_OF_98 : CLASSIC_RULES, state];
}

export interface Clicked extends Selection {
  readonly move: Move | null;
}

/** Applies clicks in order, and ignores those after the first move. */
export function afterClicks(asked: Asked, clicks: readonly CellClick[]): Clicked {
  let [rules, state] = gameOf(asked);
  for (const click of clicks) {
    const { selected } = state, effect = rules.act(state, click, 0);
    if (effect.moved) return { selected: null, event: null, move: { from: selected!, to: click.target } };
    state = effect.state;
  }
  // A click that makes no move can have no other event.
  return { selected: state.selected, event: state.event as Selection["event"], move: null };
}

/** The position as it was asked, with the selection. It stays on the board after the answer. */
export function viewOf(exercise: Exercise): LinesView {
  const [rules, state] = gameOf(exercise);
  return rules.view({ ...state, status: exercise.answer ? "over" : "playing" }, 0);
}
