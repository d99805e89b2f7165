import type { JSX } from "hono/jsx/jsx-runtime";
import type { LinesView } from "../../core/lines/view.ts";
import { viewOf } from "../../core/lines_trainer/board.ts";
import { type Outlook, SITTING_LENGTH } from "../../core/lines_trainer/deck.ts";
import type { Exercise } from "../../core/lines_trainer/records.ts";
import type { Screen } from "../../core/play/screens.ts";
import { Board } from "../board/board.tsx";
import { cssVariables } from "../board/style.ts";
import { messageOf, Notice } from "../game/notice.tsx";
import { Arena } from "../game/shell.tsx";
import { Preview } from "../lines/preview.tsx";
import { ROUTES_SHEET } from "../lines/routes.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page, ToolLink } from "../parts/page.tsx";
import { SoundButton } from "../parts/sound.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { Marks, MARKS_SHEET } from "../reviews/marks.tsx";
import { useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";
import { TRAINER_SHEET } from "./sheet.ts";
import { Verdict, verdictOf } from "./verdict.tsx";

interface ExerciseProps {
  exercise: Exercise;
  /** Null until it is answered. */
  outlook: Outlook | null;
  url: string;
  screen: Screen;
}

export function ExercisePage({ path, ...props }: ExerciseProps & { path: string }): JSX.Element {
  const ui = useUi(), { t } = ui, { landing } = viewOf(props.exercise);
  const sheets = [
    ...PRESENTERS.lines.sheets(ui),
    ...landing ? [ROUTES_SHEET] : [],
    MARKS_SHEET,
    TRAINER_SHEET,
  ];
  const tools = (
    <>
      <SoundButton back={path} />{" "}
      <ToolLink href={`${leadingBack("/help", path)}#trainer`} icon="help" label={t.help.title} />{" "}
      <ToolLink href={leadingBack("/settings", path)} icon="settings" label={t.settings.title} />
    </>
  );
  return (
    <Page title={t.trainer.title} layout="play" here={path} sheets={sheets} tools={tools}>
      <Arena url={props.url}>
        <ExerciseGame {...props} />
      </Arena>
    </Page>
  );
}

/** An exercise's `#game`. It has a game's form and attributes, so the script and programs play it as they play a game. */
export function ExerciseGame({ exercise, outlook, url, screen }: ExerciseProps): JSX.Element {
  const ui = useUi(), { t } = ui, { answer, revision } = exercise, presenter = PRESENTERS.lines;
  const view = viewOf(exercise), { board } = view, { rows, cols } = board;
  const verdict = answer && verdictOf(t, view, answer);
  const message = verdict?.message ?? messageOf(ui, presenter, view);
  const shown: LinesView = { ...view, hint: verdict?.marked ?? null };
  return (
    <div
      id="game"
      class={answer?.last ? "game lines-game trainer summed-up" : "game lines-game trainer"}
      style={cssVariables({ rows, cols })}
      data-status={view.status}
      data-rows={rows}
      data-cols={cols}
      data-score={view.score}
      data-next={view.next.join(" ")}
      data-source={exercise.own ? "own" : "set"}
      data-notice={message.notice}
      data-verdict={verdict?.name}
    >
      <Sitting exercise={exercise} />
      <form id="play" class="bare" method="post" action={url} hx-post={url}>
        <input
          id="seen"
          type="hidden"
          name="seen"
          value={`${screen.id}.${screen.firstRevision}.${revision}`}
        />
        <div class="stage">
          <div class="marked-board">
            <Board presenter={presenter} view={shown} name="board" step={0} playable />
            {verdict && <Marks board={board} marks={verdict.marks} />}
          </div>
          <Preview scene={{ view }} />
        </div>
      </form>
      <div class="coaching">
        <Notice name="notice" turn={revision} message={message} />
        {verdict && outlook
          ? <Verdict verdict={verdict} last={answer.last} outlook={outlook} sitting={exercise.sitting} />
          : <Task exercise={exercise} view={view} />}
      </div>
    </div>
  );
}

/** The position's number, and a mark for each answer of the sitting. */
function Sitting({ exercise: { sitting, answer } }: { exercise: Exercise }): JSX.Element {
  const words = useUi().t.trainer, number = sitting.length + (answer ? 0 : 1);
  // A sitting ends early when no more positions are due.
  const length = answer?.last ? sitting.length : SITTING_LENGTH;
  return (
    <div id="sitting" class="hud" data-position={number}>
      <b>{words.position(number, length)}</b>{" "}
      <ol class="answers" aria-hidden="true">
        {sitting.map((right) => (
          <li class={right ? "right" : "wrong"}>
            <Icon name={right ? "check" : "close"} />
          </li>
        ))}
        {Array.from(
          { length: length - sitting.length },
          (_, index) => <li class={index === 0 && !answer ? "current" : undefined}></li>,
        )}
      </ol>
      {sitting.length > 0 && <span class="unseen">{words.soFar(sitting.filter(Boolean).length)}</span>}
    </div>
  );
}

function Task({ exercise: { own }, view }: { exercise: Exercise; view: LinesView }): JSX.Element {
  const words = useUi().t.trainer.task;
  return (
    <section class="lesson">
      <h2>{words.title}</h2>
      <p>{own ? words.own : words.set} {view.landing && words.lines98}</p>
      <p class="muted how">{words.how}</p>
    </section>
  );
}
