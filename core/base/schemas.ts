import * as v from "valibot";
import type { Board } from "./grid.ts";
import type { RandomState } from "./random.ts";

/** Pieces of the stored formats that several parts of the site use. */

/** The value of a row in an index, whose key says everything. It holds only the format in which it was written. */
export function markSchema<const Format extends number>(
  format: Format,
): v.GenericSchema<unknown, { format: Format }> {
  return v.object({ format: v.literal(format) });
}

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const BoardSchema: v.GenericSchema<Board> = v.pipe(
  v.object({ rows: Count, cols: Count, cells: v.custom<Uint8Array>((cells) => cells instanceof Uint8Array) }),
  v.check(({ rows, cols, cells }) => cells.length > 0 && cells.length === rows * cols),
);

export const RandomStateSchema = v.custom<RandomState>(
  (words) => words instanceof Uint32Array && words.length === 4,
);

/** Cell indexes at one byte each where that is enough, since the store bills by size. */
export type CellList = Uint8Array | Uint16Array;

export const CellListSchema = v.custom<CellList>(
  (list) => list instanceof Uint8Array || list instanceof Uint16Array,
);

export function cellList(cells: readonly number[]): CellList {
  return cells.some((cell) => cell > 255) ? new Uint16Array(cells) : new Uint8Array(cells);
}

/** When a move was made, and whether no click has come since. Format 1 has neither. */
export const MOVE_TIMING = { at: v.optional(v.number(), 0), latest: v.optional(v.boolean(), true) };
