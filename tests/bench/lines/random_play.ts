import { type Board, filledCells } from "../../../core/base/grid.ts";
import type { Random } from "../../../core/base/random.ts";
import type { Move } from "../../../core/lines/advisor/moves.ts";
import { reach } from "../../../core/lines/route.ts";

/** A player who takes any ball that can move to any cell that it can reach. */
export function randomPlay(random: Random): (board: Board) => Move | null {
  return (board) => {
    for (const from of random.shuffled(filledCells(board))) {
      const targets = [...reach(board, from).keys()];
      if (targets.length > 0) return { from, to: random.pick(targets) };
    }
    return null;
  };
}
