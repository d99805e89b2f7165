import { readNumber } from "../../base/fields.ts";
import type { Random } from "../../base/random.ts";
import { deal } from "../deal.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { type LinkState, openingState } from "../state.ts";
import { UNTIMED } from "../terms.ts";

/** The boards of easy mode: always the same small size, with no clock and no way to lose. */

export const LAST_EASY_STAGE = 99_999;

/** Six columns are the most that leave a tile 52 px on a phone that is 390 px wide. */
export const EASY_SIZE = { rows: 7, cols: 6 };

/**
 * The kinds in the order in which they join. As pictures they differ in both colour and outline: apple, frog, chick,
 * whale, panda, grapes, carrot, pig, rainbow, doughnut, cactus and top hat.
 */
export const DISTINCT_KINDS = [11, 3, 5, 6, 1, 12, 15, 4, 17, 19, 24, 38];
const FIRST_KINDS = 4, STAGES_PER_KIND = 3;

export const easy: LinkMode<{ stage: number }> = {
  name: "easy",
  fields: ["stage"],
  rankings: [],
  parse: (fields) => ({ stage: readNumber(fields, "stage", { min: 1, max: LAST_EASY_STAGE }) ?? 1 }),
  variant: () => "link-easy",
  rules: ({ stage }) =>
    linkRules({
      ...UNTIMED,
      mode: "easy",
      controls: ["start", "hint", "resign"],
      shufflesAtDeadEnd: true,
      open: (random) => openStage(stage, random),
    }),
};

function openStage(stage: number, random: Random): LinkState {
  const kinds = Math.min(DISTINCT_KINDS.length, FIRST_KINDS + Math.floor((stage - 1) / STAGES_PER_KIND));
  const dealt = deal(EASY_SIZE, kinds, "none", random);
  return withDistinctKinds(openingState({ level: 1, shift: "none", seconds: null }, dealt, random));
}

/** Swaps the kinds of a full board for those that are easiest to tell apart. */
export function withDistinctKinds(state: LinkState): LinkState {
  const { board } = state;
  return { ...state, board: { ...board, cells: board.cells.map((kind) => DISTINCT_KINDS[kind - 1]) } };
}
