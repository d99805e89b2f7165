/** Turns the fields of a new game, as a player typed them, into the parameters that the game stores. */
import type { Fields } from "../base/fields.ts";
import type { Params } from "../base/mode.ts";
import { readNotation, spellingOf } from "../base/notation.ts";
import { Refusal } from "../base/refusal.ts";
import type { AnyMode } from "../puzzles.ts";

/** Twelve characters for each cell of the largest board. */
const MAX_POSITION_LENGTH = 6000;

/** Throws a `Refusal` for a bad field. One that names a tile or a ball quotes it as typed: `12`, not `c`. */
export function readParams(mode: AnyMode, fields: Fields): Params {
  const plain = withPlainPosition(fields);
  try {
    return mode.parse(plain);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.reason.symbol) throw error;
    throw new Refusal(error.field, {
      ...error.reason,
      symbol: spellingOf(error.reason.symbol, fields.get("board")!),
    });
  }
}

/** Rewrites `board`, which may be pasted from a spreadsheet or a program, in the plain notation that modes read. */
export function withPlainPosition(fields: Fields): Fields {
  const board = fields.get("board");
  if (board === undefined) return fields;
  if (board.length > MAX_POSITION_LENGTH) {
    throw new Refusal("board", { cause: "length", max: MAX_POSITION_LENGTH });
  }
  return new Map([...fields, ["board", readNotation(board)]]);
}
