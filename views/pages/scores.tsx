import type { JSX } from "hono/jsx/jsx-runtime";
import { dateText, WEEK_DAYS } from "../../core/base/time.ts";
import { dayIn } from "../../core/base/zones.ts";
import type { LeaderboardRow, Place, Ranking } from "../../core/leaderboards/ranking.ts";
import type { Leaderboard } from "../../core/puzzles.ts";
import { ComplaintControl } from "../moderation/complaint.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page, ToolLink } from "../parts/page.tsx";
import { belowTheTop } from "../parts/place.ts";
import { BoardTabs, leaderboardName } from "./board_tabs.tsx";
import { useUi } from "../ui.ts";
import { dateOfDay, fullDate } from "../players/dates.ts";
import { PRESENTERS } from "../puzzles.ts";
import { scoresUrl, weekUrl } from "../urls.ts";

interface ScoresProps {
  board: Leaderboard;
  /** 0 for all time; otherwise a day, or the Monday of a week. */
  period: number;
  /** Today on a daily leaderboard, and this week's Monday on any other. */
  latest: number;
  ranking: Ranking;
}

export function ScoresPage(props: ScoresProps): JSX.Element {
  const { t } = useUi();
  const words = t.scores, { board, period, ranking: { rows, place } } = props;
  const { leaderboard, daily, puzzle, mode, fields } = board, weekly = !daily && period !== 0;
  const here = (weekly ? weekUrl : scoresUrl)(leaderboard, period);
  return (
    <Page
      title={words.title}
      subject={weekly ? `${leaderboardName(t, board)} · ${words.byWeek}` : leaderboardName(t, board)}
      description={words.about}
      here={here}
      dated
    >
      <BoardTabs current={leaderboard} weekly={weekly} />
      <section class="card">
        {!daily && (
          <nav id="periods" class="periods" aria-label={words.period}>
            <a href={scoresUrl(leaderboard)} aria-current={weekly ? undefined : "true"}>{words.allTime}</a>
            {" "}
            <a href={weekUrl(leaderboard)} aria-current={weekly ? "true" : undefined}>{words.byWeek}</a>
          </nav>
        )}
        {daily ? <Days {...props} /> : weekly && <Weeks {...props} />}
        {place && <OwnPlace place={place} />}
        {rows.length > 0
          ? <Table board={board} rows={rows} here={here} />
          : <p class="vacant">{words.empty}</p>}
        {rows.some(({ replayIs }) => replayIs === "withheld") && (
          <p id="withheld" class="muted">
            <Icon name="lock" /> {t.challenges.withheld}
          </p>
        )}
        <p class="muted">{words.about} {weekly && words.aboutWeeks}</p>
        {!daily
          ? <NewGame fields={{ game: puzzle, mode, ...fields }} class="button primary">{words.play}</NewGame>
          : <a class="button primary" href="/daily">{t.daily.play}</a>}
      </section>
    </Page>
  );
}

function Days({ board: { leaderboard }, period: day, latest }: ScoresProps): JSX.Element {
  const ui = useUi(), words = ui.t.scores;
  return (
    <div class="days">
      <ToolLink href={scoresUrl(leaderboard, day - 1)} icon="back" label={words.dayBefore} />
      <h2>
        <time datetime={dateText(day)}>{dateOfDay(ui, day)}</time>
      </h2>
      {day < latest && (
        <ToolLink href={scoresUrl(leaderboard, day + 1)} icon="forward" label={words.dayAfter} />
      )}
    </div>
  );
}

function Weeks({ board: { leaderboard }, period: monday, latest }: ScoresProps): JSX.Element {
  const ui = useUi(), words = ui.t.scores;
  return (
    <div class="days">
      <ToolLink href={weekUrl(leaderboard, monday - WEEK_DAYS)} icon="back" label={words.weekBefore} />
      <h2>{monday === latest ? words.thisWeek : words.weekFrom(dateOfDay(ui, monday))}</h2>
      {monday < latest && (
        <ToolLink href={weekUrl(leaderboard, monday + WEEK_DAYS)} icon="forward" label={words.weekAfter} />
      )}
    </div>
  );
}

/** It stands above the table, so that nobody has to scroll through 100 rows to find themselves. */
function OwnPlace({ place }: { place: Place }): JSX.Element {
  const { t } = useUi(), { rank, score, betterThan } = place;
  return (
    <p id="own-place" class="own-place">
      {rank ? <a href={`#rank-${rank}`}>{t.result.rankOfBest(rank, score)}</a> : belowTheTop(t, place, true)}
      {" "}
      {rank && betterThan > 0 && <small>{t.scores.betterThan(betterThan)}</small>}
    </p>
  );
}

interface TableProps {
  board: Leaderboard;
  /** The page's own address. */
  here: string;
}

function Table({ board, here, rows }: TableProps & { rows: readonly LeaderboardRow[] }): JSX.Element {
  const { t } = useUi();
  const { columns } = t.scores;
  return (
    <table class="scores" aria-label={leaderboardName(t, board)}>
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
      <tbody>
        {rows.map((row, index) => <Entry board={board} here={here} row={row} rank={index + 1} />)}
      </tbody>
    </table>
  );
}

function Entry({ board, here, row, rank }: TableProps & { row: LeaderboardRow; rank: number }): JSX.Element {
  const ui = useUi(), { t, zone } = ui;
  const { player, name, score, facts, at, replay, replayIs, own } = row;
  const effort = PRESENTERS[board.puzzle].effort(t, facts);
  return (
    <tr id={`rank-${rank}`} data-score={score} aria-current={own ? "true" : undefined}>
      <td>
        <span class="rank">{rank}</span>
      </td>
      <td>
        <bdi>{name || t.scores.anonymous}</bdi> {own && <mark>{t.scores.you}</mark>}{" "}
        <small>
          <time datetime={dateText(dayIn(zone, at))}>{fullDate(ui, at)}</time>{" "}
          {effort.note && `· ${effort.note}`}
        </small>
      </td>
      <td>
        <b>{score}</b>
      </td>
      <td>{effort.value}</td>
      <td>
        <div class="row-tools">
          {replayIs === "open" && <ToolLink href={`/r/${replay}`} icon="resume" label={t.replay.title} />}
          {replayIs === "withheld" && <ToolLink href="#withheld" icon="lock" label={t.challenges.withheld} />}
          {!own && (
            <ComplaintControl
              target={replayIs === "open" ? { replay } : { player }}
              named={name !== ""}
              back={here}
            />
          )}
        </div>
      </td>
    </tr>
  );
}
