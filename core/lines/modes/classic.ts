import { type Fields, readNumber, readSeed } from "../../base/fields.ts";
import type { Board } from "../../base/grid.ts";
import { dailyMode } from "../../base/mode.ts";
import { formatPosition, parsePosition, refusePosition } from "../../base/position.ts";
import { Refusal } from "../../base/refusal.ts";
import type { LinesCause } from "../causes.ts";
import { type LinesMode, linesRules } from "../rules.ts";
import { CLASSIC } from "../ruleset.ts";
import { MAX_COLORS, openingGame } from "../state.ts";
import { checkBalls } from "../typed.ts";

export const PRESET = { size: 10, colors: MAX_COLORS } as const;
export const LIMITS = { size: { min: 7, max: 12 }, colors: { min: 5, max: MAX_COLORS } } as const;

type ClassicParams = { size: number; colors: number; seed: string | null; board: string | null };

export const classic: LinesMode<ClassicParams> = {
  name: "classic",
  fields: ["size", "colors", "seed", "board"],
  rankings: [{ leaderboard: "lines-10", fields: {} }, { leaderboard: "lines-9", fields: { size: "9" } }],
  parse,
  // Typed positions are kept apart from dealt ones, because a player can type one that scores anything.
  variant: ({ size, colors, board }) => `lines-${size}-${colors}${board ? "-typed" : ""}`,
  rules: (params) => linesRules(CLASSIC, (random) => openingGame(CLASSIC, params, random)),
};

export const daily: LinesMode<ClassicParams> = dailyMode(classic, "daily", "lines-daily");

function parse(fields: Fields): ClassicParams {
  const size = readNumber(fields, "size", LIMITS.size);
  const colors = readNumber(fields, "colors", LIMITS.colors) ?? PRESET.colors;
  const seed = readSeed(fields);
  const position = fields.get("board");
  if (position === undefined) return { size: size ?? PRESET.size, colors, seed, board: null };

  const board = checked(parsePosition(position), colors);
  if (size && size !== board.rows) {
    throw new Refusal<LinesCause>("size", { cause: "otherSize", found: board.rows });
  }
  return { size: board.rows, colors, seed, board: formatPosition(board) };
}

function checked(board: Board, colors: number): Board {
  const { rows, cols } = board, refuse = refusePosition<LinesCause>;
  if (rows !== cols) refuse({ cause: "notSquare", rows, cols });
  if (rows < LIMITS.size.min || rows > LIMITS.size.max) {
    refuse({ cause: "side", found: rows, ...LIMITS.size });
  }
  checkBalls(CLASSIC, board, colors);
  return board;
}
