import type { JSX } from "hono/jsx/jsx-runtime";
import { dateText } from "../../core/base/time.ts";
import { ARCHIVE_DAYS } from "../../core/players/archive.ts";
import type { Dailies, TodaysPuzzle } from "../../core/players/dailies.ts";
import type { OwnGame } from "../../core/players/own_games.ts";
import { modeOf } from "../../core/puzzles.ts";
import css from "../../static/css/daily.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { dailyFacts, dailySummary } from "../game/summary.ts";
import { Copyable, NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { zoneName } from "../parts/zone.tsx";
import { allSheets, PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { archiveUrl, scoresUrl } from "../urls.ts";

const SHEET = styleSheet("daily.css", css);

export function DailyPage({ dailies }: { dailies: Dailies }): JSX.Element {
  const ui = useUi(), words = ui.t.daily, { day, streak, counted, puzzles, leftOver } = dailies;
  const done = puzzles.filter(({ firstTry }) => firstTry?.scene.finished).length;
  return (
    <Page
      title={words.title}
      description={words.about}
      shared={{ path: "/daily", words: ({ daily }) => ({ title: daily.title, description: daily.about }) }}
      here="/daily"
      sheets={[...allSheets(ui), SHEET]}
      dated
    >
      <section class="card almanac">
        <Leaf day={day} />
        <h2 data-streak={streak}>
          {streak > 0 && <Icon name="flame" />} {streak ? words.streak(streak) : words.noStreak}
        </h2>
        <p class="muted">{ui.t.home.daily.finished(done, puzzles.length)}</p>
      </section>
      {done > 0 && !counted && <p id="needs-move" class="card">{words.needsMove}</p>}
      {leftOver.length > 0 && <LeftOver games={leftOver} />}
      <div class="dailies">
        {puzzles.map((today, index) => <DailyPuzzle dailies={dailies} today={today} ornament={index + 1} />)}
      </div>
      <a class="button" href={archiveUrl(puzzles[0])}>
        <Icon name="daily" /> {words.archive.link(ARCHIVE_DAYS)}
      </a>
      <p class="card muted">
        <span>
          {words.about} <a href="/settings#zone">{words.zone(zoneName(ui.language, ui.zone))}</a>
        </span>
      </p>
    </Page>
  );
}

function LeftOver({ games }: { games: readonly OwnGame[] }): JSX.Element {
  const { t } = useUi();
  return (
    <section id="yesterday" class="card">
      <p>{t.daily.leftOver}</p>
      {games.map(({ id, scene }) => (
        <a class="button" href={`/g/${id}`}>{t.daily.finish(PRESENTERS[scene.puzzle].title(t, scene))}</a>
      ))}
    </section>
  );
}

/** The day as a leaf of a tear-off calendar. */
function Leaf({ day }: { day: number }): JSX.Element {
  const text = dateText(day), date = new Date(text);
  return (
    <time class="leaf" datetime={text}>
      <span>{date.toLocaleDateString(useUi().language, { month: "short", timeZone: "UTC" })}</span>{" "}
      <b>{date.getUTCDate()}</b>
    </time>
  );
}

interface DailyPuzzleProps {
  dailies: Dailies;
  today: TodaysPuzzle;
  /** The kind of piece on its card. */
  ornament: number;
}

function DailyPuzzle({ dailies, today, ornament }: DailyPuzzleProps): JSX.Element {
  const ui = useUi(), { t } = ui;
  const { puzzle, mode, firstTry, tried } = today, presenter = PRESENTERS[puzzle];
  const [ranking] = modeOf(today).rankings;
  return (
    <section class="card">
      <header>
        <h2>{presenter.title(t, { puzzle, mode, options: {} })}</h2>
        <p>{firstTry ? dailyFacts(t, presenter, firstTry.scene).join(" · ") : presenter.about(t, mode)}</p>
        <Pieces puzzle={puzzle} kinds={[ornament, ornament]} />
        {firstTry?.scene.finished && (
          <span class="done">
            <Icon name="check" /> <span class="unseen">{t.home.daily.done}</span>
          </span>
        )}
      </header>
      {!tried && (
        <NewGame fields={{ game: puzzle, mode }} class="button primary">
          {t.daily.play}
        </NewGame>
      )}
      {firstTry?.scene.finished === false && (
        <a class="button primary" href={`/g/${firstTry.id}`}>{t.menu.continue}</a>
      )}
      {firstTry?.scene.finished && (
        <Copyable text={dailySummary(ui, presenter, firstTry.scene, dailies.streak)} />
      )}
      {tried && firstTry?.scene.finished !== false && (
        <NewGame fields={{ game: puzzle, mode, day: dateText(dailies.day) }}>
          {ranking ? t.daily.again : t.result.again}
        </NewGame>
      )}
      {ranking && (
        <a class="button ranking" href={scoresUrl(ranking.leaderboard)} title={t.daily.scores}>
          <Icon name="trophy" /> <span class="unseen">{t.daily.scores}</span>
        </a>
      )}
    </section>
  );
}
