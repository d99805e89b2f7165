import { emptyCells, without } from "../../base/grid.ts";
import { type Effects, effectsOf, landsLine, largestRegion, moved } from "../advisor/effects.ts";
import type { Move } from "../advisor/moves.ts";
import { cellsInLines } from "../clearing.ts";
import type { VisiblePosition } from "../position.ts";

/** Why one move is worse than another. Where several are true, the first is given. */
export const FAULTS = [
  /** The move was sure to end the game, and the better one was not. */
  "fatal",
  /** The better move clears a line, and the move made did not. */
  "missedLine",
  /** Both clear, and the better move clears more balls. */
  "shortLine",
  /** In Lines 98, a previewed ball completes a line after the better move alone. */
  "missedLanding",
  /** The ball went into the way of three or four of another colour that had room to become five. */
  "blockedLine",
  /** The ball left three or four of its colour that had room to become five, and joined fewer. */
  "brokeLine",
  /** The better move leaves a line one ball short, and the move made did not. */
  "missedFour",
  /** The better move leaves a line two balls short, and the move made built less. */
  "missedThree",
  /** The better move takes a ball out of the way of three or four of another colour. */
  "missedUnblock",
  /** The better move leaves a larger connected space in which to move. */
  "lostSpace",
  /** None of those: the advisor rates the board after the better move higher. */
  "weaker",
] as const;

export type Fault = typeof FAULTS[number];

/** A line is under way once it has this many balls. */
const UNDER_WAY = 3;

/** Spaces that differ by fewer cells than this are not worth a remark. */
const NOTABLE_SPACE = 3;

interface Result extends Effects {
  readonly cleared: number;
  readonly landsLine: boolean;
  readonly space: number;
}

/** Whether a legal move ends the game wherever chance puts the balls. */
export function isFatal({ board, next, landing }: VisiblePosition, move: Move): boolean {
  const room = emptyCells(board).length;
  if (room > next.length || cellsInLines(moved(board, move)).length > 0) return false;
  if (!landing) return room < next.length;
  // Every empty cell is a landing cell, so the displaced ball can only go to the one just left.
  const cells = landing.map((cell) => cell === move.to ? move.from : cell);
  return !landsLine(board, move, { next, landing: cells });
}

/** Why `move` is worse than `betterMove`, in terms that a player can check on the board. Both must be legal. */
export function faultOf(visible: VisiblePosition, move: Move, betterMove: Move): Fault {
  if (isFatal(visible, move) && !isFatal(visible, betterMove)) return "fatal";
  const made = resultOf(visible, move);
  const better = resultOf(visible, betterMove);
  if (better.cleared > made.cleared) return made.cleared === 0 ? "missedLine" : "shortLine";
  if (better.landsLine && !made.landsLine && made.cleared === 0) return "missedLanding";
  const fault = made.cleared === 0 && !made.landsLine ? faultInBuilding(made, better) : undefined;
  return fault ?? (better.space >= made.space + NOTABLE_SPACE ? "lostSpace" : "weaker");
}

function faultInBuilding(made: Effects, better: Effects): Fault | undefined {
  if (made.blocked >= UNDER_WAY && made.blocked > better.blocked) return "blockedLine";
  if (made.broken >= UNDER_WAY && made.broken > Math.max(made.built, better.broken)) return "brokeLine";
  if (better.built >= UNDER_WAY && better.built > made.built) {
    return better.built === UNDER_WAY ? "missedThree" : "missedFour";
  }
  if (better.unblocked >= UNDER_WAY && made.unblocked < UNDER_WAY) return "missedUnblock";
}

function resultOf({ board, next, landing }: VisiblePosition, move: Move): Result {
  const after = moved(board, move);
  const gone = cellsInLines(after);
  return {
    ...effectsOf(board, move),
    cleared: gone.length,
    landsLine: landing !== undefined && gone.length === 0 && landsLine(board, move, { next, landing }),
    space: largestRegion(without(after, gone)),
  };
}
