import type { JSX } from "hono/jsx/jsx-runtime";
import { type Board, pointOf } from "../../core/base/grid.ts";
import type { Move } from "../../core/lines/advisor/moves.ts";
import { GRADES, WASTED_TURN_COST } from "../../core/lines/review/grades.ts";
import type { CostlyMoment, LinesAssessment } from "../../core/lines/review/reviewer.ts";
import type { LinesView } from "../../core/lines/view.ts";
import { placeOf } from "../board/cell.tsx";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { Pieces } from "../parts/pieces.tsx";
import type { Coach, Lesson } from "../reviews/coach.ts";
import type { Mark } from "../reviews/marks.tsx";

export const linesCoach: Coach<LinesAssessment, LinesView> = {
  summary,
  graph: ({ review: { lines: words } }, { safety, first }) => ({
    title: words.graph,
    spoken: words.graphSays(safety[0], Math.min(...safety), safety[safety.length - 1]),
    shape: "area",
    values: safety,
    first,
    top: 100,
    topLabel: "100%",
  }),
  lesson,
  noMoments: (t) => t.review.lines.flawless,
};

function summary(t: Catalogue, { accuracy, grades, first }: LinesAssessment, moves: number): JSX.Element {
  const words = t.review.lines;
  return (
    <>
      <div class="scorecard">
        <p class="accuracy" style={cssVariables({ share: `${accuracy}%` })}>
          <b>{accuracy}%</b> <small>{words.accuracy}</small>
        </p>
        <dl class="grades">
          {GRADES.map((grade) => (
            <div class={grade} style={cssVariables({ share: (grades[grade] / (moves - first)).toFixed(2) })}>
              <dt>{words.grades[grade]}</dt>
              <dd>{grades[grade]}</dd>
            </div>
          ))}
        </dl>
      </div>
      {first > 0 && <p>{words.lastTurns(moves - first, moves)}</p>}
    </>
  );
}

function lesson(t: Catalogue, moment: CostlyMoment, view: LinesView): Lesson<LinesView> {
  const { made, better, reason, grade, cost } = moment, { board, next } = view, words = t.review.lines;
  return {
    title: words.grades[grade],
    tone: grade,
    sentence: words.faults[reason],
    cost: reason === "fatal" ? words.costTheGame : words.cost(wastedTurns(cost)),
    view: { ...view, hint: { ...better, reason: "position" } },
    marks: [arrowOf(t, board, "made", words.made, made), arrowOf(t, board, "marked", words.better, better)],
    aside: (
      <span class="upcoming">
        {words.next} <Pieces puzzle="lines" kinds={next} />
        <span class="unseen">{next.map((color) => t.lines.pieces[color - 1].name).join(" ")}</span>
      </span>
    ),
  };
}

/** A move as an arrow over the board. `name` is what the legend calls it. */
export function arrowOf(
  t: Catalogue,
  board: Board,
  role: Mark["role"],
  name: string,
  { from, to }: Move,
): Mark {
  return {
    role,
    shape: "arrow",
    path: [pointOf(board, from), pointOf(board, to)],
    name,
    spoken: t.review.lines.picture(name, placeOf(t, board.cols, from), placeOf(t, board.cols, to)),
  };
}

/** A cost in the unit that players are told, to one decimal place. */
function wastedTurns(cost: number): number {
  return Math.round(10 * cost / WASTED_TURN_COST) / 10;
}
