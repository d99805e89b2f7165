import { EMPTY, emptyCells, isBare, type Piece, without, withPieces } from "../base/grid.ts";
import { Random } from "../base/random.ts";
import type { Position } from "./position.ts";
import { shortestRoute } from "./route.ts";
import type { Ruleset } from "./ruleset.ts";

/** Something that followed a move: balls landed (no points), or balls vanished. */
export interface Phase {
  readonly type: "land" | "burst";
  readonly balls: readonly Piece[];
  readonly points: number;
}

export interface Turn {
  /** The position after the move and all its phases. */
  readonly position: Position;
  readonly route: readonly number[];
  readonly phases: readonly Phase[];
  readonly points: number;
  readonly over: boolean;
}

/**
 * Moves a ball and plays out what follows. New balls land if the move made none vanish, and whenever the board is left
 * empty. The game is over if they have no room, or fill the board. Null if the ball cannot get there.
 */
export function playTurn(ruleset: Ruleset, before: Position, from: number, to: number): Turn | null {
  const route = shortestRoute(before.board, from, to);
  if (!route) return null;

  const { board: start, colors, random: randomState, ...shown } = before;
  const random = new Random(randomState);
  const phases: Phase[] = [];
  let board = withPieces(start, [[from, EMPTY], [to, start.cells[from]]]);
  let preview = shown;

  function burst(): void {
    const cells = ruleset.vanishing(board);
    if (cells.length === 0) return;
    const balls = cells.map((cell): Piece => [cell, board.cells[cell]]);
    phases.push({ type: "burst", balls, points: ruleset.points(balls.length) });
    board = without(board, cells);
  }

  function land(): void {
    const balls = ruleset.arrival.land(board, preview, random);
    phases.push({ type: "land", balls, points: 0 });
    board = withPieces(board, balls);
    burst();
    preview = ruleset.arrival.preview(board, colors, random);
  }

  burst();
  const mustLand = phases.length === 0;
  const noRoom = mustLand && emptyCells(board).length < preview.next.length;
  if (mustLand && !noRoom) land();
  if (isBare(board)) land();

  return {
    position: { board, colors, ...preview, random: random.state },
    route,
    phases,
    points: phases.reduce((sum, phase) => sum + phase.points, 0),
    over: noRoom || !board.cells.includes(EMPTY),
  };
}
