import type { JSX } from "hono/jsx/jsx-runtime";
import type { Summary } from "../../core/owner/summary.ts";
import { shortDate } from "../players/dates.ts";
import { useUi } from "../ui.ts";

/** One colour of a chart, with a bar for each day. */
export interface Series {
  readonly name: string;
  /** The top of its bar. A later series is drawn in front, so it should be the smaller. */
  top(day: Summary): number;
}

interface ChartProps {
  title: string;
  days: readonly Summary[];
  series: readonly Series[];
  /** Writes a value of the axis. */
  format(value: number): string;
  /** What a day's bar says when pointed at. */
  describe(day: Summary): string;
  note?: string;
}

const HEIGHT = 100;
const BAR_WIDTH = 0.8;

/** The lowest round number that is at least `value`, and whose half is whole. */
export function axisTop(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [1, 1.5, 2, 3, 4, 6, 8, 10].map((step) => step * power).find((top) =>
    top >= value && top % 2 === 0
  )!;
}

/** Days are UTC dates, whatever the reader's own zone. */
export function useDayName(): (day: Summary) => string {
  const { language } = useUi();
  return ({ date }) => shortDate({ language, zone: "UTC" }, Date.parse(date));
}

/** The bars are an SVG that stretches to any width. The labels are HTML, so that they keep their size. */
export function Chart({ title, days, series, format, describe, note }: ChartProps): JSX.Element {
  const words = useUi().t.owner.figures, dayName = useDayName();
  const highest = Math.max(...days.flatMap((day) => series.map(({ top }) => top(day))));
  const axis = axisTop(highest), today = days.at(-1)!;
  const bar = (value: number, x: number): string =>
    value > 0
      ? `M${x} ${HEIGHT}v-${Math.max(1, value / axis * HEIGHT).toFixed(1)}h${BAR_WIDTH}V${HEIGHT}z`
      : "";
  return (
    <section class="card">
      <header class="chart-heading">
        <h2>{title}</h2>
        {series.length > 1 && (
          <p>{series.map(({ name }, i) => <span class={`legend series-${i}`}>{`${name} `}</span>)}</p>
        )}
      </header>
      <div class="chart">
        <div class="chart-values" aria-hidden="true">
          {[axis, axis / 2, 0].map((value) => <div>{format(value)}</div>)}
        </div>
        <svg
          viewBox={`0 0 ${days.length} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={words.chart(title, format(highest), describe(today))}
        >
          <path
            class="chart-grid"
            d={[0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${days.length}`).join("")}
          />
          {series.map(({ top }, i) => (
            <path
              class={`series-${i}`}
              d={days.map((day, x) => bar(top(day), x)).join("")}
            />
          ))}
          {days.map((day, x) => (
            <rect x={x} width={1} height={HEIGHT}>
              <title>{dayName(day)} · {describe(day)}</title>
            </rect>
          ))}
        </svg>
        <div class="chart-days" aria-hidden="true">
          <span>{dayName(days[0])}</span> <span>{dayName(days[days.length >> 1])}</span>{" "}
          <span>{words.today}</span>
        </div>
      </div>
      {note && <p class="muted">{note}</p>}
    </section>
  );
}
