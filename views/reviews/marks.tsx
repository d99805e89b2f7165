import type { JSX } from "hono/jsx/jsx-runtime";
import type { Board, Point } from "../../core/base/grid.ts";
import css from "../../static/css/marks.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { drawnPath, pathText } from "../board/style.ts";

export const MARKS_SHEET = styleSheet("marks.css", css);

/** A move drawn over a board. */
export interface Mark {
  /** The move that was made is dashed, so that the two can be told apart without colour. */
  readonly role: "made" | "marked";
  /** An arrow moves a piece; a pair is joined by its path. */
  readonly shape: "arrow" | "pair";
  readonly path: readonly Point[];
  /** For the legend, and for those who cannot see the picture. */
  readonly name: string;
  readonly spoken: string;
}

/** How far from a cell's middle a line ends, in cells, so that the piece there stays in sight. */
const CLEARANCE = 0.45;

export function Marks({ board, marks }: { board: Board; marks: readonly Mark[] }): JSX.Element {
  return (
    <svg class="marks" viewBox={`-.5 -.5 ${board.cols} ${board.rows}`}>
      {marks.map((mark) => (
        <g class={mark.role}>
          <g class="casing">
            <Shape board={board} mark={mark} />
          </g>
          <Shape board={board} mark={mark} />
        </g>
      ))}
    </svg>
  );
}

export function Legend({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return <>{marks.map(({ role, name }) => <span class={`legend ${role}`}>{`${name} `}</span>)}</>;
}

function Shape({ board, mark: { shape, path } }: { board: Board; mark: Mark }): JSX.Element {
  const points = drawnPath(board, path);
  const start = points[0], end = points[points.length - 1], beforeEnd = points[points.length - 2];
  const line = [
    towards(start, points[1], CLEARANCE),
    ...points.slice(1, -1),
    towards(end, beforeEnd, CLEARANCE),
  ];
  const degrees = Math.round(Math.atan2(end[1] - beforeEnd[1], end[0] - beforeEnd[0]) * 180 / Math.PI);
  return (
    <>
      <polyline points={pathText(shape === "arrow" ? line.with(-1, end) : line)} />
      <Ring at={start} round={shape === "arrow"} />
      {shape === "pair"
        ? <Ring at={end} round={false} />
        : <path d="M.2 0-.22.24v-.48z" transform={`translate(${end}) rotate(${degrees})`} />}
    </>
  );
}

function Ring({ at: [x, y], round }: { at: Point; round: boolean }): JSX.Element {
  return <rect x={x - 0.5} y={y - 0.5} width="1" height="1" rx={round ? 0.5 : 0.18} />;
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [Number((x + (toX - x) * share).toFixed(2)), Number((y + (toY - y) * share).toFixed(2))];
}
