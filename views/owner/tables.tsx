import type { JSX } from "hono/jsx/jsx-runtime";
import type { Stats, Summary } from "../../core/owner/summary.ts";
import { modeId, PUZZLE_NAMES, type PuzzleName, PUZZLES } from "../../core/puzzles.ts";
import { RECORDS } from "../players/puzzles.ts";
import { CATALOGUES, LANGUAGES, useUi } from "../ui.ts";
import { useDayName } from "./chart.tsx";

/** The tables of the owner's figures. */

type Row = readonly [name: string, ...counts: number[]];

const ERRORS_SHOWN = 10;

function Table({ heads, rows }: { heads: readonly string[]; rows: readonly Row[] }): JSX.Element {
  const { t, language } = useUi(), numbers = new Intl.NumberFormat(language);
  if (rows.length === 0) return <p class="muted">{t.owner.figures.none}</p>;
  return (
    <table class="figures-table">
      <thead>
        <tr>{heads.map((head) => <th scope="col">{head}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map(([name, ...counts]) => (
          <tr>
            <th scope="row">{name}</th>
            {counts.map((count) => <td>{numbers.format(count)}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One row for each label of a figure, the commonest first, with its counts for today, the week and all days. */
function rowsOf(
  { today, week, all }: Stats,
  figure: "gamesByMode" | "pagesByLanguage" | "errorsByRoute",
): [label: string, today: number, week: number, all: number][] {
  return Object.entries(all[figure])
    .sort(([, a], [, b]) => b - a)
    .map(([label, count]) => [label, today[figure][label] ?? 0, week[figure][label] ?? 0, count]);
}

function usePeriods({ days }: Stats): string[] {
  const words = useUi().t.owner.figures;
  return [words.today, words.days(7), words.days(days.length)];
}

export function ModesTable({ stats }: { stats: Stats }): JSX.Element {
  const { t } = useUi(), words = t.owner.figures;
  const rowsOfPuzzle = (puzzle: PuzzleName): Row[] =>
    rowsOf(stats, "gamesByMode").flatMap(([id, ...counts]): Row[] => {
      const mode = PUZZLES[puzzle].modes.find(({ name }) => modeId({ puzzle, mode: name }) === id);
      if (!mode) return [];
      return [[RECORDS[puzzle].modeName(t, mode.name), ...counts, stats.all.finishedByMode[id] ?? 0]];
    });
  const heads = [words.mode, ...usePeriods(stats), words.finished];
  return (
    <section id="modes" class="card">
      <h2>{words.modes}</h2>
      {PUZZLE_NAMES.map((puzzle) => (
        <>
          <h3>{t[puzzle].name}</h3>
          <Table heads={heads} rows={rowsOfPuzzle(puzzle)} />
        </>
      ))}
      <p class="muted">{words.modesNote(stats.days.length)}</p>
    </section>
  );
}

export function LanguagesTable({ stats }: { stats: Stats }): JSX.Element {
  const words = useUi().t.owner.figures;
  const rows = rowsOf(stats, "pagesByLanguage").map(([tag, ...counts]): Row => {
    const language = LANGUAGES.find((known) => known === tag);
    return [language ? CATALOGUES[language].language.name : tag, ...counts];
  });
  return (
    <section id="languages" class="card">
      <h2>{words.languages}</h2>
      <Table heads={[words.language, ...usePeriods(stats)]} rows={rows} />
      <p class="muted">{words.languagesNote}</p>
    </section>
  );
}

export function ErrorsTable({ stats }: { stats: Stats }): JSX.Element {
  const words = useUi().t.owner.figures, { today, week, all } = stats;
  // This week's come first, or an old outage would hide a new fault.
  const errors = rowsOf(stats, "errorsByRoute").sort(([, , a], [, , b]) => b - a).slice(0, ERRORS_SHOWN);
  const limited: Row[] = all.limited ? [[words.limited, today.limited, week.limited, all.limited]] : [];
  return (
    <section id="errors" class="card">
      <h2>{words.failures}</h2>
      <Table heads={[words.request, ...usePeriods(stats)]} rows={[...errors, ...limited]} />
      <p class="muted">{words.failuresNote}</p>
    </section>
  );
}

/** The charts' numbers, for a screen reader or a screen that cannot hover. */
export function DaysTable({ days }: { days: readonly Summary[] }): JSX.Element {
  const words = useUi().t.owner.figures, dayName = useDayName();
  const fields = ["players", "newPlayers", "games", "finished", "races", "errors"] as const;
  return (
    <details id="days" class="card">
      <summary>{words.everyDay}</summary>
      <div class="figures-scroller" tabindex={0} role="region" aria-label={words.everyDay}>
        <Table
          heads={[words.day, ...fields.map((field) => words[field])]}
          rows={days.toReversed().map((day) => [dayName(day), ...fields.map((field) => day[field])])}
        />
      </div>
    </details>
  );
}
