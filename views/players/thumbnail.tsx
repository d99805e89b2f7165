import type { JSX } from "hono/jsx/jsx-runtime";
import { filledCells, pointOf } from "../../core/base/grid.ts";
import { hasEnded, isWithheld } from "../../core/base/puzzle.ts";
import type { Scene } from "../../core/play/scene.ts";
import { Icon } from "../parts/icon.tsx";
import { RECORDS } from "./puzzles.ts";

/**
 * A small picture of a board, with one SVG path for each colour. Each piece is a line of length 0, drawn by its line
 * cap.
 */
export function Thumbnail({ scene: { puzzle, view: { status, board } } }: { scene: Scene }): JSX.Element {
  if (isWithheld(status) || hasEnded(status)) {
    return (
      <span class="thumbnail">
        <Icon name={status === "paused" ? "pause" : status === "won" ? "trophy" : "resume"} />
      </span>
    );
  }
  const { piece, colorOf } = RECORDS[puzzle];
  const byColor = Map.groupBy(filledCells(board), (cell) => colorOf(board.cells[cell]));
  const dot = (cell: number): string => `M${pointOf(board, cell).toReversed().join(" ")}h0`;
  return (
    <svg
      class="thumbnail"
      viewBox={`-1 -1 ${board.cols + 1} ${board.rows + 1}`}
      stroke-linecap={piece}
      aria-hidden="true"
    >
      {[...byColor].map(([color, cells]) => <path stroke={color} d={cells.map(dot).join("")} />)}
    </svg>
  );
}
