import type { LinkView } from "../../../core/link/view.ts";
import css from "../../../static/css/together_board.css" with { type: "text" };
import { styleSheet } from "../../assets.ts";
import type { Decoration } from "../../board/cell.tsx";
import { cssVariables } from "../../board/style.ts";
import { hueOf } from "../../rooms/hue.ts";
import type { Ui } from "../../ui.ts";
import { piecesOf } from "../pieces.ts";
import { easy } from "./easy.tsx";
import type { ModePresenter } from "./mode.ts";

export const together: ModePresenter = {
  sheet: styleSheet("together-board.css", css),
  isUsuallyRanked: () => false,
  marks: easy.marks,
  decorate: markPointers,
  pathStyle: ({ together }) =>
    together?.mover ? cssVariables({ partner: hueOf({ seat: together.mover }) }) : undefined,
  reminder: easy.reminder,
  message: (ui, view, usual) => ({ ...easy.message!(ui, view, usual), turn: view.together?.turn }),
  verdict: ({ together: { heading } }, _scene, usual) => ({
    ...usual,
    title: usual.happy ? heading.cleared : heading.ended,
  }),
};

/** Rings each tile that a partner has selected, in their colour. If two have selected one tile, the first is shown. */
function markPointers(all: Map<number, Decoration>, { board, together }: LinkView, ui: Ui): void {
  const pointers = new Map(together?.pointers.toReversed().map(({ cell, seat }) => [cell, seat]));
  for (const [cell, seat] of pointers) {
    const usual = all.get(cell), piece = piecesOf(ui)[board.cells[cell] - 1];
    all.set(cell, {
      ...usual,
      class: [usual?.class, "pointed"].filter(Boolean).join(" "),
      style: [usual?.style, cssVariables({ partner: hueOf({ seat }) })].filter(Boolean).join(";"),
      words: { ...piece, spoken: piece.spoken + ui.t.punctuation.comma + ui.t.together.pointedAt },
    });
  }
}
