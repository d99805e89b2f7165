import type { Board } from "../../base/grid.ts";

/** All that a player sees before a move. A `Table` is one, and so is a table without its random state. */
export interface Seen {
  readonly board: Board;
  readonly next: readonly number[];
  /** In Lines 98 alone. */
  readonly landing?: readonly number[];
}
