import type { JSX } from "hono/jsx/jsx-runtime";
import { type Board, pointOf } from "../../core/base/grid.ts";
import { reach, shortestRoute } from "../../core/lines/route.ts";
import { PRESET_98 } from "../../core/lines/modes/lines98.ts";
import type { LinesView } from "../../core/lines/view.ts";
import css from "../../static/css/routes.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { pathText } from "../board/style.ts";
import { isCorner } from "./effects.tsx";

/**
 * In Lines 98, hovering over a cell shows the selected ball's route to it. Selecting a ball fetches all its
 * routes at once, and CSS shows the one whose cell is hovered.
 */

const hovered = Array.from(
  { length: PRESET_98.size ** 2 },
  (_, cell) => `.stage:has(#board-${cell}:hover) [data-to="${cell}"]`,
);

export const ROUTES_SHEET = styleSheet("routes.css", css, `${hovered.join()} { visibility: visible; }`);

/** Fetches the routes when it comes into view. CSS displays it only where there is a mouse, so phones fetch nothing. */
export function RoutesLoader(
  { view: { board, landing, selected, edition } }: { view: LinesView },
): JSX.Element | null {
  if (!landing || selected === null) return null;
  const filled = Array.from(board.cells, (color) => color ? 1 : 0).join("");
  return (
    <div
      id={`routes-${edition}-${selected}`}
      class="routes"
      hx-get={`/lines/routes/${filled}/${selected}`}
      hx-trigger="intersect once"
      hx-target="this"
      hx-swap="innerHTML"
      hx-sync="this:drop"
      hx-morph-skip-children=""
      hidden
    >
    </div>
  );
}

export function Routes({ board, from }: { board: Board; from: number }): JSX.Element {
  return (
    <svg viewBox={`-.5 -.5 ${board.cols} ${board.rows}`} aria-hidden="true">
      {[...reach(board, from).keys()].map((to) => {
        const route = shortestRoute(board, from, to)!.map((cell) => pointOf(board, cell));
        const corners = route.filter((_, i) => isCorner(route, i));
        return <polyline data-to={to} points={pathText(corners.map(([row, col]) => [col, row]))} />;
      })}
    </svg>
  );
}
