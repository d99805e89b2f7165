import type { JSX } from "hono/jsx/jsx-runtime";
import type { Moment } from "../../core/base/review.ts";
import { Board } from "../board/board.tsx";
import { cssVariables } from "../board/style.ts";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { replayUrl } from "../urls.ts";
import type { Lesson } from "./coach.ts";
import { Legend, Marks } from "./marks.tsx";

interface MomentProps {
  replay: string;
  /** From 1, as on the graph. */
  number: number;
  moment: Moment;
  lesson: Lesson;
  /** Whether to offer "Play from here". It is false for a run of levels that is under way. */
  playable: boolean;
}

/** One moment of a review: the board, an explanation, and buttons to watch it or play from there. */
export function MomentCard({ replay, number, moment, lesson, playable }: MomentProps): JSX.Element {
  const words = useUi().t.review, { move, verdict } = moment;
  return (
    <article
      class={isWide(lesson) ? "card moment" : "card moment narrow"}
      data-moment={move}
      data-verdict={verdict}
    >
      <header>
        <h2>
          <b class={`pin ${lesson.tone}`} aria-hidden="true">{number}</b> {lesson.title}{" "}
          <small>{words.move(move + 1)}</small>
        </h2>
        <p>{lesson.sentence} {lesson.cost && <b class="cost">{lesson.cost}</b>}</p>
      </header>
      <Diagram name={`moment-${number}`} lesson={lesson} />
      <footer>
        {playable && (
          <NewGame fields={{ replay, move: `${move}` }} class="button primary">
            <Icon name="resume" /> {words.playFromHere}
          </NewGame>
        )}
        <a class="button" href={replayUrl(replay, move)}>{words.watch}</a>
      </footer>
    </article>
  );
}

const isWide = ({ view: { board } }: Lesson): boolean => board.cols > board.rows;

function Diagram({ name, lesson }: { name: string; lesson: Lesson }): JSX.Element {
  const { view, marks, aside } = lesson, { board } = view, { rows, cols } = board;
  return (
    <figure class="diagram">
      <div
        class={isWide(lesson) ? "position turnable" : "position"}
        style={cssVariables({ rows, cols })}
        role="img"
        aria-label={marks.map(({ spoken }) => spoken).join(" ")}
      >
        <div inert>
          <Board presenter={PRESENTERS[view.puzzle]} view={view} name={name} step={0} />
          <Marks board={board} marks={marks} />
        </div>
      </div>
      <figcaption>
        <Legend marks={marks} /> {aside}
      </figcaption>
    </figure>
  );
}
