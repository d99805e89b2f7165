import type { Action } from "../core/base/puzzle.ts";
import { type AnyView, clickOn } from "../core/puzzles.ts";
import { cellId } from "../views/board/cell.tsx";
import type { Context } from "./context.ts";

/**
 * The `#id` of the cell that was pressed on `view`. A browser without JavaScript that is redirected there puts
 * the focus back on that cell. Programs do not ask for HTML, and get no fragment.
 */
export function cellFragment(c: Context, board: string, view: AnyView, pressed?: Action): string | undefined {
  if (pressed?.type !== "cell" || !c.req.header("accept")?.includes("text/html")) return undefined;
  const index = view.board.cells.findIndex((_, cell) => {
    const { target, expected } = clickOn(view, cell);
    return target === pressed.target && expected === pressed.expected;
  });
  return index < 0 ? undefined : `#${cellId({ name: board }, index)}`;
}
