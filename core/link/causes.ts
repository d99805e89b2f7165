/** Why a Link field or position is refused. Rows count from 1. */
export type LinkCause =
  | { cause: "oddCells"; rows: number; cols: number }
  | { cause: "tooTall"; found: number; max: number }
  | { cause: "tooWide"; row: number; found: number; max: number }
  | { cause: "noPair" }
  | { cause: "oddKind"; symbol: string; count: number };
