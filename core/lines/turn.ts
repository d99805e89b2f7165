import {
  type Board,
  EMPTY,
  emptyBoard,
  emptyCells,
  isBare,
  type Piece,
  without,
  withPieces,
} from "../base/grid.ts";
import { Random, type RandomState } from "../base/random.ts";
import { cellsInLines, clearingScore, clearingScore98 } from "./clearing.ts";
import { shortestRoute } from "./route.ts";
import { BALLS_PER_TURN, drawColors, drawPreview, scatter, settle } from "./spawn.ts";

/** All that decides how a game goes on. */
export interface Table {
  readonly board: Board;
  readonly colors: number;
  /** The previewed colours. */
  readonly next: readonly number[];
  /** Under the rules of Lines 98 alone: the empty cell on which each of `next` will land. */
  readonly landing?: readonly number[];
  readonly random: RandomState;
}

/** Something that followed a move: balls landed (no points), or balls vanished. */
export interface Phase {
  readonly type: "land" | "burst";
  readonly balls: readonly Piece[];
  readonly points: number;
}

export interface Turn {
  readonly table: Table;
  readonly route: readonly number[];
  readonly phases: readonly Phase[];
  readonly points: number;
  readonly over: boolean;
}

/** A table for this position, with its first preview. */
export function tableFor(board: Board, colors: number, random: Random): Table {
  const next = drawColors(BALLS_PER_TURN, colors, random);
  return { board, colors, next, random: random.state };
}

/** A new game's table, whose balls make no line. */
export function openTable(size: number, colors: number, random: Random): Table {
  const bare = emptyBoard(size, size);
  const balls = size === 9 ? 5 : 3;
  while (true) {
    const board = withPieces(bare, scatter(bare, drawColors(balls, colors, random), random));
    if (cellsInLines(board).length === 0) return tableFor(board, colors, random);
  }
}

/** The size of the board in Lines 98, and its number of colours. */
export const LINES_98 = { size: 9, colors: 7 } as const;

/** A new game's table under the rules of Lines 98. */
export function openTable98(random: Random): Table {
  const { size, colors } = LINES_98;
  const bare = emptyBoard(size, size);
  const board = withPieces(bare, scatter(bare, drawColors(BALLS_PER_TURN, colors, random), random));
  return { board, colors, ...drawPreview(board, colors, random), random: random.state };
}

/**
 * Moves a ball and plays out all that follows. Null if the ball cannot get there. Every landing takes the same
 * number of random draws, so games on one seed get the same run of colours however they are played.
 */
export function playTurn(table: Table, from: number, to: number): Turn | null {
  const route = shortestRoute(table.board, from, to);
  if (!route) return null;

  const { colors } = table;
  const score = table.landing ? clearingScore98 : clearingScore;
  const random = new Random(table.random);
  const phases: Phase[] = [];
  let board = withPieces(table.board, [[from, EMPTY], [to, table.board.cells[from]]]);
  let { next, landing } = table;

  function burst(): void {
    const cells = cellsInLines(board);
    if (cells.length === 0) return;
    const balls = cells.map((cell): Piece => [cell, board.cells[cell]]);
    phases.push({ type: "burst", balls, points: score(balls.length) });
    board = without(board, cells);
  }

  function land(): void {
    const balls = landing ? settle(board, { next, landing }, random) : scatter(board, next, random);
    phases.push({ type: "land", balls, points: 0 });
    board = withPieces(board, balls);
    burst();
    if (landing) ({ next, landing } = drawPreview(board, colors, random));
    else next = drawColors(BALLS_PER_TURN, colors, random);
  }

  burst();
  const due = phases.length === 0;
  const crowded = due && emptyCells(board).length < next.length;
  if (due && !crowded) land();
  if (isBare(board)) land();

  return {
    table: { board, colors, next, ...(landing && { landing }), random: random.state },
    route,
    phases,
    points: phases.reduce((sum, phase) => sum + phase.points, 0),
    over: crowded || !board.cells.includes(EMPTY),
  };
}
