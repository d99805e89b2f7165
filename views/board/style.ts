import type { Board, Point } from "../../core/base/grid.ts";

/** Custom properties as a string, because JSX would add `px` to a number. */
export function cssVariables(variables: Readonly<Record<string, string | number>>): string {
  let style = "";
  for (const name in variables) style += `${style && ";"}--${name}:${variables[name]}`;
  return style;
}

/** The ring outside the board is drawn narrower than a cell, to leave the room to the tiles. */
const RING_OFFSET = 0.68;

/** A path as points of a drawing over the board, with x first. */
export function drawnPath({ rows, cols }: Board, path: readonly Point[]): Point[] {
  const inRing = (at: number, length: number): number =>
    Math.max(-RING_OFFSET, Math.min(at, length - 1 + RING_OFFSET));
  return path.map(([row, col]) => [inRing(col, cols), inRing(row, rows)]);
}

/** The form of `data-path` and of an SVG polyline. */
export function pathText(points: readonly Point[]): string {
  return points.map(([a, b]) => `${a},${b}`).join(" ");
}
