import type { JSX } from "hono/jsx/jsx-runtime";
import { findPath, type Pair } from "../../core/link/path.ts";
import type { LinkAssessment } from "../../core/link/review/reviewer.ts";
import type { LinkView } from "../../core/link/view.ts";
import { placeOf } from "../board/cell.tsx";
import type { Catalogue } from "../messages/en.ts";
import type { Coach, Lesson } from "../reviews/coach.ts";
import type { Mark } from "../reviews/marks.tsx";

export const linkCoach: Coach<LinkAssessment, LinkView> = {
  summary,
  graph: (t, { waits, usualMs, longestMs }) =>
    longestMs === 0 ? null : {
      title: t.review.link.graph,
      spoken: t.review.link.graphSays(duration(t, usualMs), duration(t, longestMs)),
      shape: "bars",
      values: waits,
      first: 0,
      top: longestMs,
      topLabel: duration(t, longestMs),
    },
  lesson,
  noMoments: (t) => t.review.link.nothing,
};

function summary(t: Catalogue, { pairs, usualMs, longestMs, winnable }: LinkAssessment): JSX.Element {
  const words = t.review.link;
  const times = [[words.usualWait, duration(t, usualMs)], [words.longestWait, duration(t, longestMs)]];
  return (
    <>
      <dl class="waits">
        {[[words.pairs, pairs], ...longestMs > 0 ? times : []].map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {winnable && <p>{words.winnable}</p>}
    </>
  );
}

function lesson(t: Catalogue, moment: LinkAssessment["moments"][number], view: LinkView): Lesson<LinkView> {
  const { board } = view, words = t.review.link;
  const link = (role: Mark["role"], name: string, [a, b]: Pair): Mark => ({
    role,
    shape: "pair",
    path: findPath(board, a, b)!,
    name,
    spoken: words.picture(name, placeOf(t, board.cols, a), placeOf(t, board.cols, b)),
  });
  if (moment.verdict === "lost") {
    return {
      title: words.lostTitle,
      tone: "blunder",
      sentence: view.endgame ? words.lostForGood : words.lost,
      view: { ...view, hint: { pair: moment.better, winnable: "yes" } },
      marks: [link("made", words.played, moment.played), link("marked", words.better, moment.better)],
    };
  }
  const { ms, until, open, pair } = moment, wait = duration(t, ms);
  return {
    title: words.slowTitle,
    tone: "inaccuracy",
    sentence: words.slow[until](wait, open),
    view: { ...view, hint: { pair, winnable: "unknown" } },
    marks: [link("marked", words.open, pair)],
  };
}

/** A wait in words. Under ten seconds it has tenths, since short waits would otherwise look equal. */
function duration({ review: { link: words } }: Catalogue, ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 10) return words.seconds(Math.max(1, Math.round(ms / 100)) / 10);
  return seconds < 120 ? words.seconds(seconds) : words.minutes(Math.floor(seconds / 60), seconds % 60);
}
