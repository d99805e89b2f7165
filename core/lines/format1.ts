import * as v from "valibot";
import { formatPosition } from "../base/position.ts";
import { reviveLines } from "./state.ts";

const TypedSchema = v.object({ typed: v.boolean() });

/**
 * Format 1 stored no parameters, so they are worked out from the opening state, which says if its position was
 * typed.
 */
export function fieldsOfFormat1(opening: unknown): Record<string, string> {
  const { board, colors } = reviveLines(opening).position;
  const fields = { mode: "classic", size: `${board.rows}`, colors: `${colors}` };
  return v.parse(TypedSchema, opening).typed ? { ...fields, board: formatPosition(board) } : fields;
}
