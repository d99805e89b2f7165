import { type Fields, readChoice, readSeed } from "../../base/fields.ts";
import { type Board, cellsWhere } from "../../base/grid.ts";
import { formatPosition, parsePosition, refusePosition, symbolOf } from "../../base/position.ts";
import type { Random } from "../../base/random.ts";
import type { LinkCause } from "../causes.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import type { Shift } from "../shift.ts";
import { type LinkState, openingState } from "../state.ts";
import { isCleared, isTile, STONE_MARKS } from "../stones.ts";
import { UNTIMED } from "../terms.ts";
import {
  DEALT_FIELDS,
  type DealtParams,
  dealtVariant,
  LIMITS,
  openDealt,
  PRESET,
  readDealt,
  readShift,
} from "./dealt.ts";

type TypedParams = { board: string; shift: Shift; seed: string | null };
type CasualParams = DealtParams | TypedParams;

/** A size gives the presets of `rows`, `cols` and `kinds`. A game stores those three, and not the size's name. */
export const CASUAL_SIZES = {
  small: { rows: 6, cols: 8, kinds: 12 },
  medium: { rows: 8, cols: 12, kinds: 16 },
  large: PRESET,
} as const;
export type CasualSize = keyof typeof CASUAL_SIZES;
export const CASUAL_SIZE_NAMES = Object.keys(CASUAL_SIZES) as CasualSize[];

export function readCasualSize(fields: Fields): CasualSize | undefined {
  return readChoice(fields, "size", CASUAL_SIZE_NAMES);
}

export const casual: LinkMode<CasualParams> = {
  name: "casual",
  fields: [...DEALT_FIELDS, "size"],
  rankings: [],
  parse: (fields) =>
    fields.has("board")
      ? readTyped(fields)
      : readDealt(fields, CASUAL_SIZES[readCasualSize(fields) ?? "large"]),
  variant: (params) => `link-casual-${"board" in params ? "typed" : dealtVariant(params)}`,
  rules: (params) =>
    linkRules({
      ...UNTIMED,
      mode: "casual",
      open: (random) => "board" in params ? openTyped(params, random) : openDealt(params, null, random),
    }),
};

/** A game from a typed position. It is always Casual and has the position's size, whatever the other fields say. */
export const typed: LinkMode<CasualParams> = {
  ...casual,
  fields: ["rows", "cols", "board", "shift", "seed"],
};

function readTyped(fields: Fields): TypedParams {
  const board = formatPosition(checked(parsePosition(fields.get("board")!, STONE_MARKS)), STONE_MARKS);
  return { board, shift: readShift(fields), seed: readSeed(fields) };
}

function openTyped({ board, shift }: TypedParams, random: Random): LinkState {
  const dealt = { board: parsePosition(board, STONE_MARKS), plan: [] };
  return openingState({ level: 1, shift, seconds: null }, dealt, random);
}

function checked(board: Board): Board {
  const { rows, cols } = board;
  const refuse = refusePosition<LinkCause>;
  if (rows > LIMITS.rows.max) refuse({ cause: "tooTall", found: rows, max: LIMITS.rows.max });
  if (cols > LIMITS.cols.max) refuse({ cause: "tooWide", row: 1, found: cols, max: LIMITS.cols.max });
  if (isCleared(board)) refuse({ cause: "noPair" });
  for (const kind of new Set(board.cells)) {
    const count = cellsWhere(board, (other) => other === kind).length;
    if (isTile(kind) && count % 2) refuse({ cause: "oddKind", symbol: symbolOf(kind), count });
  }
  return board;
}
