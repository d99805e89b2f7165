import * as v from "valibot";
import { formatPosition } from "../base/position.ts";
import { LinesStateSchema } from "./state.ts";

const TypedSchema = v.object({ typed: v.boolean() });

/** A state of format 1 told whether its position was typed. The rest is read off the opening. */
export function fieldsOfFormat1(opening: unknown): Record<string, string> {
  const { board, colors } = v.parse(LinesStateSchema, opening).table;
  const fields = { mode: "classic", size: `${board.rows}`, colors: `${colors}` };
  return v.parse(TypedSchema, opening).typed ? { ...fields, board: formatPosition(board) } : fields;
}
