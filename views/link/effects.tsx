import type { JSX } from "hono/jsx/jsx-runtime";
import type { Point } from "../../core/base/grid.ts";
import { PAIR_POINTS } from "../../core/link/score.ts";
import type { LinkView } from "../../core/link/view.ts";
import { cssVariables, drawnPath, pathText } from "../board/style.ts";
import { useUi } from "../ui.ts";
import { pieces, presenterOf } from "./modes/presenters.ts";

/** The count of a chain grows and glows more with each pair, up to this many. */
const HOTTEST_CHAIN = 8;
const FINALE_STARS = Array.from({ length: 24 }, (_, n) => <i style={cssVariables({ n })}></i>);

/**
 * The path is drawn, then the pair, which has already left the board, bursts. The first tile shows the count of
 * a chain, and the second the points.
 */
export function Effects({ view }: { view: LinkView }): JSX.Element {
  const { board } = view, { path, kind, points = PAIR_POINTS, chain = 1 } = view.move!;
  const { label } = pieces(useUi(), view)[kind - 1];
  const last = path[path.length - 1];
  return (
    <>
      <svg
        class="path"
        style={presenterOf(view.mode).pathStyle?.(view)}
        viewBox={`-.5 -.5 ${board.cols} ${board.rows}`}
      >
        <polyline points={pathText(drawnPath(board, path))} pathLength="1" />
      </svg>
      {[path[0], last].map(([row, col]) => (
        <i class="ghost" data-face={kind} data-label={label} style={cssVariables({ row, col })}></i>
      ))}
      {!view.endgame && <i class="points" style={cssVariables({ row: last[0], col: last[1] })}>+{points}</i>}
      {chain > 1 && <Combo at={path[0]} chain={chain} />}
      {view.pairsLeft === 0 && <Finale at={last} />}
    </>
  );
}

function Combo({ at: [row, col], chain }: { at: Point; chain: number }): JSX.Element {
  return (
    <b class="combo" style={cssVariables({ row, col, heat: Math.min(chain, HOTTEST_CHAIN) })}>×{chain}</b>
  );
}

/** A wave and stars, which spread from the last tile over the cleared board. */
function Finale({ at: [row, col] }: { at: Point }): JSX.Element {
  return <div class="finale" style={cssVariables({ row, col })}>{FINALE_STARS}</div>;
}
