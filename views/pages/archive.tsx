import type { JSX } from "hono/jsx/jsx-runtime";
import { dateText } from "../../core/base/time.ts";
import { type Archive, ARCHIVE_DAYS, type ArchivedDay } from "../../core/players/archive.ts";
import type { OwnGame } from "../../core/players/own_games.ts";
import { DAILY_MODES, modeId } from "../../core/puzzles.ts";
import css from "../../static/css/archive.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { dailyFacts } from "../game/summary.ts";
import type { Catalogue } from "../messages/en.ts";
import { NewGame } from "../parts/forms.tsx";
import type { Shared } from "../parts/link_preview.tsx";
import { Page } from "../parts/page.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { archiveUrl } from "../urls.ts";

const SHEET = styleSheet("archive.css", css);

const DATE_FORMAT = { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" } as const;

export function ArchivePage({ archive }: { archive: Archive }): JSX.Element {
  const { t } = useUi(), words = t.daily.archive, about = words.about(ARCHIVE_DAYS);
  // A formatter is slow to make, so the cards share one.
  const dates = new Intl.DateTimeFormat(useUi().language, DATE_FORMAT);
  return (
    <Page
      title={words.title}
      subject={titleOf(t, archive)}
      description={about}
      shared={sharedOf(archive)}
      here={archiveUrl(archive)}
      back="/daily"
      sheets={[SHEET]}
      dated
    >
      <nav class="tabs" aria-label={t.daily.title}>
        {DAILY_MODES.map((daily) => (
          <a href={archiveUrl(daily)} aria-current={modeId(daily) === modeId(archive) ? "page" : undefined}>
            {titleOf(t, daily)}
            <br />
          </a>
        ))}
      </nav>
      <p class="card muted">{about}</p>
      <ul class="archive">{archive.days.map((day) => <PastDay {...day} dates={dates} />)}</ul>
    </Page>
  );
}

function titleOf(t: Catalogue, { puzzle, mode }: Pick<Archive, "puzzle" | "mode">): string {
  return PRESENTERS[puzzle].title(t, { puzzle, mode, options: {} });
}

function sharedOf(archive: Archive): Shared {
  return {
    path: archiveUrl(archive),
    words: (t) => ({
      title: `${titleOf(t, archive)} · ${t.daily.archive.title}`,
      description: t.daily.archive.about(ARCHIVE_DAYS),
    }),
  };
}

function PastDay(
  { day, setup, games, rankedScore, dates }: ArchivedDay & { dates: Intl.DateTimeFormat },
): JSX.Element {
  const { t } = useUi(), words = t.daily.archive, { puzzle, mode } = setup;
  const date = dateText(day), unfinished = games.find(({ scene }) => !scene.finished);
  const shownDate = dates.format(new Date(date));
  const isEntryAlone = rankedScore !== undefined && !games.some(({ scene }) => scene.firstTry);
  // Every card has the same button, so its name includes the date for a screen reader.
  const whichDay = <span class="unseen">{shownDate}</span>;
  return (
    <li class="card" data-day={date}>
      <h2>
        <time datetime={date}>{shownDate}</time>
      </h2>
      {PRESENTERS[puzzle].outline?.(setup)}
      <div class="tries">
        {isEntryAlone && (
          <p data-try="first">
            <b>{words.firstTry}</b> {rankedScore} {t.result.points(rankedScore)}
          </p>
        )}
        {games.map((game) => <Try {...game} />)}
        {!isEntryAlone && games.length === 0 && <p class="muted">{words.notPlayed}</p>}
      </div>
      {unfinished
        ? <a class="button primary" href={`/g/${unfinished.id}`}>{t.menu.continue} {whichDay}</a>
        : <NewGame fields={{ game: puzzle, mode, day: date }}>{words.play} {whichDay}</NewGame>}
    </li>
  );
}

function Try({ id, scene }: OwnGame): JSX.Element {
  const { t } = useUi(), words = t.daily.archive;
  const notes = dailyFacts(t, PRESENTERS[scene.puzzle], scene);
  return (
    <p data-try={scene.firstTry ? "first" : "practice"}>
      <a href={`/g/${id}`}>
        <b>{scene.firstTry ? words.firstTry : words.practice}</b> {notes.join(" · ")}
      </a>
    </p>
  );
}
