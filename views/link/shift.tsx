import type { JSX } from "hono/jsx/jsx-runtime";
import { emptyBoard, pointOf, withPieces } from "../../core/base/grid.ts";
import { type Shift, slide } from "../../core/link/shift.ts";
import { useUi } from "../ui.ts";

const SAMPLE = emptyBoard(6, 6);
/** The middle cell of each quarter of a 6 × 6 board. */
const QUARTERS = [7, 10, 25, 28];

/** An arrow for each quarter of the board, found by letting a lone tile slide there under the real rule. */
function arrows(shift: Shift): string {
  return QUARTERS.map((cell) => {
    const end = slide(withPieces(SAMPLE, [[cell, 1]]), shift).board.cells.indexOf(1);
    const [row, col] = pointOf(SAMPLE, cell), [endRow, endCol] = pointOf(SAMPLE, end);
    const down = Math.sign(endRow - row), right = Math.sign(endCol - col);
    const x = 4 * col + 2, y = 4 * row + 2;
    if (!down && !right) return `M${x} ${y}h.1`;
    const reach = down && right ? 3 : 4, barb = down && right ? 2 : 3;
    const tip = `${x + reach * right} ${y + reach * down}`;
    return `M${x - reach * right} ${y - reach * down}L${tip}l${barb * (down - right)} ${
      -barb * (down + right)
    }` +
      `M${tip}l${-barb * (down + right)} ${barb * (right - down)}`;
  }).join("");
}

export function ShiftIcon({ shift }: { shift: Shift }): JSX.Element {
  return (
    <svg class="icon shift" viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={arrows(shift)} />
    </svg>
  );
}

/** Says which way tiles slide. Where the board is turned, CSS mirrors the icon and shows the other wording. */
export function ShiftNote({ shift }: { shift: Shift }): JSX.Element {
  const [upright, turned = upright] = useUi().t.link.shifts[shift];
  return (
    <span class="shift-note" data-turned={turned}>
      <ShiftIcon shift={shift} /> <span>{upright}</span>
    </span>
  );
}
