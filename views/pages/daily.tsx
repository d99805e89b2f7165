import type { JSX } from "hono/jsx/jsx-runtime";
import { dateText } from "../../core/base/time.ts";
import type { DailyTries } from "../../core/players/lobby.ts";
import { DAILY_MODES, modeId, modeOf } from "../../core/puzzles.ts";
import css from "../../static/css/daily.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { dailySummary } from "../game/summary.ts";
import { Copyable, NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { allSheets, PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { scoresUrl } from "../urls.ts";

const SHEET = styleSheet("daily.css", css);

export function DailyPage({ daily }: { daily: DailyTries }): JSX.Element {
  const ui = useUi(), words = ui.t.daily;
  const done = daily.tries.filter(({ scene }) => scene.finished).length;
  return (
    <Page title={words.title} description={words.about} here="/daily" sheets={[...allSheets(ui), SHEET]}>
      <section class="card almanac">
        <Leaf day={daily.day} />
        <h2 data-streak={daily.streak}>
          {daily.streak > 0 && <Icon name="flame" />}{" "}
          {daily.streak ? words.streak(daily.streak) : words.noStreak}
        </h2>
        <p class="muted">{ui.t.home.daily.finished(done, DAILY_MODES.length)}</p>
      </section>
      <div class="dailies">
        {DAILY_MODES.map((setup, index) => <DailyPuzzle daily={daily} setup={setup} ornament={index + 1} />)}
      </div>
      <p class="card muted">{words.about}</p>
    </Page>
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
  daily: DailyTries;
  setup: typeof DAILY_MODES[number];
  /** The kind of piece on its card. */
  ornament: number;
}

function DailyPuzzle({ daily, setup, ornament }: DailyPuzzleProps): JSX.Element {
  const ui = useUi(), { t } = ui;
  const { puzzle, mode } = setup, presenter = PRESENTERS[puzzle];
  const firstTry = daily.tries.find(({ scene }) => modeId(scene) === modeId(setup));
  const [ranking] = modeOf(setup).rankings;
  return (
    <section class="card">
      <header>
        <h2>{presenter.title(t, { ...setup, options: {} })}</h2>
        <p>{firstTry ? presenter.progress(t, firstTry.scene).join(" · ") : presenter.about(t, mode)}</p>
        <Pieces puzzle={puzzle} kinds={[ornament, ornament]} />
        {firstTry?.scene.finished && (
          <span class="done">
            <Icon name="check" /> <span class="unseen">{t.home.daily.done}</span>
          </span>
        )}
      </header>
      {!firstTry && (
        <NewGame fields={{ game: puzzle, mode, resume: "on" }} class="button primary">
          {t.daily.play}
        </NewGame>
      )}
      {firstTry?.scene.finished === false && (
        <a class="button primary" href={`/g/${firstTry.id}`}>{t.menu.continue}</a>
      )}
      {firstTry?.scene.finished && (
        <>
          <Copyable text={dailySummary(ui, presenter, firstTry.scene, daily.streak)} />
          <NewGame fields={{ game: puzzle, mode, day: dateText(daily.day) }}>
            {ranking ? t.daily.again : t.result.again}
          </NewGame>
        </>
      )}
      {ranking && (
        <a class="button ranking" href={scoresUrl(ranking.leaderboard)} title={t.daily.scores}>
          <Icon name="trophy" /> <span class="unseen">{t.daily.scores}</span>
        </a>
      )}
    </section>
  );
}
