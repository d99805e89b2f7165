import type { JSX } from "hono/jsx/jsx-runtime";
import { publicSetupOf } from "../../core/play/scene.ts";
import { playNowSetup } from "../../core/play_now/setup.ts";
import type { Overview } from "../../core/players/overview.ts";
import { RECENT_KEPT } from "../../core/players/totals.ts";
import {
  isStandard,
  modeId,
  modeOf,
  PUZZLE_NAMES,
  type PuzzleName,
  PUZZLES,
  setupOf,
  variantOf,
} from "../../core/puzzles.ts";
import { isScored } from "../game/scoring.ts";
import type { Catalogue } from "../messages/en.ts";
import { Pieces } from "../parts/pieces.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { RECORDS } from "./puzzles.ts";

type Totals = Overview["totals"][string];

interface CardProps {
  puzzle: PuzzleName;
  mode: string;
  totals: Totals;
  bests: Overview["bests"];
}

const CHART = { slot: 10, bar: 7, height: 40, lowest: 2 };

/** A card for each mode that has been played. */
export function Modes({ totals, bests }: Pick<Overview, "totals" | "bests">): JSX.Element | null {
  const { t } = useUi();
  const cards = PUZZLE_NAMES.flatMap((puzzle) =>
    PUZZLES[puzzle].modes.flatMap(({ name: mode }) => {
      const own = totals[modeId({ puzzle, mode })];
      return own ? [<ModeCard puzzle={puzzle} mode={mode} totals={own} bests={bests} />] : [];
    })
  );
  if (cards.length === 0) return null;
  return (
    <div class="mode-cards">
      {cards}
      <p class="card muted">{t.me.modes.standard}</p>
    </div>
  );
}

function ModeCard({ puzzle, mode, totals, bests }: CardProps): JSX.Element {
  const { t } = useUi(), { modes } = t.me, { modeName, bestNote } = RECORDS[puzzle];
  const canBeWon = PUZZLES[puzzle].canBeWon || modeOf({ puzzle, mode }).raceOf !== undefined;
  const note = bestNote?.(t, mode) ?? bestsByLeaderboard(t, { puzzle, mode, bests }) ??
    bestInPlayNow(t, { puzzle, mode, bests });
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
      {note && <p class="muted">{note}</p>}
    </section>
  );
}

/** Names the best for each of a mode's leaderboards, if the player has one besides that of the standard game. */
function bestsByLeaderboard(
  t: Catalogue,
  { puzzle, mode, bests }: Omit<CardProps, "totals">,
): string | undefined {
  const setups = modeOf({ puzzle, mode }).rankings
    .map(({ fields }) => setupOf({ puzzle, mode }, fields))
    .filter((setup) => bests[variantOf(setup)]);
  if (setups.every(isStandard)) return undefined;
  return setups
    .map((setup) =>
      t.me.modes.bestIn(PRESENTERS[puzzle].title(t, publicSetupOf(setup)), bests[variantOf(setup)])
    )
    .join(" · ");
}

/** Play now is shorter than its mode's standard race, so it has a best of its own. */
function bestInPlayNow(t: Catalogue, { puzzle, mode, bests }: Omit<CardProps, "totals">): string | undefined {
  const setup = playNowSetup(puzzle), best = setup.mode === mode && bests[variantOf(setup)];
  return best ? t.me.modes.bestIn(t.playNow.name, best) : undefined;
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
