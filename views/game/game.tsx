import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import type { Screen } from "../../core/play/screens.ts";
import { Board, type BoardProps } from "../board/board.tsx";
import { TimelineBar } from "../challenges/timeline.tsx";
import { dateOfDay } from "../players/dates.ts";
import { type Ui, useUi } from "../ui.ts";
import { Controls } from "./controls.tsx";
import { Cover } from "./cover.tsx";
import { Hud } from "./hud.tsx";
import { messageOf, Notice } from "./notice.tsx";
import type { Message, Presenter } from "./presenter.ts";
import { isScored } from "./scoring.ts";
import { Shell } from "./shell.tsx";
import { Spotlight } from "./spotlight.tsx";

/** A first game keeps its instruction for this many moves. */
const INSTRUCTED_MOVES = 3;
/** A paused game may be resumed on another screen. */
const PAUSE_POLL = "5s";

export interface GameProps {
  presenter: Presenter;
  url: string;
  scene: Scene;
  screen: Screen;
  /** Why the last click did not count. */
  missed?: string;
  /** The panel of a game, or a level, that has ended. */
  result?: JSX.Element;
}

/** The whole of `#game`. The board is one plain form, which htmx posts if JavaScript is on. */
export function Game(props: GameProps): JSX.Element {
  const { presenter, url, scene, result } = props;
  const ui = useUi(), message = gameMessage(ui, props);
  return (
    <Shell presenter={presenter} scene={scene} notice={message.notice}>
      <Hud presenter={presenter} scene={scene} live />
      <TimelineBar scene={scene} />
      <GameNotice {...props} message={message} />
      {result}
      <form id="play" class="bare" method="post" action={url} hx-post={url}>
        <ScreenField {...props} />
        <EditionField scene={scene} />
        <div class="stage">
          <Board
            {...boardOf(props)}
            cover={<Cover presenter={presenter} scene={scene} />}
          />
          <Onlookers presenter={presenter} scene={scene} />
          <Aside presenter={presenter} scene={scene} />
          <Spotlight presenter={presenter} scene={scene} />
        </div>
        {!result && <Controls buttons={presenter.buttons(ui.t, scene)} controls={scene.controls} />}
      </form>
      <Refresher url={url} scene={scene} />
    </Shell>
  );
}

export function boardOf({ presenter, scene: { view, step } }: GameProps): BoardProps {
  return { presenter, view, name: "board", step, playable: true };
}

export function gameMessage(ui: Ui, { presenter, scene, missed, result }: GameProps): Message {
  const message = messageOf(ui, presenter, scene.view, { missed, canUndo: scene.canUndo });
  if (!result) return message;
  const { title, happy } = presenter.verdict(ui.t, scene), heard = isScored(scene) ? message.heard : title;
  if (scene.view.status === "won") return { ...message, heard };
  // Play no sound at the end of a race. The room plays it, since only the room knows who won.
  return { ...message, heard, sound: scene.match ? undefined : happy ? "win" : message.sound };
}

export function GameNotice(
  { presenter, scene, result, message }: GameProps & { message: Message },
): JSX.Element {
  const ui = useUi(), { t } = ui, { view, first, step, overdue, practice } = scene;
  const reminder = view.status === "playing" &&
    (presenter.reminder?.(scene) ??
      (first && step < INSTRUCTED_MOVES &&
        (presenter.instruction?.(scene.mode) ?? t[view.puzzle].instruction)));
  const idle = !overdue || result
    ? reminder
    : practice
    ? reminder || t.daily.ofDate(dateOfDay(ui, scene.day))
    : t.notices.overdue;
  return (
    <Notice
      name="notice"
      turn={result ? view.status : message.turn ?? scene.revision}
      message={message}
      idle={idle}
    />
  );
}

/** Tells the server which page a click came from, and which revision that page showed when the player clicked. */
export function ScreenField({ screen: { id, firstRevision }, scene }: GameProps): JSX.Element {
  return (
    <input
      id="seen"
      type="hidden"
      name="seen"
      value={`${id}.${firstRevision}.${scene.revision}`}
    />
  );
}

/** Open pages and unsent posts of earlier releases call this field `layouts`, so it keeps that name. */
export function EditionField({ scene }: { scene: Scene }): JSX.Element {
  return <input id="edition" type="hidden" name="layouts" value={scene.view.edition} />;
}

export function Onlookers({ presenter, scene }: { presenter: Presenter; scene: Scene }): JSX.Element {
  return <>{presenter.Onlookers && <presenter.Onlookers scene={scene} />}</>;
}

export function Aside({ presenter, scene }: { presenter: Presenter; scene: Scene }): JSX.Element {
  return <>{presenter.Aside && <presenter.Aside scene={scene} />}</>;
}

/** Asks for the game once, at the moment when it will change by itself. A running game does not poll. */
function Refresher({ url, scene: { alarm, now, view } }: { url: string; scene: Scene }): JSX.Element {
  const when = alarm !== null
    ? `, load delay:${alarm - now}ms`
    : view.status === "paused"
    ? `, every ${PAUSE_POLL}`
    : "";
  return <span id="refresher" hx-get={url} hx-trigger={`refresh${when}`} hx-include="#seen" hidden></span>;
}
