import type { JSX } from "hono/jsx/jsx-runtime";
import { type Board, filledCells, pointOf } from "../../core/base/grid.ts";
import { STONE, tileCells } from "../../core/link/stones.ts";
import garden from "../../static/images/chapters/1.svg" with { type: "text" };
import mountain from "../../static/images/chapters/2.svg" with { type: "text" };
import river from "../../static/images/chapters/3.svg" with { type: "text" };
import town from "../../static/images/chapters/4.svg" with { type: "text" };
import desert from "../../static/images/chapters/5.svg" with { type: "text" };
import sky from "../../static/images/chapters/6.svg" with { type: "text" };
import glacier from "../../static/images/chapters/7.svg" with { type: "text" };
import forest from "../../static/images/chapters/8.svg" with { type: "text" };
import castle from "../../static/images/chapters/9.svg" with { type: "text" };
import { asset } from "../assets.ts";

const PICTURES = [garden, mountain, river, town, desert, sky, glacier, forest, castle].map((picture, index) =>
  asset(`chapter-${index + 1}.svg`, picture)
);

/** A style that gives CSS the picture of a chapter, counted from 0. */
export function chapterStyle(chapter: number): string {
  return `--picture:url(${PICTURES[chapter].url})`;
}

/** A stage's board in miniature. */
export function Shape({ shape }: { shape: Board }): JSX.Element {
  const stones = filledCells(shape).filter((cell) => shape.cells[cell] === STONE);
  // A stroke of no length with a square cap is one cell.
  const dots = (cells: number[]): string =>
    cells.map((cell) => `M${pointOf(shape, cell).toReversed().join(" ")}h0`).join("");
  return (
    <svg class="shape" viewBox={`-.5 -.5 ${shape.cols} ${shape.rows}`} aria-hidden="true">
      <path d={dots(tileCells(shape))} stroke="currentColor" stroke-width=".88" stroke-linecap="square" />
      {stones.length > 0 && (
        <path d={dots(stones)} stroke="currentColor" stroke-linecap="round" opacity=".45" />
      )}
    </svg>
  );
}
