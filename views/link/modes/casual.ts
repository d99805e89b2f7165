import { cellsWhere } from "../../../core/base/grid.ts";
import type { ModePresenter } from "./mode.ts";

export const casual: ModePresenter = {
  isUsuallyRanked: () => false,
  marks({ board, selected }, { settings }) {
    if (selected === null || settings.equals === "off") return null;
    const equals = cellsWhere(board, (kind) => kind === board.cells[selected]);
    return { cells: equals.filter((cell) => cell !== selected), class: "equal" };
  },
};
