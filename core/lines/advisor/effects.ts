import { type Board, EMPTY, emptyCells, type Piece, withPieces } from "../../base/grid.ts";
import { cellsInLines } from "../clearing.ts";
import { reach } from "../route.ts";
import type { Preview } from "../arrival.ts";
import type { Move } from "./moves.ts";
import { type Window, windowsOf } from "./windows.ts";

/** What a move does to the open windows. A window is five cells in a line, and is open if it holds only one colour. */
export interface Effects {
  /** The most balls in an open window that the ball joins, itself included. */
  readonly built: number;
  /** Whether those balls stand side by side. */
  readonly unbroken: boolean;
  /** The most balls in an open window that the ball leaves, itself included. */
  readonly broken: number;
  /** The most balls in a window that was open until the ball came. */
  readonly blocked: number;
  /** The most balls in a window that is open now that the ball has gone. */
  readonly unblocked: number;
}

export function moved(board: Board, { from, to }: Move): Board {
  return withPieces(board, [[from, EMPTY], [to, board.cells[from]]]);
}

/** Reads a legal move's effects from the board before and after it. */
export function effectsOf(before: Board, move: Move): Effects {
  const { from, to } = move;
  const after = moved(before, move);
  const windows = windowsOf(before.cols);

  // A ball that slides within a window adds nothing to it and takes nothing from it.
  const entered = windows.filter((window) => window.includes(to) && !window.includes(from));
  const left = windows.filter((window) => window.includes(from) && !window.includes(to));

  const built = mostBalls(after, entered);
  return {
    built,
    unbroken: entered.some((window) => ballsIfOpen(after, window) === built && isUnbroken(after, window)),
    broken: mostBalls(before, left),
    blocked: mostBalls(before, entered.filter((window) => ballsIfOpen(after, window) === 0)),
    unblocked: mostBalls(after, left.filter((window) => ballsIfOpen(before, window) === 0)),
  };
}

/** Whether the previewed balls are sure to complete a line after a move that clears nothing. */
export function landsLine(board: Board, move: Move, { next, landing }: Required<Preview>): boolean {
  const balls = landing.map((cell, i): Piece => [cell, next[i]]).filter(([cell]) => cell !== move.to);
  return cellsInLines(withPieces(moved(board, move), balls)).length > 0;
}

/** The size of the largest connected region of empty cells. */
export function largestRegion(board: Board): number {
  const unseen = new Set(emptyCells(board));
  let largest = 0;
  for (const start of unseen) {
    const region = new Set([start, ...reach(board, start).keys()]);
    for (const cell of region) unseen.delete(cell);
    largest = Math.max(largest, region.size);
  }
  return largest;
}

function mostBalls(board: Board, windows: readonly Window[]): number {
  return Math.max(0, ...windows.map((window) => ballsIfOpen(board, window)));
}

/** The number of balls in a window, or 0 if they differ in colour. */
function ballsIfOpen({ cells }: Board, window: Window): number {
  const balls = window.map((cell) => cells[cell]).filter((color) => color !== EMPTY);
  return balls.every((color) => color === balls[0]) ? balls.length : 0;
}

function isUnbroken({ cells }: Board, window: Window): boolean {
  const filled = window.map((cell) => cells[cell] !== EMPTY);
  return filled.slice(filled.indexOf(true), filled.lastIndexOf(true)).every(Boolean);
}
