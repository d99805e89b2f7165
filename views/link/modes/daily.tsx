import type { JSX } from "hono/jsx/jsx-runtime";
import { type Board, pointOf } from "../../../core/base/grid.ts";
import { weekdayOf } from "../../../core/base/time.ts";
import { PARTS } from "../../../core/link/daily/splits.ts";
import { boardOfDay } from "../../../core/link/daily/week.ts";
import { tileCells } from "../../../core/link/stones.ts";
import type { PublicSetup } from "../../../core/play/scene.ts";
import type { ModePresenter } from "./mode.ts";

/** The squares of the line to share, by the most that a pair took on average. */
const SQUARES = [{ msPerPair: 2500, square: "🟩" }, { msPerPair: 5000, square: "🟨" }];
const SLOW = "🟥", UNFINISHED = "⬜";

export const daily: ModePresenter = {
  about: (t) => t.link.daily.about,
  heading: (t, { daily }) =>
    daily?.shapeDay ? t.link.daily.headings[weekdayOf(daily.shapeDay)] : t.cover.ready,
  splitStrip: ({ view: { daily } }) => daily?.msPerPair ? stripOf(daily.msPerPair) : undefined,
  outline: (setup) => <Outline {...setup} />,
};

function stripOf(msPerPairs: readonly number[]): string {
  const finished = msPerPairs.map((ms) => SQUARES.find(({ msPerPair }) => ms <= msPerPair)?.square ?? SLOW);
  return finished.join("") + UNFINISHED.repeat(PARTS - msPerPairs.length);
}

/** The board's shape, with no tile's kind. */
function Outline({ options: { shapeDay, rows, cols } }: PublicSetup): JSX.Element {
  const path = shapeDay ? pathOf(boardOfDay(Number(shapeDay)).shape) : `M0 0h${cols}v${rows}H0z`;
  return (
    <svg class="outline" viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

function pathOf(shape: Board): string {
  return tileCells(shape).map((cell) => pointOf(shape, cell)).map(([row, col]) => `M${col} ${row}h.9v.9h-.9z`)
    .join("");
}
