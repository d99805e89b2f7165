import type { JSX } from "hono/jsx/jsx-runtime";
import type { ClosedReplay, OpenReplay } from "../../core/play/replay.ts";
import { hasReview } from "../../core/puzzles.ts";
import { Board } from "../board/board.tsx";
import { Aside } from "../game/game.tsx";
import { Hud } from "../game/hud.tsx";
import { isScored } from "../game/scoring.ts";
import { FILES } from "../files.ts";
import { sheetsOf } from "../game/sheets.ts";
import { Arena, Shell } from "../game/shell.tsx";
import { ComplaintControl } from "../moderation/complaint.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { LanguageSwitch } from "../parts/language_picker.tsx";
import { type Shared, sharedAddress } from "../parts/link_preview.tsx";
import { Page, ReloadWithoutScript } from "../parts/page.tsx";
import { ShareButton, SharePanel } from "../parts/share.tsx";
import { dateAndTime, dateOfDay, fullDate } from "../players/dates.ts";
import { useUi } from "../ui.ts";
import { PRESENTERS } from "../puzzles.ts";
import { reviewUrl } from "../reviews/button.tsx";
import type { WayBack } from "../rooms/back.tsx";
import { replayUrl } from "../urls.ts";

const STEP_MS = 900;

interface ReplayProps {
  id: string;
  replay: OpenReplay;
  /** Whether it goes on to the next move by itself. */
  playing: boolean;
  /** The owner watches under `/admin`, since the public address may not have opened. */
  forOwner?: boolean;
}

/** The address of the same replay at another move. */
function urlAt({ id, forOwner }: ReplayProps, move: number, playing = false): string {
  return (forOwner ? "/admin" : "") + replayUrl(id, move, playing);
}

export function ReplayPage(props: ReplayProps & WayBack): JSX.Element {
  const { id, replay: { scene, name, privateUntil }, playing } = props;
  const ui = useUi(), { t } = ui, presenter = PRESENTERS[scene.puzzle];
  const words = t.replay;
  const mode = presenter.title(t, scene), shared = sharedOf(props);
  return (
    <Page
      title={words.of(mode)}
      subject={name}
      tools={!props.forOwner && (
        <>
          {hasReview(scene) && <ReviewTool id={id} />} <ShareButton title={words.share} icon="share" />
        </>
      )}
      description={shared.words(t).description}
      shared={shared}
      layout="play"
      dated
      back={props.forOwner ? "/admin/queue" : props.room}
      sheets={[FILES.pages, ...sheetsOf(ui, presenter, scene)]}
      here={urlAt(props, scene.step)}
      head={playing && <ReloadWithoutScript afterMs={STEP_MS} url={urlAt(props, scene.step + 1, true)} />}
    >
      <Arena>
        <Replay {...props} />
      </Arena>
      <SharePanel
        title={words.share}
        address={sharedAddress(ui, shared)}
        note={props.replay.sealed
          ? t.playNow.sealed
          : privateUntil
          ? words.opensAt(dateAndTime(ui, privateUntil))
          : words.shareNote}
      />
    </Page>
  );
}

function sharedOf({ id, replay: { scene, finalScore, moves, name } }: ReplayProps): Shared {
  return {
    path: `/r/${id}`,
    words(t) {
      const mode = PRESENTERS[scene.puzzle].title(t, scene);
      return {
        title: [name, t.replay.of(mode)].filter(Boolean).join(" · "),
        description: isScored(scene)
          ? t.replay.description(mode, finalScore, moves)
          : t.challenges.unsolved(mode),
      };
    },
  };
}

function ReviewTool({ id }: { id: string }): JSX.Element {
  const { title } = useUi().t.review;
  return (
    <a class="tool" href={reviewUrl(id)} rel="nofollow" title={title}>
      <Icon name="review" /> <span class="unseen">{title}</span>
    </a>
  );
}

/** The answer to a step. The language switch lies outside `#game`, and is brought along out of band. */
export function ReplayFragment(props: ReplayProps): JSX.Element {
  return (
    <>
      <Replay {...props} />
      <LanguageSwitch here={urlAt(props, props.replay.scene.step)} outOfBand />
    </>
  );
}

function Replay(props: ReplayProps): JSX.Element {
  const { t } = useUi(), { id, replay, playing, forOwner } = props;
  const { scene, moves, toBeat } = replay;
  const { view, step } = scene, presenter = PRESENTERS[scene.puzzle];
  const words = t.replay;
  const at = (move: number, play = false): string => urlAt(props, Math.max(0, Math.min(move, moves)), play);
  return (
    <Shell presenter={presenter} scene={scene}>
      <Hud presenter={presenter} scene={{ ...scene, toBeat }} live={false} />
      <div class="stage">
        <Board presenter={presenter} view={view} name="board" step={step} />
        <Aside presenter={presenter} scene={scene} />
      </div>
      {step === moves && scene.finished && <Credits {...props} />}
      <Scrubber path={at(0).split("?")[0]} step={step} moves={moves} playing={playing} />
      <div class="controls stepper" hx-replace-url:inherited="true">
        <Step id="first" url={at(0)} icon="first" label={words.first} />
        <Step id="key-ARROWLEFT" url={at(step - 1)} icon="back" label={words.previous} />
        {playing
          ? <Step id="toggle" url={at(step)} icon="pause" label={words.pause} />
          : <Step id="toggle" url={at(step < moves ? step + 1 : 0, true)} icon="resume" label={words.play} />}
        <Step id="key-ARROWRIGHT" url={at(step + 1)} icon="forward" label={words.next} />
        <Step id="last" url={at(moves)} icon="last" label={words.last} />
        {scene.finished && !forOwner && !props.replay.sealed && (
          <NewGame fields={{ replay: id }} class="button primary">{words.tryIt}</NewGame>
        )}
        {playing && (
          <span
            id={`autoplay-${step}`}
            hx-get={at(step + 1, true)}
            hx-trigger={`load delay:${STEP_MS}ms`}
            hidden
          >
          </span>
        )}
      </div>
    </Shell>
  );
}

/** How the game ended, and whose it was. */
function Credits({ id, replay: { scene, name, at }, forOwner }: ReplayProps): JSX.Element {
  const ui = useUi(), { t } = ui;
  const { status, score } = scene.view, ending = status === "won" ? t.notices.won : t.notices.over;
  return (
    <div class="panel credits">
      <b>{isScored(scene) ? ending(score) : PRESENTERS[scene.puzzle].verdict(t, scene).title}</b>{" "}
      <div class="muted row-tools">
        <span>
          <bdi>{name || t.scores.anonymous}</bdi> · {fullDate(ui, at)}
          {scene.overdue && ` · ${t.daily.ofDate(dateOfDay(ui, scene.day))}`}
        </span>
        {!forOwner && (
          <ComplaintControl target={{ replay: id }} named={name !== ""} back={replayUrl(id, scene.step)} />
        )}
      </div>
    </div>
  );
}

function Step(
  { id, url, icon, label }: { id: string; url: string; icon: string; label: string },
): JSX.Element {
  return (
    <a id={id} class="button" href={url} hx-get={url} title={label}>
      <Icon name={icon} /> <span class="unseen">{label}</span>
      <br />
    </a>
  );
}

function Scrubber(
  { path, step, moves, playing }: { path: string; step: number; moves: number; playing: boolean },
): JSX.Element {
  const { t } = useUi();
  const words = t.replay;
  return (
    <form
      id="scrubber"
      class="notice scrubber"
      action={path}
      hx-get={path}
      hx-trigger="change, submit"
      hx-replace-url="true"
    >
      <label for="move" aria-live={playing ? "off" : "polite"}>{words.move(step, moves)}</label>
      <input id="move" name="move" type="range" min="0" max={moves} value={step} />
      <button type="submit" class="button unscripted">{words.go}</button>
    </form>
  );
}

export function ClosedReplayPage(
  { id, replay, room }: { id: string; replay: ClosedReplay } & WayBack,
): JSX.Element {
  const ui = useUi(), { t } = ui;
  const words = t.replay;
  const moment = replay.waitsFor === "day" && replay.notBefore !== null &&
    dateAndTime(ui, replay.notBefore);
  return (
    <Page title={words.title} here={`/r/${id}`} back={room} dated>
      <section class="panel">
        <span class="emblem">
          <Icon name="daily" />
        </span>
        <h2>{words.closed}</h2>
        {moment && <p>{words.opensAt(moment)}</p>}
        {replay.waitsFor === "round" && <p>{words.opensAfterRound}</p>}
        {replay.waitsFor === "seal" && <p>{t.playNow.sealed}</p>}
        {!replay.finished && <p>{words.opensAtEnd}</p>}
        <a class="button primary" href={moment ? "/daily" : "/"}>
          {moment ? t.daily.title : t.nav.menu}
        </a>
      </section>
    </Page>
  );
}
