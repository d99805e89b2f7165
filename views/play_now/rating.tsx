import type { JSX } from "hono/jsx/jsx-runtime";
import { ladderName } from "../../core/play_now/ladder.ts";
import { CAP, isProvisional, PROVISIONAL_RACES, rankOf } from "../../core/play_now/rating.ts";
import { PUZZLE_NAMES, type PuzzleName } from "../../core/puzzles.ts";
import type { PlayerRating, Rating, Ratings } from "../../core/store/ratings.ts";
import css from "../../static/css/ratings.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { cssVariables } from "../board/style.ts";
import { useUi } from "../ui.ts";
import { scoresUrl } from "../urls.ts";

export const RATINGS_SHEET = styleSheet("ratings.css", css);

const CHART = { width: 240, height: 60, margin: 5 };

export function RankBadge({ points }: { points: number }): JSX.Element {
  const { name } = rankOf(points).rank;
  return <span class={`rank-badge ${name}`}>{useUi().t.playNow.ranks[name]}</span>;
}

/** A rating with the way to the next rank. With `before`, also what the last race did to it. */
export function RatingMeter({ rating, before }: { rating: Rating; before?: number }): JSX.Element {
  const words = useUi().t.playNow, { points, races } = rating, { rank, next } = rankOf(points);
  const change = points - (before ?? points), isPromoted = before !== undefined && before < rank.from;
  const notes = [
    isPromoted && words.promoted,
    next ? words.toNext(next.from - points, words.ranks[next.name]) : words.topRank,
    isProvisional(rating) && words.provisionalFor(PROVISIONAL_RACES - races),
    points === CAP && words.capped,
  ];
  return (
    <div class="rating-meter">
      <p>
        <RankBadge points={points} /> <span class="unseen">{words.rating}</span> <b>{points}</b>{" "}
        {before !== undefined && (
          <span class={change < 0 ? "change down" : "change"}>
            {`${change < 0 ? "−" : "+"}${Math.abs(change)}`}
          </span>
        )}
      </p>
      {next && (
        <div
          class="way"
          style={cssVariables({ filled: ((points - rank.from) / (next.from - rank.from)).toFixed(2) })}
        >
        </div>
      )}
      <small>{notes.filter(Boolean).join(" · ")}</small>
    </div>
  );
}

/** For /me. It shows nothing until the first rated race. */
export function RatingCards({ ratings }: { ratings: Ratings }): JSX.Element | null {
  const rated = PUZZLE_NAMES.filter((puzzle) => ratings[puzzle]);
  if (rated.length === 0) return null;
  return (
    <div class="rating-cards">
      {rated.map((puzzle) => <RatingCard puzzle={puzzle} rating={ratings[puzzle]} />)}
    </div>
  );
}

function RatingCard({ puzzle, rating }: { puzzle: PuzzleName; rating: PlayerRating }): JSX.Element {
  const { t } = useUi(), words = t.playNow;
  return (
    <section class="card" data-ladder={ladderName(puzzle)} data-rating={rating.points}>
      <h2>{words.ratingIn(t[puzzle].name)}</h2>
      <RatingMeter rating={rating} />
      {rating.recent.length > 1 && <Chart points={rating.recent.map(([, points]) => points)} />}
      <a href={scoresUrl(ladderName(puzzle))}>{words.ladder.link(rating.races)}</a>
    </section>
  );
}

function Chart({ points }: { points: readonly number[] }): JSX.Element {
  const { width, height, margin } = CHART, low = Math.min(...points), high = Math.max(...points);
  const corners = points.map((value, race) => [
    Math.round(margin + (width - 2 * margin) * race / (points.length - 1)),
    Math.round(height - margin - (height - 2 * margin) * (value - low) / (high - low || 1)),
  ]);
  const label = useUi().t.playNow.chart(points.length, low, high), [x, y] = corners.at(-1)!;
  return (
    <figure class="rating-chart">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <polyline points={corners.join(" ")} />
        <circle cx={x} cy={y} r="4" />
      </svg>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
