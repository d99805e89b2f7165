import { readNumber } from "../../base/fields.ts";
import type { Random } from "../../base/random.ts";
import { deal } from "../deal.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import { type LinkState, openingState } from "../state.ts";
import { UNTIMED } from "../terms.ts";

/** The boards of easy mode: always the same small size, with no clock and no way to lose. */

export const LAST_EASY_STAGE = 99_999;

/** Six columns are the most that leave a tile 52 px on a phone that is 390 px wide. */
const SIZE = { rows: 7, cols: 6 };

/**
 * The kinds in the order in which they join. As pictures they differ in both colour and outline: apple, frog, chick,
 * whale, panda, grapes, carrot, pig, rainbow, doughnut, cactus and top hat.
 */
const KINDS = [11, 3, 5, 6, 1, 12, 15, 4, 17, 19, 24, 38];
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
  const kinds = Math.min(KINDS.length, FIRST_KINDS + Math.floor((stage - 1) / STAGES_PER_KIND));
  const { board, plan } = deal(SIZE, kinds, "none", random);
  const cells = board.cells.map((kind) => KINDS[kind - 1]);
  return openingState(
    { level: 1, shift: "none", seconds: null },
    { board: { ...board, cells }, plan },
    random,
  );
}
