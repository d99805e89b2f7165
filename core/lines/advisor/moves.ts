import { EMPTY, type Piece } from "../../base/grid.ts";
import { LINE_LENGTH } from "../clearing.ts";
import type { SearchPosition } from "./search_position.ts";
import type { Regions } from "./regions.ts";
import { leaderOf, shapeOf, SHAPES } from "./shapes.ts";

/** A ball's cell, and the cell to which it goes. */
export interface Move {
  readonly from: number;
  readonly to: number;
}

const FOUR = SHAPES.indexOf("aaaa.");
const FIVE = SHAPES.indexOf("aaaaa");

/** Every move that completes a line, each once. The regions must be up to date. */
export function clearingMoves(position: SearchPosition, regions: Regions): Move[] {
  const { cells, codes, geometry: { area } } = position;
  const moves: Move[] = [];
  for (let window = 0; window < codes.length; window++) {
    if (shapeOf(codes[window]) !== FOUR) continue;
    const color = leaderOf(codes[window]);
    const line = cellsOf(position, window);
    const to = line.find((cell) => cells[cell] === EMPTY)!;
    for (let from = 0; from < area; from++) {
      if (cells[from] !== color || line.includes(from) || !regions.touches(from, regions.ofCell[to])) {
        continue;
      }
      if (!moves.some((move) => move.from === from && move.to === to)) moves.push({ from, to });
    }
  }
  return moves;
}

/** Plays a move that clears nothing, calls `look`, takes the move back, and gives what `look` gave. */
export function afterMoving<T>(position: SearchPosition, { from, to }: Move, look: () => T): T {
  position.move(from, to);
  const result = look();
  position.move(to, from);
  return result;
}

/** Likewise for a move that clears: `look` is called with the line removed. */
export function afterClearing<T>(position: SearchPosition, move: Move, look: () => T): T {
  return afterMoving(position, move, () => withoutLines(position, [move.to], look));
}

/** Likewise for new balls: `look` is called once they have landed, and any line that they complete is removed. */
export function afterLanding<T>(position: SearchPosition, balls: readonly Piece[], look: () => T): T {
  for (const [cell, color] of balls) position.put(cell, color);
  const result = withoutLines(position, balls.map(([cell]) => cell), look);
  for (const [cell] of balls) position.take(cell);
  return result;
}

function withoutLines<T>(position: SearchPosition, arrivals: readonly number[], look: () => T): T {
  const gone = linesThrough(position, arrivals);
  const colors = gone.map((cell) => position.take(cell));
  const result = look();
  gone.forEach((cell, i) => position.put(cell, colors[i]));
  return result;
}

/** The balls of every line through these cells, each once. */
function linesThrough(position: SearchPosition, cells: readonly number[]): number[] {
  const { firstCrossing, crossingWindow } = position.geometry;
  const balls: number[] = [];
  for (const cell of cells) {
    for (let crossing = firstCrossing[cell]; crossing < firstCrossing[cell + 1]; crossing++) {
      const window = crossingWindow[crossing];
      if (shapeOf(position.codes[window]) !== FIVE) continue;
      for (const ball of cellsOf(position, window)) if (!balls.includes(ball)) balls.push(ball);
    }
  }
  return balls;
}

function cellsOf({ geometry }: SearchPosition, window: number): number[] {
  const cells: number[] = [];
  for (let i = 0; i < LINE_LENGTH; i++) cells.push(geometry.windowCells[window * LINE_LENGTH + i]);
  return cells;
}
