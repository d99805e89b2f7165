import type { JSX } from "hono/jsx/jsx-runtime";
import { RecentMap } from "../../core/base/recent.ts";
import type { Progress } from "../../core/match/records.ts";

/** Each board goes into many messages, to each reader until its next move. */
const drawn = new RecentMap<string, JSX.Element>(2000);

/** A board as its rivals see it. */
export function Miniature({ progress: { cells, cols } }: { progress: Progress }): JSX.Element {
  const key = `${cols} ${cells}`;
  if (!drawn.has(key)) drawn.set(key, draw(cells, cols));
  return drawn.get(key)!;
}

/** One path for each digit, with a stroke for each run of it, which CSS cuts into pieces. */
function draw(cells: string, cols: number): JSX.Element {
  const rows = cells.length / cols, paths: Record<string, string> = {};
  for (let row = 0; row < rows; row++) {
    for (const run of cells.slice(row * cols, (row + 1) * cols).matchAll(/([1-9])\1*/g)) {
      paths[run[1]] = `${paths[run[1]] ?? ""}M${run.index} ${row}h${run[0].length}`;
    }
  }
  return (
    <svg class="miniature" viewBox={`-.4 -.9 ${cols + 0.8} ${rows + 0.8}`} aria-hidden="true">
      <rect y="-.5" width={cols} height={rows} rx=".3" />
      {Object.entries(paths).map(([digit, path]) => <path class={`k${digit}`} d={path} />)}
    </svg>
  );
}
