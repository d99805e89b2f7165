import type { Goal } from "./ruleset.ts";

/** Why a Lines field or position is refused. Rows count from 1. */
export type LinesCause =
  | { cause: "notSquare"; rows: number; cols: number }
  | { cause: "side"; found: number; min: number; max: number }
  | { cause: "otherSize"; found: number }
  | { cause: "fixedSize"; rows: number; cols: number; size: number }
  | { cause: "color"; row: number; symbol: string; colors: number }
  | { cause: "noBall" }
  | { cause: "noRoom" }
  | { cause: "finished"; goal: Goal; row: number };
