import { filledCells } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import type { Move } from "../../../core/lines/advisor/moves.ts";
import { PRESET_98 } from "../../../core/lines/modes/lines98.ts";
import { openingPosition, visiblePart, type VisiblePosition } from "../../../core/lines/position.ts";
import { reach } from "../../../core/lines/route.ts";
import type { Ruleset } from "../../../core/lines/ruleset.ts";
import { TASKS } from "../../../core/lines/tasks.ts";
import { playTurn } from "../../../core/lines/turn.ts";

export type Strategy = (position: VisiblePosition, random: Random) => Move;

export const byHints = ({ hintTask }: Ruleset): Strategy => (position) => TASKS[hintTask](position)!;

/** Every legal move is equally likely. */
export const atRandom: Strategy = ({ board }, random) =>
  random.pick(
    filledCells(board).flatMap((from) => [...reach(board, from).keys()].map((to) => ({ from, to }))),
  );

/** How many turns each seeded game lasts, shortest first. A game is stopped at `mostTurns`. */
export function turnsLasted(
  ruleset: Ruleset,
  strategy: Strategy,
  games: number,
  mostTurns = Infinity,
): number[] {
  return Array.from({ length: games }, (_, game) => {
    const random = Random.fromSeed(`moves ${game}`);
    let position = openingPosition(
      ruleset,
      PRESET_98.size,
      PRESET_98.colors,
      Random.fromSeed(`shapes ${game}`),
    );
    for (let turns = 1;; turns++) {
      const { from, to } = strategy(visiblePart(position), random),
        turn = playTurn(ruleset, position, from, to)!;
      if (turn.over || turns === mostTurns) return turns;
      position = turn.position;
    }
  }).sort((a, b) => a - b);
}

export const medianOf = (sorted: readonly number[]): number =>
  (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
