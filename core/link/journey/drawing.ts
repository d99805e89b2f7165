import { type Board, EMPTY } from "../../base/grid.ts";
import type { Shift } from "../shift.ts";
import { STONE } from "../stones.ts";
import type { TwistName } from "../twists/twist.ts";

/** A stage as it is written down. */
export interface Drawing {
  readonly id: string;
  readonly kinds: number;
  readonly shift: Shift;
  readonly twist?: TwistName;
  /**
   * One line to a row: `O` is a tile, `X` a tile that is marked for the twist, `#` a stone and `.` an empty cell. Spaces
   * separate the cells.
   */
  readonly picture: string;
}

const CELLS: Record<string, number> = { "O": 1, "X": 1, "#": STONE, ".": EMPTY };

/** The picture as a board whose tiles are all of kind 1. */
export function shapeOf(picture: string): Board {
  const rows = picture.trim().split("\n").map((row) => row.trim().split(" "));
  const cells = Uint8Array.from(rows.flat(), (symbol) => CELLS[symbol]);
  return { rows: rows.length, cols: rows[0].length, cells };
}

/** The cells of the picture's marked tiles. */
export function markedIn(picture: string): number[] {
  return picture.trim().split(/\s+/).flatMap((symbol, cell) => symbol === "X" ? [cell] : []);
}
