import { filledCells } from "../../../core/base/grid.ts";
import { formatPosition } from "../../../core/base/position.ts";
import { reasonFor } from "../../../core/lines/advisor/reason.ts";
import type { VisiblePosition } from "../../../core/lines/position.ts";
import { LEAST_COST } from "../../../core/lines/review/grades.ts";
import { judgeTurn } from "../../../core/lines/review/judge_turn.ts";
import { MAX_COLORS } from "../../../core/lines/state.ts";
import { oneMoveRule } from "./one_move_rule.ts";
import { open, playGame } from "./self_play.ts";

/** Finds the positions of the trainer's fixed set. Each comes from games of its own, so any can be found alone. */

export const SEED = "trainer";
export const SET_SIZE = 100;

const BOARD_SIZE = 9;
const TURNS_PER_GAME = 80;
/** Fewer balls leave nothing to think about, and with more the game is nearly lost. */
const BALLS = { min: 16, max: 52 };

/** The move that adds most to the lines on the board, with no thought for what follows. */
export const obviousMove = oneMoveRule(BOARD_SIZE);

/** Plays the obvious move, game after game, up to the first position in which that is an instructive mistake. */
export function findPosition(seed: string, index: number): string {
  for (let game = 0;; game++) {
    const opening = open(BOARD_SIZE, MAX_COLORS, `${seed} ${index} ${game}`);
    const found = playGame(BOARD_SIZE, obviousMove, opening, TURNS_PER_GAME)
      .find(({ position }) => isInstructive(position));
    if (found) return `${formatPosition(found.position.board)} ${found.position.next.join("")}`;
  }
}

/** The obvious move is a mistake or worse, and both its fault and the better move's merit can be seen on the board. */
function isInstructive(position: VisiblePosition): boolean {
  const { board } = position, balls = filledCells(board).length;
  if (balls < BALLS.min || balls > BALLS.max) return false;
  const { slip } = judgeTurn(position, obviousMove(board)!);
  if (!slip || slip.cost < LEAST_COST.mistake || slip.reason === "weaker") return false;
  return reasonFor(board, slip.better.from, slip.better.to) !== "position";
}
