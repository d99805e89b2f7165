import * as v from "valibot";
import { EMPTY } from "../base/grid.ts";
import { formatPosition } from "../base/position.ts";
import { reviveLink } from "./state.ts";

const ModeSchema = v.object({ mode: v.picklist(["basic", "casual", "levels"]) });

/**
 * Format 1 stored no parameters, so they are worked out from the opening state, which names its mode. The fields that
 * were typed are not enough: a game that was started from a replay has none.
 */
export function fieldsOfFormat1(
  opening: unknown,
  typed: Readonly<Record<string, string>>,
): Record<string, string> {
  const { mode } = v.parse(ModeSchema, opening);
  const { board, shift, level, countdown } = reviveLink(opening);
  if (mode === "levels") return { mode, level: `${level}`, ...typed.practice && { practice: "on" } };

  const { rows, cols, cells } = board;
  const wasTyped = "board" in typed || rows === 1 || cols === 1 || cells.includes(EMPTY);
  if (wasTyped) return { mode, shift, board: formatPosition(board) };
  const dealt = { mode, shift, rows: `${rows}`, cols: `${cols}`, kinds: `${new Set(cells).size}` };
  return countdown ? { ...dealt, seconds: `${countdown.limitMs / 1000}` } : dealt;
}
