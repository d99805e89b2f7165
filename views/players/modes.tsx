import type { JSX } from "hono/jsx/jsx-runtime";
import type { Overview } from "../../core/players/overview.ts";
import { RECENT_KEPT } from "../../core/players/totals.ts";
import { modeId, PUZZLE_NAMES, type PuzzleName, PUZZLES } from "../../core/puzzles.ts";
import { isScored } from "../game/scoring.ts";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";
import { RECORDS } from "./puzzles.ts";

type Totals = Overview["totals"][string];

const CHART = { slot: 10, bar: 7, height: 40, lowest: 2 };

/** A card for each mode that has been played. */
export function Modes({ totals }: Pick<Overview, "totals">): JSX.Element | null {
  const cards = PUZZLE_NAMES.flatMap((puzzle) =>
    PUZZLES[puzzle].modes.flatMap(({ name: mode }) => {
      const own = totals[modeId({ puzzle, mode })];
      return own ? [<ModeCard puzzle={puzzle} mode={mode} totals={own} />] : [];
    })
  );
  return cards.length ? <div class="mode-cards">{cards}</div> : null;
}

function ModeCard(
  { puzzle, mode, totals }: { puzzle: PuzzleName; mode: string; totals: Totals },
): JSX.Element {
  const { t } = useUi(), { modes } = t.me, { modeName, canBeWon } = RECORDS[puzzle];
  const results = totals.recent.map(([, result]) => result), scored = isScored({ puzzle, mode });
  const best = scored ? totals.best : totals.fewest ?? 0;
  const labels = scored ? modes : { ...modes, ...modes.attempts };
  const figures = [
    ["played", totals.played] as const,
    canBeWon ? ["won", totals.won] as const : ["last", results.at(-1) ?? "–"] as const,
    ["best", best || "–"] as const,
  ];
  return (
    <section class="card mode-card" data-mode={modeId({ puzzle, mode })}>
      <h2>
        <ModePiece puzzle={puzzle} mode={mode} /> {modeName(t, mode)}
      </h2>
      <dl>
        {figures.map(([name, value]) => (
          <div>
            <dt>{labels[name]}</dt>
            <dd data-total={name}>{value}</dd>
          </div>
        ))}
      </dl>
      {results.length > 0 && <Chart results={results} best={best} label={labels.chart(results)} />}
    </section>
  );
}

/** Each mode has a tile or a ball of its own, by which its games are quick to spot. */
export function ModePiece({ puzzle, mode }: { puzzle: PuzzleName; mode: string }): JSX.Element {
  const place = PUZZLES[puzzle].modes.findIndex(({ name }) => name === mode);
  return <Pieces puzzle={puzzle} kinds={[Math.max(place, 0) % useUi().t[puzzle].pieces.length + 1]} />;
}

/** A bar for each recent game, the latest on the right, and a stub for each place that is still free. */
function Chart(
  { results, best, label }: { results: readonly number[]; best: number; label: string },
): JSX.Element {
  const { slot, bar, height, lowest } = CHART, top = Math.max(1, best, ...results);
  const bars = Array.from({ length: RECENT_KEPT }, (_, place) => {
    const result: number | undefined = results[place - RECENT_KEPT + results.length];
    const tall = Math.max(lowest, Math.round((result ?? 0) / top * height));
    const kind = result === undefined ? "free" : result === best && best > 0 ? "peak" : undefined;
    return (
      <rect class={kind} x={place * slot} y={height - tall} width={bar} height={tall} rx={lowest}>
        {result !== undefined && <title>{result}</title>}
      </rect>
    );
  });
  return (
    <svg
      class="recent"
      viewBox={`0 0 ${(RECENT_KEPT - 1) * slot + bar} ${height}`}
      role="img"
      aria-label={label}
    >
      {bars}
    </svg>
  );
}
