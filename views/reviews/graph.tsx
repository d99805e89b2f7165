import type { JSX } from "hono/jsx/jsx-runtime";
import { cssVariables } from "../board/style.ts";
import { useUi } from "../ui.ts";

export interface GraphData {
  readonly title: string;
  /** What it shows, for those who cannot see it. */
  readonly spoken: string;
  readonly shape: "area" | "bars";
  /** One for each move after step `first` of the replay. */
  readonly values: readonly number[];
  readonly first: number;
  /** The value at its upper edge, and that in words. */
  readonly top: number;
  readonly topLabel: string;
}

/** A moment's number on the graph. */
export interface Pin {
  readonly move: number;
  readonly tone: string;
}

/** More bars than this would be thinner than a phone's pixels, so each then stands for the longest of several. */
const MAX_BARS = 160;
/** The few bars of a short game are no wider than these many would be. */
const MIN_BARS = 16;
const HEIGHT = 100;
/** Pins that are closer than this, in per cent of the width, might touch on a phone. */
const PIN_SPACING = 16;

/** The drawing stretches to any width. Its words and pins are HTML, which keeps its size. */
export function Graph({ data, pins }: { data: GraphData; pins: readonly Pin[] }): JSX.Element {
  const { review } = useUi().t;
  const { title, spoken, shape, values, first, top, topLabel } = data;
  const heights = values.map((value) => Math.round(HEIGHT * value / top));
  const places = pins.map(({ move }) => 100 * (move - first + 0.5) / values.length), rows = rowsFor(places);
  return (
    <figure class="graph">
      <figcaption>{title}</figcaption>
      <div class="plot" role="img" aria-label={spoken}>
        <svg class={shape} viewBox={`0 0 ${values.length} ${HEIGHT}`} preserveAspectRatio="none">
          {shape === "area" ? <Area heights={heights} /> : <Bars heights={heights} />}
        </svg>
        <small aria-hidden="true">{topLabel}</small>
        <br />
        {pins.map(({ tone }, i) => (
          <span
            class={`marker ${tone}`}
            style={cssVariables({ x: `${places[i].toFixed(1)}%`, row: rows[i] })}
            aria-hidden="true"
          >
            <b class="pin">{i + 1}</b>
            {" "}
          </span>
        ))}
      </div>
      <p class="axis muted" aria-hidden="true">
        <span>{review.move(first + 1)}</span> <span>{review.move(first + values.length)}</span>
      </p>
    </figure>
  );
}

/** Each pin takes the highest row in which it keeps clear of those before it. */
function rowsFor(places: readonly number[]): number[] {
  const rows: number[] = [];
  for (const place of places) {
    const taken = rows.filter((_, i) => Math.abs(places[i] - place) < PIN_SPACING);
    rows.push(places.findIndex((_, row) => !taken.includes(row)));
  }
  return rows;
}

function Area({ heights }: { heights: readonly number[] }): JSX.Element {
  const points = heights.map((height, i) => `${i + 0.5} ${HEIGHT - height}`);
  const line = `M0 ${HEIGHT - heights[0]}L${points.join(" ")}H${heights.length}`;
  return (
    <>
      <path d={`${line}V${HEIGHT}H0z`} />
      <path class="outline" d={line} />
    </>
  );
}

function Bars({ heights }: { heights: readonly number[] }): JSX.Element {
  const width = Math.ceil(heights.length / MAX_BARS), bars = [];
  for (let i = 0; i < heights.length; i += width) {
    bars.push(`M${i + width / 2} ${HEIGHT}v-${Math.max(1, ...heights.slice(i, i + width))}`);
  }
  return <path d={bars.join("")} stroke-width={0.75 * Math.min(width, heights.length / MIN_BARS)} />;
}
