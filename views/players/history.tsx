import type { JSX } from "hono/jsx/jsx-runtime";
import { cursorText } from "../../core/players/cursor.ts";
import type { HistoryPage } from "../../core/players/history.ts";
import { hasReview } from "../../core/puzzles.ts";
import { isScored } from "../game/scoring.ts";
import { Icon } from "../parts/icon.tsx";
import { ToolLink } from "../parts/page.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { reviewUrl } from "../reviews/button.tsx";
import { useUi } from "../ui.ts";
import { dateOfDay, fullDate } from "./dates.ts";
import { ModePiece } from "./modes.tsx";
import { RECORDS } from "./puzzles.ts";

export function History({ page }: { page: HistoryPage }): JSX.Element {
  const { history } = useUi().t.me;
  return (
    <section id="history" class="card">
      <h2>{history.title}</h2>
      {page.games.length > 0
        ? (
          <ol class="history">
            <HistoryRows page={page} />
          </ol>
        )
        : (
          <>
            <p class="muted">{history.empty}</p>
            <a class="button primary" href="/">{history.play}</a>
          </>
        )}
    </section>
  );
}

/** The last row is a link to the next page, and htmx swaps it for that page's rows. */
export function HistoryRows({ page: { games, older } }: { page: HistoryPage }): JSX.Element {
  const { history } = useUi().t.me, next = older && `/me?before=${cursorText(older)}`;
  return (
    <>
      {games.map((game) => <Row game={game} />)}
      {next && (
        <li class="older">
          <a
            id="older"
            class="button"
            rel="next"
            href={next}
            hx-get={next}
            hx-target="closest li"
            hx-swap="outerHTML"
          >
            {history.older}
          </a>
        </li>
      )}
    </>
  );
}

function Row({ game }: { game: HistoryPage["games"][number] }): JSX.Element {
  const ui = useUi(), { t } = ui, presenter = PRESENTERS[game.puzzle];
  const { at, score, won, replay, place, racers } = game;
  const notes = [...presenter.options(t, game), ...RECORDS[game.puzzle].progressNotes?.(t, game) ?? []];
  // First place without a win means that nobody scored.
  if (place && racers && (place > 1 || won)) notes.unshift(t.me.history.place(place, racers));
  if (game.together) notes.unshift(t.together.ownShare(game.together.pairs));
  if (game.pastDay) notes.unshift(t.daily.ofDate(dateOfDay(ui, game.pastDay)));
  if (won && !isScored(game)) notes.push(presenter.effort(t, game.facts).value);
  if (game.practice) notes.push(t.me.history.practice);
  return (
    <li data-score={score} data-place={place}>
      <ModePiece puzzle={game.puzzle} mode={game.mode} />
      <span class="what">
        <b>{presenter.title(t, game)}</b>{" "}
        <small>
          <time datetime={new Date(at).toISOString()}>{fullDate(ui, at)}</time>
          {[...new Set(notes)].map((note) => ` · ${note}`)}
        </small>
      </span>{" "}
      <span class="points">
        {won && (
          <span title={t.me.history.won}>
            <Icon name="trophy" />
            <span class="unseen">{`${t.me.history.won} `}</span>
          </span>
        )}
        {isScored(game) && <b>{score}</b>}
      </span>{" "}
      {game.hasReplay && (
        <>
          <ToolLink href={`/r/${replay}`} icon="resume" label={t.replay.title} />
          {hasReview(game) && <ToolLink href={reviewUrl(replay)} icon="review" label={t.me.history.review} />}
        </>
      )}
    </li>
  );
}
