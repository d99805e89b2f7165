import { type Board, emptyBoard, withPieces } from "../base/grid.ts";
import type { Random, RandomState } from "../base/random.ts";
import { drawColors, type Preview, scatter } from "./arrival.ts";
import type { Ruleset } from "./ruleset.ts";

/** The part of a position that the player can see. Hints and reviews use nothing else. */
export interface VisiblePosition extends Preview {
  readonly board: Board;
}

/** Everything that decides how a game goes on, apart from its rules and the player's moves. */
export interface Position extends VisiblePosition {
  /** How many colours are in play. */
  readonly colors: number;
  readonly random: RandomState;
}

export function visiblePart({ board, next, landing }: Position): VisiblePosition {
  return { board, next, landing };
}

/** The position that has this board, and its first preview. */
export function positionFor({ arrival }: Ruleset, board: Board, colors: number, random: Random): Position {
  return { board, colors, ...arrival.preview(board, colors, random), random: random.state };
}

/** A new game's position. It is dealt again if any of its balls would vanish at once. */
export function openingPosition(ruleset: Ruleset, size: number, colors: number, random: Random): Position {
  const bare = emptyBoard(size, size);
  while (true) {
    const balls = scatter(bare, drawColors(ruleset.openingBalls(size), colors, random), random);
    const board = withPieces(bare, balls);
    if (ruleset.vanishing(board).length === 0) return positionFor(ruleset, board, colors, random);
  }
}
