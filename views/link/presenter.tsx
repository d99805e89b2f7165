import { PRESET } from "../../core/link/modes/dealt.ts";
import type { Shift } from "../../core/link/shift.ts";
import type { LinkView } from "../../core/link/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import type { Button, Presenter } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";
import { Briefing } from "./briefing.tsx";
import { decorations } from "./cells.ts";
import { Effects } from "./effects.tsx";
import { CustomFields } from "./form.tsx";
import { Help } from "./help.tsx";
import { MenuCard } from "./menu.tsx";
import { message } from "./message.ts";
import { pieces, sheets } from "./pieces.ts";
import { onward, verdict } from "./result.tsx";
import { ShiftNote } from "./shift.tsx";

export const linkPresenter: Presenter<LinkView> = {
  title: (t, { mode }) => t.link.modes[mode as keyof Catalogue["link"]["modes"]],
  about: (t) => t.link.about,
  options: (t, { options: { rows, cols, kinds, shift, level, board } }) =>
    [
      board && t.custom.typed,
      rows && `${rows}×${cols}`,
      kinds && t.link.kinds(Number(kinds)),
      level && level !== "1" && t.link.levels.number(Number(level)),
      shift && shift !== "none" && t.link.shifts[shift as Shift][0],
    ].filter((words) => typeof words === "string"),
  sheets,
  pieces,

  decorations,
  path: ({ move }) => move?.path,
  Effects,

  data: ({ view: { level, shift, stuck, hint } }) => (
    { level, shift, stuck: stuck ? "" : undefined, winnable: hint?.winnable }
  ),
  classes: ({ view: { board: { rows, cols }, event } }) => [
    cols > rows && "wide",
    (Math.min(rows, cols) > PRESET.rows || Math.max(rows, cols) > PRESET.cols) && "oversize",
    (event === "dealt" || event === "shuffled" || event === "reshuffled") && "fresh",
  ],
  figures: ({ link: { hud } }, { view }) => [
    ...view.mode === "levels" ? [{ name: "level", label: hud.level, value: view.level }] : [],
    { name: "pairs-left", label: hud.pairsLeft, value: view.pairsLeft },
  ],
  buttons: (_t, scene) => buttonsOf(scene),
  isUsuallyRanked: ({ mode }) => mode !== "casual",
  message,
  reminder: ({ shift }) => shift === "none" ? undefined : <ShiftNote shift={shift} />,
  Briefing,

  verdict,
  onward,
  progress(t, { view: { mode, level, status, score, pairsLeft }, facts }) {
    const all = status === "ready" ? [t.menu.notStarted] : [`${score} ${t.result.points(score)}`];
    if (mode === "levels") all.unshift(t.link.levels.number(level));
    if (status !== "ready" && pairsLeft > 0) all.push(t.link.result.pairsLeft(pairsLeft));
    else if (status === "won" && "seconds" in facts) all.push(t.scores.seconds(facts.seconds));
    return all;
  },
  effortHeading: (t) => t.scores.columns.time,
  effort: (t, { seconds, level }) => ({
    value: seconds === undefined ? "" : t.scores.seconds(seconds),
    note: level ? t.link.levels.number(level) : undefined,
  }),

  MenuCard,
  CustomFields,
  example: "12.1\n....\n3.23",
  Help: ({ practice }) => <Help presenter={linkPresenter} practice={practice} />,
};

function buttonsOf({ view, controls, canUndo, canRedo }: Scene<LinkView>): Button[] {
  const { status, stuck, costs, hintsLeft } = view;
  const playing = status === "playing";
  const cost = (points: number): string | undefined => points ? `−${points}` : undefined;
  const all: Button[] = [
    {
      control: "hint",
      applies: playing && !stuck && hintsLeft !== 0,
      note: hintsLeft === null ? cost(costs.hint) : `×${hintsLeft}`,
    },
    { control: "shuffle", applies: playing, note: cost(costs.shuffle), urged: stuck },
    { control: status === "paused" ? "resume" : "pause", applies: status !== "ready" },
    { control: "undo", applies: canUndo, urged: stuck && canUndo },
    { control: "redo", applies: canRedo },
  ];
  return all.filter(({ control }) => controls.includes(control));
}
