import type { JSX } from "hono/jsx/jsx-runtime";
import { type Board, type Point, pointOf } from "../../core/base/grid.ts";
import type { LinesView } from "../../core/lines/view.ts";
import { cssVariables, pathText } from "../board/style.ts";
import { useUi } from "../ui.ts";
import { type Timing, timingOf } from "./timing.ts";

/** The ball rolls along its route, and then lines burst. */
export function Effects({ view }: { view: LinesView }): JSX.Element {
  const { board } = view, move = view.move!;
  const { travelMs, bursts } = timingOf(move, useUi().settings.speed);
  const route = [...move.route].map((cell) => pointOf(board, cell));
  const stepMs = travelMs / (route.length - 1);
  const corners = [...route.keys()].filter((i) => isCorner(route, i));
  return (
    <>
      <svg
        class="path"
        viewBox={`-.5 -.5 ${board.cols} ${board.rows}`}
        style={cssVariables({ time: `${travelMs}ms` })}
      >
        <polyline points={pathText(corners.map((i) => [route[i][1], route[i][0]]))} pathLength="1" />
      </svg>
      {corners.slice(1).map((end, leg) => (
        <Leg
          color={move.color}
          from={route[corners[leg]]}
          to={route[end]}
          at={corners[leg] * stepMs}
          until={end * stepMs}
        />
      ))}
      {bursts.map((burst) => <Burst board={board} {...burst} />)}
    </>
  );
}

/** Whether the route turns at its `i`th cell. The two ends count as corners. */
export function isCorner(route: readonly Point[], i: number): boolean {
  const before = route[i - 1], after = route[i + 1];
  return !before || !after || before[0] !== after[0] && before[1] !== after[1];
}

/**
 * One straight stretch of the route. Each has its own copy of the ball, visible only while it rolls along that
 * stretch.
 */
function Leg(
  { color, from, to, at, until }: { color: number; from: Point; to: Point; at: number; until: number },
): JSX.Element {
  const start = Math.round(at);
  const style = cssVariables({
    row: from[0],
    col: from[1],
    down: to[0] - from[0],
    right: to[1] - from[1],
    at: `${start}ms`,
    time: `${Math.round(until) - start}ms`,
  });
  return <i class="leg" data-face={color} style={style}></i>;
}

function Burst({ board, phase, at, appearAt }: { board: Board } & Timing["bursts"][number]): JSX.Element {
  const points = phase.balls.map(([cell]) => pointOf(board, cell));
  const middle = (axis: 0 | 1): string =>
    (points.reduce((sum, point) => sum + point[axis], 0) / points.length).toFixed(1);
  return (
    <>
      {points.map(([row, col], i) => (
        <i
          class="burst"
          data-face={phase.balls[i][1]}
          style={cssVariables({ row, col, from: `${appearAt[i]}ms`, at: `${at}ms` })}
        >
        </i>
      ))}
      <b class="points" style={cssVariables({ row: middle(0), col: middle(1), at: `${at}ms` })}>
        +{phase.points}
      </b>
    </>
  );
}
