import { type Board, EMPTY, isBare, pointOf } from "../base/grid.ts";
import { refusePosition, symbolOf } from "../base/position.ts";
import type { LinesCause } from "./causes.ts";
import type { Ruleset } from "./ruleset.ts";

/** Refuses a typed position that could not arise in a game by these rules. Each mode checks the size itself. */
export function checkBalls({ goal, vanishing }: Ruleset, board: Board, colors: number): void {
  const { cells } = board, refuse = refusePosition<LinesCause>;
  const rowOf = (cell: number): number => pointOf(board, cell)[0] + 1;
  const unknownColor = cells.findIndex((color) => color > colors);
  if (unknownColor >= 0) {
    refuse({ cause: "color", row: rowOf(unknownColor), symbol: symbolOf(cells[unknownColor]), colors });
  }
  if (isBare(board)) refuse({ cause: "noBall" });
  if (!cells.includes(EMPTY)) refuse({ cause: "noRoom" });
  const finished = vanishing(board);
  if (finished.length > 0) refuse({ cause: "finished", goal, row: rowOf(finished[0]) });
}
