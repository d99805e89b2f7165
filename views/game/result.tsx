import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { MAX_NAME_LENGTH } from "../../core/players/names.ts";
import type { Outcome } from "../../core/players/outcome.ts";
import { PUZZLES } from "../../core/puzzles.ts";
import { SeeResults } from "../challenges/actions.tsx";
import type { Catalogue } from "../messages/en.ts";
import { Confetti } from "../parts/confetti.tsx";
import { Copyable, faultAttributes, FieldError, NewGame, type Rejected } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { belowTheTop } from "../parts/place.ts";
import { useUi } from "../ui.ts";
import { archiveUrl, scoresUrl, weekUrl } from "../urls.ts";
import { DayComparison } from "./day_comparison.tsx";
import type { Presenter } from "./presenter.ts";
import { isScored } from "./scoring.ts";
import { dailySummary } from "./summary.ts";

export interface ResultProps {
  presenter: Presenter;
  scene: Scene;
  outcome: Outcome;
  url: string;
  rejected?: Rejected;
  /** More things to do with a finished game: each a `.button` with an icon and a word or two. */
  children?: Child;
}

/** Stays over the board until the player moves on: after a game, and between levels. */
export function Result(props: ResultProps): JSX.Element {
  const { presenter, scene, outcome, url, children } = props;
  const ui = useUi(), { t } = ui;
  const { view, finished, toBeat } = scene, scored = isScored(scene);
  const { title, happy, account, practiceNote = t.result.practice } = presenter.verdict(t, scene);
  return (
    <div id="result" class={happy ? "result happy" : "result"}>
      <section class="panel" aria-labelledby="verdict">
        <span class="emblem">
          <Icon name={happy ? "trophy" : "resign"} />
        </span>
        <h2 id="verdict" tabindex={-1}>{title}</h2>
        {scored && (
          <p class="total">
            <b>{view.score}</b> {t.result.points(view.score)}
          </p>
        )}
        {presenter.trophies?.(scene)}
        {account.some(Boolean) && <p class="muted">{account.filter(Boolean).join(" · ")}</p>}
        {scene.practice
          ? <p class="muted practice-note">{practiceNote}</p>
          : outcome.own && <PersonalBest scene={scene} title={title} />}
        {scored && toBeat !== null && finished && <p>{t.result.challenge(view.score, toBeat)}</p>}
        {outcome.dayComparison && (
          <DayComparison comparison={outcome.dayComparison} lost={PUZZLES[scene.puzzle].canBeWon && !happy} />
        )}
        <Place {...props} />
        {outcome.own && outcome.needsMove && <p id="needs-move" class="muted">{t.daily.needsMove}</p>}
        {scene.day > 0 && <Copyable text={dailySummary(ui, presenter, scene, outcome.streak)} />}
        {presenter.rewards && outcome.rewards.length > 0 && (
          <presenter.rewards.Earned rewards={outcome.rewards} url={url} />
        )}
        <div class="actions">
          {scene.challenge
            ? <SeeResults challenge={scene.challenge} />
            : presenter.onward?.(scene, url) ?? (
              <NewGame fields={outcome.again} class="button primary">
                {againLabel(t, props)}
              </NewGame>
            )}
        </div>
        {finished && (
          <div class="more">
            <a class="button" href={`/r/${outcome.replay}`}>
              <Icon name="eye" /> {t.replay.title}
            </a>{" "}
            {children} {scene.overdue && (
              <a class="button" href={archiveUrl(scene)}>
                <Icon name="daily" /> {t.daily.archive.title}
              </a>
            )}{" "}
            <a class="button" href="/">
              <Icon name="puzzle" /> {t.nav.menu}
            </a>
          </div>
        )}
      </section>
      {happy && <Confetti />}
    </div>
  );
}

function againLabel({ daily, result }: Catalogue, { presenter, scene, outcome }: ResultProps): string {
  if (!scene.day) return result.again;
  if (!outcome.own) return daily.play;
  return presenter.isUsuallyRanked(scene) ? daily.again : result.again;
}

function PersonalBest({ scene, title }: { scene: Scene; title: string }): JSX.Element | null {
  const { result } = useUi().t, { view, facts, best, counts } = scene;
  if (best === 0) return null;
  const [words, beaten] = isScored(scene)
    ? [result, view.score > best]
    : [result.attempts, facts.attempts < best];
  if (!counts || !beaten) return <p class="muted best">{words.best(best)}</p>;
  return (
    <p class="best">
      {title !== result.record && <b>{result.record}</b>} {words.beatBest(best)}
    </p>
  );
}

function Place({ presenter, scene, outcome, url, rejected }: ResultProps): JSX.Element {
  const { t } = useUi();
  const { place, own, name } = outcome;
  if (scene.held) return <p id="held" class="muted">{t.scores.held}</p>;
  const missedOut = scene.finished && !scene.ranked && !scene.challenge && presenter.isUsuallyRanked(scene);
  if (!place) return <>{missedOut && <p class="muted">{t.result.unranked}</p>}</>;
  const { leaderboard, rank, score, betterThan, fromThisGame, week } = place;
  const rankOfBest = own ? t.result.rankOfBest : t.result.rankOfTheirBest;
  return (
    <>
      <p class="place">
        <a href={`${scoresUrl(leaderboard, scene.day)}#${rank ? `rank-${rank}` : "own-place"}`}>
          {!rank ? belowTheTop(t, place, own) : fromThisGame ? t.result.rank(rank) : rankOfBest(rank, score)}
        </a>
      </p>
      {rank && betterThan > 0 && fromThisGame && !scene.day && (
        <p id="better-than" class="muted">{t.scores.betterThan(betterThan)}</p>
      )}
      {week && !fromThisGame && (
        <p id="best-of-week">
          <a href={weekUrl(leaderboard, week)}>{t.scores.enteredWeek}</a>
        </p>
      )}
      {(fromThisGame || week) && (scene.finished || !name) && (
        <NameForm outcome={outcome} url={url} rejected={rejected} />
      )}
    </>
  );
}

/**
 * The name has a form of its own, so that Enter saves it and presses no other button. Leaving the field saves it too. A
 * refusal is shown beside the field, not in the alert.
 */
function NameForm(
  { outcome: { name, own }, url, rejected }: Pick<ResultProps, "outcome" | "url" | "rejected">,
): JSX.Element {
  const { t } = useUi();
  if (name && !own) return <p id="naming" role="status">{t.result.gameListedAs(name)}</p>;
  return (
    <form
      id="naming"
      class="naming"
      method="post"
      action={url}
      hx-post={url}
      hx-trigger="submit, change"
      hx-include="#seen"
      hx-config="keepalive:true"
      {...{ "hx-status:400": "target:#name-error" }}
    >
      <input type="hidden" name="do" value="name" />
      <label for="name" aria-live="polite">
        {name ? t.result.listedAs(name) : t.result.askName(MAX_NAME_LENGTH)}
      </label>
      <input
        id="name"
        name="name"
        value={rejected?.typed.get("name") ?? name}
        autocomplete="nickname"
        {...faultAttributes("name", rejected)}
      />
      <button type="submit" class="button">{t.result.saveName}</button>
      <div id="name-error" role="alert">
        <FieldError name="name" rejected={rejected} />
      </div>
    </form>
  );
}
