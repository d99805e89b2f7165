import { readSeed } from "../../base/fields.ts";
import { formatPosition, parsePosition, refusePosition } from "../../base/position.ts";
import type { LinesCause } from "../causes.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import { BLOCKS, type Ruleset, SQUARES } from "../ruleset.ts";
import { openingGame } from "../state.ts";
import { checkBalls } from "../typed.ts";
import { PRESET_98 } from "./lines98.ts";

type ShapeParams = { seed: string | null; board: string | null };

const { size, colors } = PRESET_98;

export const squares: LinesMode<ShapeParams> = shapeMode("squares", SQUARES);
export const blocks: LinesMode<ShapeParams> = shapeMode("blocks", BLOCKS);

/** The board of Lines 98, dealt or typed, with another ruleset. */
function shapeMode(name: string, ruleset: Ruleset): LinesMode<ShapeParams> {
  return {
    name,
    fields: ["seed", "board"],
    rankings: [{ leaderboard: `lines-${name}`, fields: {} }],
    hasReview: ruleset.hasReview,
    parse(fields) {
      const typed = fields.get("board");
      return { seed: readSeed(fields), board: typed === undefined ? null : checked(ruleset, typed) };
    },
    variant: ({ board }) => `lines-${name}${board ? "-typed" : ""}`,
    rules: ({ board }) =>
      linesRules(ruleset, (random) => openingGame(ruleset, { size, colors, board }, random)),
  };
}

function checked(ruleset: Ruleset, typed: string): string {
  const board = parsePosition(typed), { rows, cols } = board;
  if (rows !== size || cols !== size) refusePosition<LinesCause>({ cause: "fixedSize", rows, cols, size });
  checkBalls(ruleset, board, colors);
  return formatPosition(board);
}
