import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { DoneReview, OpenReview, WorkingReview } from "../../core/reviews/review.ts";
import css from "../../static/css/review.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page, ReloadWithoutScript } from "../parts/page.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { BackToRoom, type WayBack } from "../rooms/back.tsx";
import { useUi } from "../ui.ts";
import { reviewUrl } from "./button.tsx";
import { Graph } from "./graph.tsx";
import { MARKS_SHEET } from "./marks.tsx";
import { MomentCard } from "./moment.tsx";
import { COACHES } from "./puzzles.ts";

const SHEET = styleSheet("review.css", css);

interface Props<R = OpenReview> {
  /** The replay's. */
  id: string;
  review: R;
  /** Shown between a finished review's overview and its moments. */
  offer?: Child;
}

export function ReviewPage({ id, review, offer, room }: Props & WayBack): JSX.Element {
  const ui = useUi(), { t } = ui, { setup } = review, presenter = PRESENTERS[setup.puzzle];
  const mode = presenter.title(t, setup);
  return (
    <Page
      title={t.review.of(mode)}
      description={t.review.description(mode)}
      sheets={[
        ...presenter.sheets(ui, setup.mode, setup.options),
        ...presenter.boardSheets?.() ?? [],
        MARKS_SHEET,
        SHEET,
      ]}
      here={reviewUrl(id)}
      back={room}
      head={review.state === "working" && (
        <ReloadWithoutScript
          afterMs={restMs(review)}
          url={reviewUrl(id)}
        />
      )}
    >
      <BackToRoom room={room} />
      <Review id={id} review={review} offer={offer} />
    </Page>
  );
}

/** The answer to a poll. It also clears the alert, which may hold an earlier poll's error. */
export function ReviewFragment(props: Props): JSX.Element {
  return (
    <>
      <Review {...props} />
      <hx-partial hx-target="#alert" hx-swap="innerHTML"></hx-partial>
    </>
  );
}

function Review({ id, review, offer }: Props): JSX.Element {
  return review.state === "working"
    ? <Working id={id} review={review} />
    : <Done id={id} review={review} offer={offer} />;
}

/**
 * Shows the progress, and asks for its own replacement after a delay, so polling stops once the review is done. The
 * `every` trigger retries after an error, which replaces nothing.
 */
function Working({ id, review }: Props<WorkingReview>): JSX.Element {
  const words = useUi().t.review, percent = Math.floor(100 * review.progress);
  return (
    <div
      id="review"
      data-state="working"
      hx-get={reviewUrl(id)}
      hx-trigger={`load delay:${restMs(review)}ms, every 3s`}
      hx-sync="this:drop"
      hx-swap="outerHTML"
    >
      <section class="card working">
        <Icon name="review" />
        <h2 id="working">{words.working}</h2>
        <progress max="100" value={percent} aria-labelledby="working">{percent}%</progress>
        <p class="muted">{review.stalled ? words.busy : `${percent}%`}</p>
        <a class="button unscripted" href={reviewUrl(id)}>{words.refresh}</a>
      </section>
    </div>
  );
}

/** Each poll does the next part of the work, so the next follows at once unless the worker needs a rest. */
function restMs({ stalled }: WorkingReview): number {
  return stalled ? 2000 : 50;
}

function Done({ id, review, offer }: Props<DoneReview>): JSX.Element {
  const { t } = useUi(), words = t.review;
  const { setup, assessment, views, moves, finished, playable } = review, coach = COACHES[setup.puzzle];
  const lessons = assessment.moments.map((moment, i) => coach.lesson(t, moment, views[i]));
  const pins = assessment.moments.map(({ move }, i) => ({ move, tone: lessons[i].tone }));
  const graph = moves > 0 && coach.graph(t, assessment);
  return (
    <div id="review" data-state="done" data-accuracy={assessment.accuracy}>
      <section class="card overview">
        {moves > 0 ? coach.summary(t, assessment, moves) : <p>{words.noMoves}</p>}
        {graph && <Graph data={graph} pins={pins} />}
        {!finished && <p>{words.underWay}</p>}
        {moves > 0 && lessons.length === 0 && <p>{coach.noMoments(t)}</p>}
      </section>
      {offer}
      {assessment.moments.map((moment, i) => (
        <MomentCard replay={id} number={i + 1} moment={moment} lesson={lessons[i]} playable={playable} />
      ))}
      <footer class="card">
        <a class="button" href={`/r/${id}`}>{words.replay}</a>
        {playable && <NewGame fields={{ replay: id }}>{words.tryAgain}</NewGame>}
        {playable && lessons.length > 0 && <p class="muted">{words.unranked}</p>}
      </footer>
    </div>
  );
}
