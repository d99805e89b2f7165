import type { JSX } from "hono/jsx/jsx-runtime";
import type { Advice } from "../../core/lines/advisor/advise.ts";
import { reasonFor } from "../../core/lines/advisor/reason.ts";
import type { Fault } from "../../core/lines/review/faults.ts";
import type { LinesView } from "../../core/lines/view.ts";
import type { Outlook } from "../../core/lines_trainer/deck.ts";
import type { Answer } from "../../core/lines_trainer/records.ts";
import type { Message } from "../game/presenter.ts";
import { arrowOf } from "../lines/review.tsx";
import type { Catalogue } from "../messages/en.ts";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Legend, type Mark } from "../reviews/marks.tsx";
import { useUi } from "../ui.ts";
import { TRAIN, TRAINER_PATH } from "./entry.tsx";

/** An answer, as the player is told it. */
export interface VerdictWords {
  readonly name: "right" | "wrong";
  /** The better move, or the player's own if that was right. */
  readonly marked: Advice;
  readonly marks: readonly Mark[];
  readonly explanation: string;
  readonly message: Message;
}

/** The sentences for these faults do not say what the better move achieves, so another follows them. */
const SILENT_ON_MERIT: readonly Fault[] = ["blockedLine", "brokeLine", "weaker"];

export function verdictOf(t: Catalogue, view: LinesView, { made, correction }: Answer): VerdictWords {
  const { board, next, landing } = view, words = t.trainer, { faults, better } = t.review.lines;
  const { from, to } = correction?.better ?? made;
  const marked = { from, to, reason: reasonFor(board, from, to, landing && { next, landing }) };
  const name = correction ? "wrong" : "right", fault = correction?.reason;
  const marks = correction
    ? [arrowOf(t, board, "made", words.yourMove, made), arrowOf(t, board, "marked", better, marked)]
    : [arrowOf(t, board, "marked", words.yourMove, made)];
  const hasMerit = !fault || SILENT_ON_MERIT.includes(fault) && marked.reason !== "position";
  const sentences = [
    ...fault && !(fault === "weaker" && hasMerit) ? [faults[fault]] : [],
    ...hasMerit ? [words.merits[marked.reason]] : [],
  ];
  const heard = [words.verdicts[name], ...marks.map(({ spoken }) => spoken), ...sentences].join(" ");
  const message = { heard, sound: correction ? "refuse" : "burst" };
  return { name, marked, marks, explanation: sentences.join(" "), message };
}

interface VerdictProps {
  verdict: VerdictWords;
  /** Whether the answer ended its sitting. */
  last: boolean;
  outlook: Outlook;
  sitting: readonly boolean[];
}

/** The verdict with its reason, the sitting's summary if this was its last position, and the way on. */
export function Verdict({ verdict, last, outlook, sitting }: VerdictProps): JSX.Element {
  const { t } = useUi(), words = t.trainer, { name, marks, explanation } = verdict;
  const { returnsIn, anyDue } = outlook, right = sitting.filter(Boolean).length;
  return (
    <section id="answer" class={`lesson ${name}`}>
      <header>
        <h2 id="verdict" tabindex={-1}>
          <Icon name={name === "right" ? "check" : "close"} /> {words.verdicts[name]}
        </h2>
        <p class="legends">
          <Legend marks={marks} />
        </p>
      </header>
      <p>{explanation} {returnsIn !== null && <span class="muted">{words.returns(returnsIn)}</span>}</p>
      {last && (
        <p id="summary" data-right={right} data-positions={sitting.length}>
          <b>{words.summary(right, sitting.length)}</b> {!anyDue && words.nothingLeft}
        </p>
      )}
      <footer>
        {anyDue && (
          <NewGame id="key-N" fields={TRAIN} class="button primary">
            {last ? words.anotherSitting : words.next}
          </NewGame>
        )}
        {(last || !anyDue) && <a class="button" href={TRAINER_PATH}>{words.progress}</a>}
      </footer>
    </section>
  );
}
