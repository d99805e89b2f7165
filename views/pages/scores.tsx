import type { JSX } from "hono/jsx/jsx-runtime";
import { dateText } from "../../core/base/time.ts";
import { dayIn } from "../../core/base/zones.ts";
import type { LeaderboardRow } from "../../core/players/leaderboards.ts";
import { type Leaderboard, LEADERBOARDS } from "../../core/puzzles.ts";
import type { Catalogue } from "../messages/en.ts";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page, ToolLink } from "../parts/page.tsx";
import { useUi } from "../ui.ts";
import { PRESENTERS } from "../puzzles.ts";
import { scoresUrl } from "../urls.ts";

function nameOf(t: Catalogue, { puzzle, leaderboard }: Leaderboard): string {
  const names: Readonly<Record<string, string>> = t[puzzle].leaderboards;
  return names[leaderboard];
}

interface ScoresProps {
  board: Leaderboard;
  day: number;
  today: number;
  rows: readonly LeaderboardRow[];
}

export function ScoresPage({ board, day, today, rows }: ScoresProps): JSX.Element {
  const { t } = useUi();
  const words = t.scores;
  const { leaderboard, daily, puzzle, mode, fields } = board;
  return (
    <Page
      title={words.title}
      subject={nameOf(t, board)}
      description={words.about}
      here={scoresUrl(leaderboard, daily ? day : 0)}
      dated
    >
      <nav class="tabs" aria-label={words.title}>
        {LEADERBOARDS.map((other) => (
          <a href={scoresUrl(other.leaderboard)} aria-current={other === board ? "page" : undefined}>
            {nameOf(t, other)}
            <br />
          </a>
        ))}
      </nav>
      <section class="card">
        {daily && (
          <div class="days">
            <ToolLink href={scoresUrl(leaderboard, day - 1)} icon="back" label={words.dayBefore} />
            <h2>{dateText(day)}</h2>
            {day < today && (
              <ToolLink href={scoresUrl(leaderboard, day + 1)} icon="forward" label={words.dayAfter} />
            )}
          </div>
        )}
        {rows.length > 0 ? <Table board={board} rows={rows} /> : <p class="vacant">{words.empty}</p>}
        {rows.some(({ replay }) => !replay) && (
          <p id="withheld" class="muted">
            <Icon name="lock" /> {t.challenges.withheld}
          </p>
        )}
        <p class="muted">{words.about}</p>
        {!daily
          ? <NewGame fields={{ game: puzzle, mode, ...fields }} class="button primary">{words.play}</NewGame>
          : <a class="button primary" href="/daily">{t.daily.play}</a>}
      </section>
    </Page>
  );
}

function Table({ board, rows }: { board: Leaderboard; rows: readonly LeaderboardRow[] }): JSX.Element {
  const { t } = useUi();
  const { columns } = t.scores;
  return (
    <table class="scores" aria-label={nameOf(t, board)}>
      <thead>
        <tr>
          <th scope="col">{columns.rank}</th>
          <th scope="col">{columns.name}</th>
          <th scope="col">{columns.score}</th>
          <th scope="col">{PRESENTERS[board.puzzle].effortHeading(t)}</th>
          <th scope="col">
            <span class="unseen">{t.replay.title}</span>
          </th>
        </tr>
      </thead>
      <tbody>{rows.map((row, index) => <Entry board={board} row={row} rank={index + 1} />)}</tbody>
    </table>
  );
}

function Entry({ board, row, rank }: { board: Leaderboard; row: LeaderboardRow; rank: number }): JSX.Element {
  const { t, zone } = useUi();
  const { name, score, facts, at, replay, own } = row;
  const effort = PRESENTERS[board.puzzle].effort(t, facts);
  return (
    <tr id={`rank-${rank}`} data-score={score} aria-current={own ? "true" : undefined}>
      <td>
        <span class="rank">{rank}</span>
      </td>
      <td>
        <bdi>{name || t.scores.anonymous}</bdi> {own && <mark>{t.scores.you}</mark>}{" "}
        <small>
          <time>{dateText(dayIn(zone, at))}</time> {effort.note && `· ${effort.note}`}
        </small>
      </td>
      <td>
        <b>{score}</b>
      </td>
      <td>{effort.value}</td>
      <td>
        {replay
          ? <ToolLink href={`/r/${replay}`} icon="resume" label={t.replay.title} />
          : <ToolLink href="#withheld" icon="lock" label={t.challenges.withheld} />}
      </td>
    </tr>
  );
}
