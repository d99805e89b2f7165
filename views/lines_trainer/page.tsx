import type { JSX } from "hono/jsx/jsx-runtime";
import type { DeckCounts } from "../../core/lines_trainer/deck.ts";
import { FIXED_SET } from "../../core/lines_trainer/positions.ts";
import { NewGame } from "../parts/forms.tsx";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";
import { TRAIN, TRAINER_PATH } from "./entry.tsx";
import { TRAINER_SHEET } from "./sheet.ts";

/** The player's progress. Pressing Train leads here when no position is due. */
export function TrainerPage({ counts }: { counts: DeckCounts }): JSX.Element {
  const { title, help, overview: words } = useUi().t.trainer;
  const { due, ownDue, waiting, returnsIn, ownSolved, setSolved } = counts;
  const state = due > 0 ? "due" : returnsIn === null ? "solved" : "waiting";
  const figures = [
    [words.ownDue, ownDue],
    [words.ownSolved, ownSolved],
    [words.setSolved, `${setSolved} / ${FIXED_SET.size}`],
    [words.waiting, waiting],
  ];
  return (
    <Page title={title} description={help.about} here={TRAINER_PATH} sheets={[TRAINER_SHEET]} dated>
      <section id="trainer" class="card" data-state={state}>
        <h2>{words.headings[state]}</h2>
        {state === "waiting" && <p>{words.nextReturn(returnsIn!)}</p>}
        <dl class="trainer-figures">
          {figures.map(([label, value]) => (
            <div>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {state === "due" && <NewGame fields={TRAIN} class="button primary">{words.train}</NewGame>}
        <p>{words.howToAdd}</p>
        <NewGame fields={{ game: "lines" }} class={state === "due" ? "button" : "button primary"}>
          {words.play}
        </NewGame>
      </section>
    </Page>
  );
}
