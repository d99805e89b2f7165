import type { JSX } from "hono/jsx/jsx-runtime";
import { LAST_EASY_STAGE } from "../../../core/link/modes/easy.ts";
import css from "../../../static/css/easy_board.css" with { type: "text" };
import { styleSheet } from "../../assets.ts";
import { NewGame } from "../../parts/forms.tsx";
import { Icon } from "../../parts/icon.tsx";
import { useUi } from "../../ui.ts";
import { casual } from "./casual.ts";
import type { ModePresenter } from "./mode.ts";

export const easy: ModePresenter = {
  sheet: styleSheet("easy-board.css", css),
  options: (t, { stage }) => [t.easy.board(Number(stage))],
  isUsuallyRanked: () => false,
  marks: casual.marks,
  reminder: () => <Reminder />,
  // A dead end is shuffled for free, so a hint need not say whether its pair leads to a win.
  message: ({ t }, { hint }, usual) =>
    hint && usual.tone === "advice" ? { ...usual, text: t.easy.hint } : usual,
  verdict: (t, { options }, usual) =>
    usual.happy ? { ...usual, title: t.easy.cleared(Number(options.stage)) } : usual,
  onward: ({ view, options }) =>
    view.status === "won" ? <NextBoard stage={Number(options.stage) + 1} /> : undefined,
};

/** The fields of `POST /games` for an easy board. */
export function easyFields(stage: number): Record<string, string> {
  return { game: "link", mode: "easy", stage: `${Math.min(stage, LAST_EASY_STAGE)}` };
}

function Reminder(): JSX.Element {
  return <>{useUi().t.link.instruction}</>;
}

function NextBoard({ stage }: { stage: number }): JSX.Element {
  return (
    <NewGame fields={easyFields(stage)} class="button primary large">
      <Icon name="resume" /> {useUi().t.easy.next}
    </NewGame>
  );
}
