import type { JSX } from "hono/jsx/jsx-runtime";
import { blocks, squares } from "../../core/lines/modes/shapes.ts";
import type { ShapeName } from "../../core/lines/ruleset.ts";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";

/** What vanishes in each mode that is not played for lines. */
export const SHAPE_OF_MODE: Readonly<Record<string, ShapeName | undefined>> = {
  [squares.name]: "square",
  [blocks.name]: "block",
};

/** The balls of each picture, row by row. */
const PICTURES: Readonly<Record<ShapeName, number[][]>> = {
  square: [[5, 5], [5, 5]],
  block: [[4, 4], [4, 4, 4], [4, 4]],
};

export function ShapePicture({ shape }: { shape: ShapeName }): JSX.Element {
  return (
    <span class={`goal ${shape}-goal`}>
      {PICTURES[shape].map((kinds) => <Pieces puzzle="lines" kinds={kinds} />)}
    </span>
  );
}

export function ShapeInstruction({ shape }: { shape: ShapeName }): JSX.Element {
  return (
    <span class="pictured-rule">
      <ShapePicture shape={shape} /> {useUi().t.lines.shapes[shape].instruction}
    </span>
  );
}
