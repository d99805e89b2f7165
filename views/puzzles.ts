import type { PuzzleName } from "../core/puzzles.ts";
import type { Asset } from "./assets.ts";
import type { Presenter } from "./game/presenter.ts";
import { linesPresenter } from "./lines/presenter.tsx";
import { linkPresenter } from "./link/presenter.tsx";
import type { Ui } from "./ui.ts";

/** The table of presenters. No other shared view names a puzzle. */
export const PRESENTERS: Readonly<Record<PuzzleName, Presenter>> = {
  link: linkPresenter,
  lines: linesPresenter,
};

/** The pictures of every puzzle's pieces, for a page that is about no one game. */
export function allSheets(ui: Ui): Asset[] {
  return Object.values(PRESENTERS).flatMap((presenter) => presenter.sheets(ui));
}

/** The sheets that only some boards need, for a page that may show any board. */
export function allBoardSheets(): Asset[] {
  return Object.values(PRESENTERS).flatMap((presenter) => presenter.boardSheets?.() ?? []);
}
