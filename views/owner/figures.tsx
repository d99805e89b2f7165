import type { JSX } from "hono/jsx/jsx-runtime";
import type { Stats, Summary } from "../../core/owner/summary.ts";
import { useUi } from "../ui.ts";
import { Chart } from "./chart.tsx";
import { OwnerPage } from "./page.tsx";
import { DaysTable, ErrorsTable, LanguagesTable, ModesTable } from "./tables.tsx";

export function FiguresPage({ stats }: { stats: Stats }): JSX.Element {
  const words = useUi().t.owner.figures;
  return (
    <OwnerPage tab="/admin">
      <Today stats={stats} />
      <div class="figures-columns">
        <Charts days={stats.days} />
        <ErrorsTable stats={stats} />
        <ModesTable stats={stats} />
        <LanguagesTable stats={stats} />
      </div>
      <DaysTable days={stats.days} />
      <p class="card muted">{words.note}</p>
    </OwnerPage>
  );
}

function Today({ stats: { today, days } }: { stats: Stats }): JSX.Element {
  const { t, language } = useUi(), words = t.owner.figures, yesterday = days.at(-2)!;
  return (
    <section class="card">
      <h2>{words.today}</h2>
      <dl class="figures-today">
        {(["players", "games", "races", "errors"] as const).map((field) => (
          <div>
            <dt>{words[field]}</dt>
            <dd>
              <b id={`today-${field}`}>{today[field].toLocaleString(language)}</b>{" "}
              <small>{words.yesterday(yesterday[field].toLocaleString(language))}</small>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Charts({ days }: { days: readonly Summary[] }): JSX.Element {
  const { t, language } = useUi(), words = t.owner.figures;
  const { format } = new Intl.NumberFormat(language);
  type Field = "players" | "newPlayers" | "games" | "finished" | "races" | "errors";
  const describing = (...fields: Field[]) => (day: Summary): string =>
    fields.map((field) => `${words[field]} ${format(day[field])}`).join(" · ");
  const seriesOf = (field: Field, name = words[field]) => ({ name, top: (day: Summary) => day[field] });
  return (
    <>
      <Chart
        title={words.players}
        days={days}
        // The new players are drawn in front, so what shows of the whole bar is the returning ones.
        series={[seriesOf("players", words.returningPlayers), seriesOf("newPlayers")]}
        format={format}
        describe={describing("players", "newPlayers")}
      />
      <Chart
        title={words.games}
        days={days}
        series={[seriesOf("games", words.begun), seriesOf("finished")]}
        format={format}
        describe={describing("games", "finished")}
      />
      {(["races", "errors"] as const).map((field) => (
        <Chart
          title={words[field]}
          days={days}
          series={[seriesOf(field)]}
          format={format}
          describe={describing(field)}
        />
      ))}
      <DatabaseChart days={days} />
    </>
  );
}

function DatabaseChart({ days }: { days: readonly Summary[] }): JSX.Element {
  const { t, language } = useUi(), words = t.owner.figures;
  const latest = days.findLast(({ databaseBytes }) => databaseBytes !== null);
  if (!latest) {
    return (
      <section class="card">
        <h2>{words.database}</h2>
        <p class="muted">{words.noSize}</p>
      </section>
    );
  }
  const megabytes = ({ databaseBytes }: Summary): number => (databaseBytes ?? 0) / 1e6;
  const { format } = new Intl.NumberFormat(language, {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });
  return (
    <Chart
      title={words.database}
      days={days}
      series={[{ name: words.database, top: megabytes }]}
      format={format}
      describe={(day) => day.databaseBytes === null ? "–" : format(megabytes(day))}
      note={words.size(format(megabytes(latest)))}
    />
  );
}
