import type { Board } from "../../base/grid.ts";
import type { Shift } from "../shift.ts";
import { countTiles } from "../stones.ts";
import { Moves } from "./moves.ts";
import { Positions, START } from "./positions.ts";
import { Slider } from "./slider.ts";

/**
 * The exact chance of clearing the board by picking any removable pair each time, all equally likely.
 * It visits every position that play can reach, and gives null if that takes more than `mostMoves` moves.
 */
export function chanceOfRandomWin(board: Board, shift: Shift, mostMoves: number): number | null {
  const positions = new Positions(board.cells);
  const moves = new Moves(board);
  const slider = new Slider(board, shift);
  const chances: number[] = [];
  let movesLeft = mostMoves;

  function chanceFrom(position: number, tiles: number): number | null {
    if (tiles === 0) return 1;
    const pairs = moves.scan(positions.cells).all();
    let sum = 0;
    for (const pair of pairs) {
      if (movesLeft-- === 0) return null;
      positions.load(position);
      slider.remove(positions.cells, pair, position !== START);
      const next = positions.add();
      const chance = chances[next] ?? chanceFrom(next, tiles - 2);
      if (chance === null) return null;
      sum += chances[next] = chance;
    }
    return pairs.length === 0 ? 0 : sum / pairs.length;
  }

  return chanceFrom(START, countTiles(board));
}
