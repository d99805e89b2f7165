import type { JSX } from "hono/jsx/jsx-runtime";
import { type Point, pointOf } from "../../core/base/grid.ts";
import type { Scene } from "../../core/play/scene.ts";
import { cssVariables } from "../board/style.ts";
import { type Ui, useUi } from "../ui.ts";
import type { Presenter } from "./presenter.ts";

/** Two cells this far apart still fit a phone's screen together. */
const IN_ONE_VIEW = 7;

/**
 * Scrolls a large board to the hint or the last click, by `autofocus`. Without JavaScript each click reloads the page,
 * which would scroll the board back to its corner.
 */
export function Spotlight({ presenter, scene }: { presenter: Presenter; scene: Scene }): JSX.Element | null {
  const point = presenter.classes(scene).includes("oversize") && pointOfInterest(useUi(), presenter, scene);
  if (!point) return null;
  const [row, col] = point;
  return (
    <noscript>
      <span class="spotlight" tabindex={-1} autofocus style={cssVariables({ row, col })}></span>
    </noscript>
  );
}

/** Whether the spotlight is on a hint. A fragment in the page's address would scroll away from it. */
export function scrollsToHint(ui: Ui, presenter: Presenter, scene: Scene): boolean {
  return presenter.classes(scene).includes("oversize") && hintedPoints(ui, presenter, scene).length > 0;
}

/** The hinted cells that are still to be clicked. */
function hintedPoints(ui: Ui, presenter: Presenter, { view }: Scene): Point[] {
  return [...presenter.decorations(view, ui)]
    .filter(([cell, { hint }]) => hint && cell !== view.selected)
    .map(([cell]) => pointOf(view.board, cell));
}

/** The hint, or else the last click. */
function pointOfInterest(ui: Ui, presenter: Presenter, scene: Scene): Point | undefined {
  const { view } = scene, [first, second] = hintedPoints(ui, presenter, scene);
  if (!first) {
    return view.selected === null ? presenter.path(view)?.at(-1) : pointOf(view.board, view.selected);
  }
  const together = second && first.every((at, axis) => Math.abs(at - second[axis]) <= IN_ONE_VIEW);
  return together ? [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2] : first;
}
