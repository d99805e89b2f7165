import type { JSX } from "hono/jsx/jsx-runtime";
import { dateText } from "../../core/base/time.ts";
import type { DailyTries } from "../../core/players/lobby.ts";
import { DAILY_MODES, modeId, modeOf } from "../../core/puzzles.ts";
import { dailySummary } from "../game/summary.ts";
import { Copyable, NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { allSheets, PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { scoresUrl } from "../urls.ts";

export function DailyPage({ daily }: { daily: DailyTries }): JSX.Element {
  const ui = useUi(), words = ui.t.daily;
  return (
    <Page title={words.title} description={words.about} here="/daily" sheets={allSheets(ui)}>
      <section class="panel">
        <span class="emblem">
          <Icon name="daily" />
        </span>
        <h2>{dateText(daily.day)}</h2>
        <p class="place" data-streak={daily.streak}>
          {daily.streak ? words.streak(daily.streak) : words.noStreak}
        </p>
        <p class="muted">{words.about}</p>
      </section>
      <div class="puzzles">{DAILY_MODES.map((setup) => <DailyPuzzle daily={daily} setup={setup} />)}</div>
    </Page>
  );
}

function DailyPuzzle(
  { daily, setup }: { daily: DailyTries; setup: typeof DAILY_MODES[number] },
): JSX.Element {
  const ui = useUi(), { t } = ui;
  const { puzzle, mode } = setup, presenter = PRESENTERS[puzzle];
  const firstTry = daily.tries.find(({ scene }) => modeId(scene) === modeId(setup));
  const [ranking] = modeOf(setup).rankings;
  return (
    <section class="card">
      <header>
        <h2>{presenter.title(t, { ...setup, options: {} })}</h2>
        <p>{firstTry ? presenter.progress(t, firstTry.scene).join(" · ") : presenter.about(t, mode)}</p>
        <Pieces puzzle={puzzle} kinds={[2, 3]} />
      </header>
      {!firstTry && (
        <NewGame fields={{ game: puzzle, mode, resume: "on" }} class="button primary large">
          {t.daily.play}
        </NewGame>
      )}
      {firstTry?.scene.finished === false && (
        <a class="button primary large" href={`/g/${firstTry.id}`}>{t.menu.continue}</a>
      )}
      {firstTry?.scene.finished && (
        <>
          <Copyable text={dailySummary(ui, presenter, firstTry.scene, daily.streak)} />
          <NewGame fields={{ game: puzzle, mode, day: dateText(daily.day) }}>{t.daily.again}</NewGame>
        </>
      )}
      {ranking && <a class="aside" href={scoresUrl(ranking.leaderboard)}>{t.daily.scores}</a>}
    </section>
  );
}
