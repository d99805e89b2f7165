import { cellsWhere, pointOf } from "../../core/base/grid.ts";
import { STONE, tileCells } from "../../core/link/stones.ts";
import type { LinkView } from "../../core/link/view.ts";
import type { Decoration } from "../board/cell.tsx";
import { cssVariables } from "../board/style.ts";
import type { Ui } from "../ui.ts";
import { pieces, presenterOf } from "./modes/presenters.ts";
import { twistDecorations } from "./twists.tsx";

export function decorations(view: LinkView, ui: Ui): Map<number, Decoration> {
  const { board, selected, hint, move, event } = view;
  const all = new Map<number, Decoration>(twistDecorations(ui.t, view, pieces(ui, view)));
  const addClass = (cell: number, name: string): void => {
    const { class: others, ...rest } = all.get(cell) ?? {};
    all.set(cell, { ...rest, class: others ? `${others} ${name}` : name });
  };

  // The animation has two names, used in turn, because CSS restarts an animation only when its name changes.
  const slide = `slide-${view.pairsLeft % 2}`;
  move?.origins?.forEach((origin, cell) => {
    if (origin === cell) return;
    const [row, col] = pointOf(board, cell), [fromRow, fromCol] = pointOf(board, origin);
    all.set(cell, { class: slide, style: cssVariables({ row: fromRow - row, col: fromCol - col }) });
  });
  for (const cell of board.cells.includes(STONE) ? cellsWhere(board, (kind) => kind === STONE) : []) {
    all.set(cell, { stone: true, words: ui.t.link.stone });
  }
  const marks = presenterOf(view.mode).marks?.(view, ui);
  marks?.cells.forEach((cell) => addClass(cell, marks.class));
  if (selected !== null && (event === "mismatch" || event === "blocked")) addClass(selected, "refused");
  for (const cell of hint?.pair ?? []) all.set(cell, { ...all.get(cell), hint: "pair" });
  if (presenterOf(view.mode).isLocked?.(view)) {
    for (const cell of tileCells(board)) all.set(cell, { ...all.get(cell), disabled: true });
  }
  presenterOf(view.mode).decorate?.(all, view, ui);
  return all;
}
